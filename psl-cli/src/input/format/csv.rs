//! CSV, and its variants with another delimiter or without quoting.

use std::fmt;

use anyhow::Result;

use super::Format;
use crate::input::chunker::{Chunk, Framing};
use crate::input::columns::Columns;
use crate::input::delimited::{Dialect, HeaderRow, RecordParser, Syntax, read_header};
use crate::input::error::{RecordError, RecordErrorKind};
use crate::input::header::Header;
use crate::input::options::{ColumnOptions, Delimiter};
use crate::input::prefix::{FilePrefix, PrefixLine};
use crate::input::row::{Row, RowCollector};
use crate::input::write_back::{OutputBuffer, ResultName, push_name};

pub(super) struct Csv {
    /// The dialect of the output, and of the input unless `is_single_value` is set.
    dialect: Dialect,
    columns: Columns,
    /// The `sep=` line with its terminator, or nothing.
    separator_line: Vec<u8>,
    header_row: Option<HeaderRow>,
    /// Whether no delimiter was given or found, so that each record is one value.
    is_single_value: bool,
}

impl Csv {
    /// Consumes everything before the first data row.
    pub fn read(prefix: &mut FilePrefix, options: &ColumnOptions) -> Result<Self> {
        let (mut delimiter, mut separator_line) = (options.delimiter, Vec::new());
        if let Some(PrefixLine { text, size }) = prefix.peek_line()?
            && let Some(declared_delimiter) = parse_separator_line(text)
        {
            delimiter.get_or_insert(Delimiter::Byte(declared_delimiter));
            separator_line = prefix.as_bytes()[..size].into();
            prefix.consume(size, 1);
        }
        let (dialect, header_row, columns) = if let Some(name) = options.find_name() {
            let (dialect, header_row, columns) = read_header(prefix, options, name, delimiter)?;
            (dialect, Some(header_row), columns)
        } else {
            prefix
                .skip_lines(|line| matches!(line, [] | [b'#'] | [b'#', b'#' | b' ' | b'\t', ..]))?;
            let dialect = Dialect::new(delimiter.unwrap_or(Delimiter::Byte(b',')), options.quoting);
            (dialect, None, Columns::new(options, None)?)
        };
        let mut csv = Self { dialect, columns, separator_line, header_row, is_single_value: false };
        csv.is_single_value = delimiter.is_none() && csv.has_one_column();
        Ok(csv)
    }

    fn has_one_column(&self) -> bool {
        self.header().is_some_and(|header| header.names.len() == 1)
    }

    fn input_dialect(&self) -> Dialect {
        // A line terminator as the delimiter splits no record.
        Dialect {
            delimiter: if self.is_single_value { b'\n' } else { self.dialect.delimiter },
            ..self.dialect
        }
    }

    fn push_result(&self, output: &mut Vec<u8>, result: &[u8]) {
        let start = output.len();
        push_name(output, result, b"");
        self.quote_last_cell(output, start);
    }

    /// Quotes the name at `start` in `output`, if the delimiter is one of its characters.
    fn quote_last_cell(&self, output: &mut Vec<u8>, start: usize) {
        let Dialect { delimiter, .. } = self.dialect;
        if !matches!(delimiter, b',' | b';' | b'\t' | b'|' | b' ')
            && self.dialect.has_quoting()
            && output[start..].contains(&delimiter)
        {
            output.insert(start, b'"');
            output.push(b'"');
        }
    }
}

/// Returns the delimiter of a line such as `sep=;`, with which a file declares it to Excel.
fn parse_separator_line(line: &[u8]) -> Option<u8> {
    let (&delimiter, key) = line.strip_circumfix(b"\"", b"\"").unwrap_or(line).split_last()?;
    (key.eq_ignore_ascii_case(b"sep=") && delimiter != b'"' && delimiter.is_ascii())
        .then_some(delimiter)
}

fn push_quoted(output: &mut Vec<u8>, value: &[u8]) {
    output.push(b'"');
    for piece in value.split_inclusive(|&byte| byte == b'"') {
        output.extend_from_slice(piece);
        if piece.ends_with(b"\"") {
            output.push(b'"');
        }
    }
    output.push(b'"');
}

impl Format for Csv {
    fn split_rows<'a>(
        &self,
        chunk: &'a Chunk,
        rows: &mut RowCollector<'a, '_>,
    ) -> Result<usize, RecordError> {
        let (dialect, has_one_column) = (self.input_dialect(), self.has_one_column());
        let mut parser = RecordParser::new(chunk.as_bytes(), dialect, chunk.cr_is_terminator);
        while let Some(record) = parser.parse_record()? {
            let (text, fields) = (record.text, &parser.fields[..]);
            // Under a header of one column, an empty line is a row with an empty cell.
            if text.is_empty() && !has_one_column {
                continue;
            }
            if dialect.syntax == Syntax::UnambiguousCsv
                && self.columns.is_short(fields)
                && fields.iter().any(|field| field.slice(text).contains(&dialect.delimiter))
            {
                let kind = RecordErrorKind::AmbiguousQuote;
                return Err(RecordError { line_index: record.line_index, kind });
            }
            let row = rows.push(record, b"");
            self.columns.select_values(row, fields, |_| false);
            self.columns.align_row(row, fields, dialect.delimiter);
        }
        Ok(parser.line_count)
    }

    fn write_row(&self, buffer: &mut OutputBuffer, row: &Row, _: &ResultName, result: &[u8]) {
        let (text, delimiter) = (row.text(), self.dialect.delimiter);
        let is_unquoted_value = self.is_single_value && row.value.len() == text.len();
        if is_unquoted_value && memchr::memchr2(delimiter, b'"', text).is_some() {
            push_quoted(&mut buffer.bytes, text);
            buffer.bytes.push(delimiter);
            self.push_result(&mut buffer.bytes, result);
            buffer.bytes.push(b'\n');
        } else {
            buffer.push_row(row, delimiter, b"", |output| self.push_result(output, result));
        }
    }

    fn write_header(&self, output: &mut Vec<u8>, name: Option<ResultName>) {
        output.extend_from_slice(&self.separator_line);
        if let Some(row) = &self.header_row {
            output.extend_from_slice(&row.text);
            let Some(name) = name else { return output.extend_from_slice(&row.terminator) };
            let start = output.len() + 1;
            row.header.push_result_name(output, self.dialect.delimiter, name);
            self.quote_last_cell(output, start);
            output.push(b'\n');
        }
    }

    fn header(&self) -> Option<&Header> {
        self.header_row.as_ref().map(|row| &row.header)
    }

    /// Spreadsheets separate cells with semicolons where the comma is the decimal separator.
    fn suggests_decimal_comma(&self) -> bool {
        self.dialect.delimiter == b';'
    }

    fn framing(&self) -> Framing {
        match self.input_dialect() {
            dialect if dialect.has_quoting() => Framing::QuotedRecords(dialect),
            _ => Framing::UnquotedRecords,
        }
    }
}

impl fmt::Display for Csv {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.dialect.fmt(f)
    }
}
