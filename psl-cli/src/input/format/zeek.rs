//! [Zeek's log format](https://docs.zeek.org/en/master/log-formats.html): tabs, no quoting, and
//! metadata in lines that start with `#`.

use std::fmt;

use anyhow::{Context, Result, bail, ensure};
use memchr::memmem;

use super::Format;
use crate::input::chunker::Chunk;
use crate::input::columns::Columns;
use crate::input::delimited::{Dialect, RecordParser};
use crate::input::error::{RecordError, RecordErrorKind, RowError};
use crate::input::header::Header;
use crate::input::options::ColumnOptions;
use crate::input::prefix::{FilePrefix, PrefixLine};
use crate::input::row::{Row, RowCollector};
use crate::input::write_back::{OutputBuffer, ResultName, push_name};

const FIELDS_KEY: &[u8] = b"#fields\t";
const TYPES_KEY: &[u8] = b"#types\t";

pub(super) struct Zeek {
    /// The leading metadata lines, without terminators.
    metadata: Vec<Vec<u8>>,
    header: Header,
    columns: Columns,
    unset_marker: Vec<u8>,
    empty_marker: Vec<u8>,
    /// What separates the members of a value, if the selected column is a set or a vector.
    set_separator: Option<Vec<u8>>,
}

/// Returns the text after `key` in the last line of `metadata` that starts with it.
fn find_setting<'a>(metadata: &'a [Vec<u8>], key: &[u8]) -> Option<&'a [u8]> {
    metadata.iter().rev().find_map(|line| line.strip_prefix(key))
}

fn split_cells(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| byte == b'\t')
}

impl Zeek {
    /// Consumes the metadata up to `#types`, which Zeek writes last.
    pub fn read(prefix: &mut FilePrefix, options: &ColumnOptions) -> Result<Self> {
        let (mut metadata, mut offset, mut line_count) = (Vec::new(), 0, 0);
        let mut fields_line_index = None;
        while let Some(PrefixLine { text, size }) = prefix.peek_line_at(offset, line_count)?
            && matches!(text, [] | [b'#', ..])
        {
            if text.starts_with(FIELDS_KEY) {
                fields_line_index = Some(line_count);
            }
            (offset, line_count) = (offset + size, line_count + 1);
            metadata.extend((!text.is_empty()).then(|| text.to_vec()));
            if text.starts_with(TYPES_KEY) && fields_line_index.is_some() {
                break;
            }
        }
        let get_setting =
            |key: &[u8], default: &[u8]| find_setting(&metadata, key).unwrap_or(default).to_vec();
        ensure!(
            matches!(get_setting(b"#separator", b"").trim_ascii(), b"\\x09" | b""),
            "{}: the separator of a Zeek log must be a tab",
            prefix.format_location(0)
        );
        let Some(fields_line_index) = fields_line_index else {
            bail!(
                "{}: the Zeek log has no #fields line before its rows",
                prefix.format_location(line_count)
            );
        };
        let header = Header::new(split_cells(&get_setting(FIELDS_KEY, b"")));
        let columns = Columns::new(options, Some(&header))
            .with_context(|| prefix.format_location(fields_line_index))?;
        prefix.consume(offset, line_count);

        let types = get_setting(TYPES_KEY, b"");
        let value_type = columns
            .value
            .to_index(header.names.len())
            .and_then(|index| split_cells(&types).nth(index));
        // `set[string]`, `vector[string]` or, in old logs, `table[string]`.
        let is_container = value_type.is_some_and(|name| name.contains(&b'['));
        Ok(Self {
            unset_marker: get_setting(b"#unset_field\t", b"-"),
            empty_marker: get_setting(b"#empty_field\t", b"(empty)"),
            set_separator: is_container.then(|| get_setting(b"#set_separator\t", b",")),
            metadata,
            header,
            columns,
        })
    }

    fn changes_columns(&self, comment: &[u8]) -> bool {
        comment
            .strip_prefix(FIELDS_KEY)
            .is_some_and(|names| Some(names) != find_setting(&self.metadata, FIELDS_KEY))
    }
}

impl Format for Zeek {
    fn split_rows<'a>(
        &self,
        chunk: &'a Chunk,
        rows: &mut RowCollector<'a, '_>,
    ) -> Result<usize, RecordError> {
        let mut parser = RecordParser::new(chunk.as_bytes(), Dialect::TABS, chunk.cr_is_terminator);
        while let Some(record) = parser.parse_record()? {
            if matches!(record.text, [] | [b'#', ..]) {
                if self.changes_columns(record.text) {
                    let kind = RecordErrorKind::ChangedColumns;
                    return Err(RecordError { line_index: record.line_index, kind });
                }
                continue;
            }
            let is_blank = |field: &[u8]| field == self.unset_marker || field == self.empty_marker;
            let row = rows.push(record, b"");
            self.columns.select_values(row, &parser.fields, is_blank);
            if let Some(separator) = &self.set_separator
                && memmem::find(&row.value, separator).is_some()
            {
                row.reject(RowError::SeveralMembers);
            }
            self.columns.align_row(row, &parser.fields, b'\t');
        }
        Ok(parser.line_count)
    }

    fn write_row(&self, buffer: &mut OutputBuffer, row: &Row, _: &ResultName, result: &[u8]) {
        buffer.push_row(row, b'\t', b"", |output| push_name(output, result, &self.unset_marker));
    }

    /// Repeats the metadata, so that the output is a Zeek log too.
    fn write_header(&self, output: &mut Vec<u8>, name: Option<ResultName>) {
        for line in &self.metadata {
            output.extend_from_slice(line);
            match name {
                Some(name) if line.starts_with(FIELDS_KEY) => {
                    self.header.push_result_name(output, b'\t', name);
                }
                Some(_) if line.starts_with(TYPES_KEY) => output.extend_from_slice(b"\tstring"),
                _ => {}
            }
            output.push(b'\n');
        }
    }

    fn header(&self) -> Option<&Header> {
        Some(&self.header)
    }
}

impl fmt::Display for Zeek {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Zeek's log format")
    }
}
