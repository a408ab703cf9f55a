//! The [W3C extended log format](https://www.w3.org/TR/WD-logfile.html), which IIS and CloudFront
//! write. Lines that start with `#` are directives, and each `#Fields:` directive is the header of
//! the rows after it.

use std::fmt;
use std::sync::Arc;

use anyhow::{Context, Result};
use memchr::{memchr, memchr2, memrchr_iter};

use super::{BOM, Format};
use crate::input::chunker::Chunk;
use crate::input::columns::{Columns, Escapes, Field, is_log_placeholder};
use crate::input::delimited::{Dialect, RecordParser};
use crate::input::error::{RecordError, RowError};
use crate::input::header::Header;
use crate::input::options::ColumnOptions;
use crate::input::prefix::{FilePrefix, PrefixLine};
use crate::input::row::{Row, RowCollector, RowKind};
use crate::input::write_back::{OutputBuffer, ResultName, push_name};

const FIELDS_KEY: &[u8] = b"#Fields:";

pub(super) struct W3c {
    options: ColumnOptions,
    /// The columns at the start of the chunk, or `None` if that header lacks a selected name.
    columns: Option<Columns>,
}

/// Returns the header of a `#Fields:` directive, or `None` for any other `line`.
fn parse_header(line: &[u8]) -> Option<Header> {
    let names = line.trim_prefix(BOM).strip_prefix(FIELDS_KEY)?;
    Some(Header::new(names.split(u8::is_ascii_whitespace).filter(|name| !name.is_empty())))
}

fn select_delimiter(line: &[u8]) -> u8 {
    if memchr(b'\t', line).is_some() { b'\t' } else { b' ' }
}

impl W3c {
    /// Returns the format if the leading directives include `#Fields:`. It consumes nothing.
    pub fn detect(prefix: &mut FilePrefix, options: &ColumnOptions) -> Result<Option<Self>> {
        let (mut offset, mut line_index) = (0, 0);
        while let Some(PrefixLine { text, size }) = prefix.peek_line_at(offset, line_index)?
            && matches!(text.trim_ascii_end(), [] | [b'#', ..])
        {
            if let Some(header) = parse_header(text) {
                // Exchange writes the same directives above CSV.
                if matches!(&header.names[..], [names] if names.contains(',')) {
                    break;
                }
                let columns = Columns::new(options, Some(&header))
                    .with_context(|| prefix.format_location(line_index))?;
                return Ok(Some(Self { options: options.clone(), columns: Some(columns) }));
            }
            (offset, line_index) = (offset + size, line_index + 1);
        }
        Ok(None)
    }

    fn select_columns(&self, header: &Header) -> Option<Columns> {
        Columns::new(&self.options, Some(header)).ok()
    }
}

/// Splits at runs of spaces outside quotes. Quotes that do not enclose a whole field are data.
fn split_at_spaces(text: &[u8], fields: &mut Vec<Field>) {
    fields.clear();
    let mut start = 0;
    while let Some(&first_byte) = text.get(start) {
        if first_byte == b' ' {
            start += 1;
        } else if first_byte == b'"'
            && let Some((end, escapes)) = find_closing_quote(text, start + 1)
        {
            fields.push(Field::new(start + 1..end, escapes));
            start = end + 1;
        } else {
            let end = memchr(b' ', &text[start..]).map_or(text.len(), |size| start + size);
            fields.push(Field::new(start..end, Escapes::None));
            start = end + 1;
        }
    }
}

/// Returns the index of the first quote from `start` that is not doubled, if it ends a field.
fn find_closing_quote(text: &[u8], mut start: usize) -> Option<(usize, Escapes)> {
    let mut escapes = Escapes::None;
    loop {
        let index = start + memchr(b'"', &text[start..])?;
        match text.get(index + 1) {
            Some(b'"') => (start, escapes) = (index + 2, Escapes::Doubled),
            Some(b' ') | None => return Some((index, escapes)),
            Some(_) => return None,
        }
    }
}

fn select_values(row: &mut Row, columns: &Columns, fields: &[Field], delimiter: u8) {
    let text = row.text();
    columns.select_values(row, fields, is_log_placeholder);
    columns.align_row(row, fields, delimiter);
    // IIS does not quote, so a client can put a quote into each of two fields.
    if columns.is_short(fields) && fields.iter().any(|field| field.slice(text).contains(&delimiter))
    {
        row.reject(RowError::TooFewFields);
    }
}

impl Format for W3c {
    fn split_rows<'a>(
        &self,
        chunk: &'a Chunk,
        rows: &mut RowCollector<'a, '_>,
    ) -> Result<usize, RecordError> {
        let (bytes, mut columns) = (chunk.as_bytes(), self.columns);
        let has_tabs = select_delimiter(bytes) == b'\t';
        let dialect = if has_tabs { Dialect::TABS } else { Dialect::WHITESPACE };
        let mut parser = RecordParser::new(bytes, dialect, chunk.cr_is_terminator);
        while let Some(record) = parser.parse_record()? {
            match (record.text.trim_prefix(BOM), &columns) {
                (text, _) if text.trim_ascii_start().is_empty() => {}
                (directive @ [b'#', ..], _) => {
                    rows.push(record, b"").kind = RowKind::Directive;
                    if let Some(header) = parse_header(directive) {
                        columns = self.select_columns(&header);
                    }
                }
                (text, Some(columns)) => {
                    // The parser has split the row already, unless it has quotes or another delimiter.
                    let delimiter = if has_tabs && parser.fields.len() > 1 { b'\t' } else { b' ' };
                    if delimiter == b' ' && (has_tabs || memchr(b'"', text).is_some()) {
                        split_at_spaces(record.text, &mut parser.fields);
                    }
                    select_values(rows.push(record, b""), columns, &parser.fields, delimiter);
                }
                (_, None) => rows.push(record, b"").reject(RowError::MissingColumn),
            }
        }
        Ok(parser.line_count)
    }

    fn write_row(&self, buffer: &mut OutputBuffer, row: &Row, name: &ResultName, result: &[u8]) {
        let delimiter = select_delimiter(row.text());
        if row.kind != RowKind::Directive {
            return buffer.push_row(row, delimiter, b"-", |output| push_name(output, result, b"-"));
        }
        buffer.bytes.extend_from_slice(row.text());
        if let Some(header) = parse_header(row.text()) {
            header.push_result_name(&mut buffer.bytes, delimiter, *name);
        }
        buffer.bytes.push(b'\n');
    }

    fn find_next_format(&self, chunk: &Chunk) -> Option<Arc<dyn Format>> {
        let bytes = chunk.as_bytes();
        let second_terminator = if chunk.cr_is_terminator { b'\r' } else { b'\n' };
        let starts_line = |&index: &usize| {
            let previous_byte = bytes[..index].trim_suffix(BOM).last();
            previous_byte.is_none_or(|&byte| byte == b'\n' || byte == second_terminator)
        };
        let header = memrchr_iter(b'#', bytes).filter(starts_line).find_map(|start| {
            parse_header(&bytes[start..][..memchr2(b'\n', second_terminator, &bytes[start..])?])
        })?;
        Some(Arc::new(Self {
            options: self.options.clone(),
            columns: self.select_columns(&header),
        }))
    }
}

impl fmt::Display for W3c {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the W3C log format")
    }
}
