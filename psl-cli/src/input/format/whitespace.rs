//! Columns as awk splits them: at runs of spaces and tabs.
//!
//! White space cannot represent an empty cell, so rows are never padded, and the result is last.

use std::fmt;

use anyhow::Result;

use super::Format;
use crate::input::chunker::Chunk;
use crate::input::columns::{Columns, is_log_placeholder};
use crate::input::delimited::{Dialect, HeaderRow, RecordParser, read_header};
use crate::input::error::RecordError;
use crate::input::header::Header;
use crate::input::options::ColumnOptions;
use crate::input::prefix::FilePrefix;
use crate::input::row::{Row, RowCollector};
use crate::input::write_back::{OutputBuffer, ResultName, push_name};

pub(super) struct Whitespace {
    columns: Columns,
    header_row: Option<HeaderRow>,
}

impl Whitespace {
    /// Consumes the header, if `options` imply one.
    pub fn read(prefix: &mut FilePrefix, options: &ColumnOptions) -> Result<Self> {
        let Some(name) = options.find_name() else {
            return Ok(Self { columns: Columns::new(options, None)?, header_row: None });
        };
        let (_, header_row, columns) = read_header(prefix, options, name, options.delimiter)?;
        Ok(Self { columns, header_row: Some(header_row) })
    }
}

impl Format for Whitespace {
    fn split_rows<'a>(
        &self,
        chunk: &'a Chunk,
        rows: &mut RowCollector<'a, '_>,
    ) -> Result<usize, RecordError> {
        let mut parser =
            RecordParser::new(chunk.as_bytes(), Dialect::WHITESPACE, chunk.cr_is_terminator);
        while let Some(record) = parser.parse_record()? {
            if !Dialect::WHITESPACE.is_ignored(record.text) {
                let row = rows.push(record, b"");
                self.columns.select_values(row, &parser.fields, is_log_placeholder);
            }
        }
        Ok(parser.line_count)
    }

    fn write_row(&self, buffer: &mut OutputBuffer, row: &Row, _: &ResultName, result: &[u8]) {
        buffer.push_row(row, b' ', b"-", |output| push_name(output, result, b"-"));
    }

    fn write_header(&self, output: &mut Vec<u8>, name: Option<ResultName>) {
        if let Some(row) = &self.header_row {
            output.extend_from_slice(&row.text);
            let Some(name) = name else { return output.extend_from_slice(&row.terminator) };
            row.header.push_result_name(output, b' ', name);
            output.push(b'\n');
        }
    }

    fn header(&self) -> Option<&Header> {
        self.header_row.as_ref().map(|row| &row.header)
    }
}

impl fmt::Display for Whitespace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Dialect::WHITESPACE.fmt(f)
    }
}
