//! Splits records into fields, without copying.
//!
//! The grammar is [RFC 4180](https://www.rfc-editor.org/rfc/rfc4180#section-2), with three additions
//! for files that were written by hand or by a careless exporter:
//!
//! - Padding around a quoted field is ignored: `1, "a, b"` has two fields.
//! - Quotes that do not enclose a whole field are data: `27" wide`, `"Best" deals`.
//! - If such quotes span lines, the record is an error, because they would hide the rows between them.
//!
//! The `csv` crate reads each of these differently and reports none. The tests compare this parser
//! with it on well-formed input.

use psl_core::limits::MAX_INPUT_BYTES;

use super::dialect::{Dialect, ZEEK_FIELDS_PREFIX};
use super::record::{Field, FieldKind, Record, RecordError, RecordErrorKind};
use super::scanner::Scanner;

/// Parses a chunk, which must end in a line terminator.
pub struct RecordParser<'a> {
    bytes: &'a [u8],
    dialect: Dialect,
    cr_is_terminator: bool,
    /// The cells of the header, or none. Suspicious records are compared with them.
    pub column_names: &'a [Vec<u8>],
    separators: Scanner<'a, 4>,
    /// The start of the next record.
    position: usize,
    /// The number of line terminators that `separators` has yielded.
    pub line_count: usize,
}

impl<'a> RecordParser<'a> {
    /// In CSV, a CR outside quotes is a terminator regardless of `cr_is_terminator`.
    pub fn new(bytes: &'a [u8], dialect: Dialect, cr_is_terminator: bool) -> Self {
        let delimiter = dialect.get_delimiter();
        let second_separator = match dialect {
            Dialect::Csv { .. } => b'"',
            Dialect::Whitespace => b'\t',
            Dialect::Unquoted { .. } | Dialect::Zeek => delimiter,
        };
        Self {
            bytes,
            dialect,
            cr_is_terminator: cr_is_terminator || dialect.has_quoting(),
            column_names: &[],
            separators: Scanner::new(bytes, [delimiter, second_separator, b'\r', b'\n']),
            position: 0,
            line_count: 0,
        }
    }

    /// Parses the next record that is neither empty nor a comment, and appends its fields to `fields`.
    #[inline(always)]
    pub fn parse_record(&mut self, fields: &mut Vec<Field>) -> Result<Option<Record>, RecordError> {
        while self.position < self.bytes.len() {
            let (start, line_index, first_field) = (self.position, self.line_count, fields.len());
            let result = self.parse_fields(fields);
            let (Ok((end, _)) | Err((end, _))) = result;
            if end - start > MAX_INPUT_BYTES {
                return Err(RecordError { line_index, kind: RecordErrorKind::TooLarge });
            }
            let (_, has_quotes) = result.map_err(|(_, kind)| RecordError { line_index, kind })?;
            if has_quotes
                && fields.len() - first_field < self.column_names.len()
                && self.may_hide_fields(&fields[first_field..])
            {
                return Err(RecordError { line_index, kind: RecordErrorKind::AmbiguousQuote });
            }
            let is_comment = self.dialect.is_log()
                && fields
                    .get(first_field)
                    .is_none_or(|field| self.bytes[field.get_range().start] == b'#');
            if is_comment && self.changes_zeek_columns(&self.bytes[start..end]) {
                return Err(RecordError { line_index, kind: RecordErrorKind::ChangedColumns });
            }
            if end > start && !is_comment {
                let record = Record::new(start..end, self.position, line_index);
                return Ok(Some(record.with_fields(first_field..fields.len(), has_quotes)));
            }
            fields.truncate(first_field);
        }
        Ok(None)
    }

    #[cold]
    fn changes_zeek_columns(&self, comment: &[u8]) -> bool {
        self.dialect == Dialect::Zeek
            && !self.column_names.is_empty()
            && comment
                .strip_prefix(ZEEK_FIELDS_PREFIX)
                .is_some_and(|names| !names.split(|&byte| byte == b'\t').eq(self.column_names))
    }

    /// Whether a record that is shorter than the header may owe that to stray quotes in `fields`.
    #[cold]
    fn may_hide_fields(&self, fields: &[Field]) -> bool {
        let has_delimiter =
            |field: &Field| self.bytes[field.get_range()].contains(&self.dialect.get_delimiter());
        self.dialect.rejects_ambiguous_quotes() && fields.iter().any(has_delimiter)
    }

    /// Parses the fields up to the next terminator. Returns the index of the terminator and whether
    /// the record has quotes, or the index at which an error was detected.
    #[inline(always)]
    fn parse_fields(
        &mut self,
        fields: &mut Vec<Field>,
    ) -> Result<(usize, bool), (usize, RecordErrorKind)> {
        let bytes = self.bytes;
        let mut field_start = self.position;
        let mut kind = FieldKind::Plain;
        let mut quoted_field = None;
        let mut has_quotes = false;
        loop {
            let index = self.separators.next().unwrap_or(bytes.len() - 1);
            let byte = bytes[index];
            if byte == b'"' {
                has_quotes = true;
                if kind == FieldKind::Plain && is_padding(&bytes[field_start..index]) {
                    quoted_field = self.parse_quoted_field(index + 1)?;
                }
                kind = FieldKind::Literal;
                continue;
            }
            let terminator_size = match (byte, &bytes[index + 1..]) {
                (b'\n', _) | (b'\r', []) => 1,
                (b'\r', [b'\n', ..]) => 2,
                (b'\r', [b'\r', b'\n', ..]) => 3,
                (b'\r', _) if self.cr_is_terminator => 1,
                (b'\r', _) => {
                    kind = FieldKind::Literal;
                    continue;
                }
                _ => 0,
            };
            if index > field_start || self.dialect != Dialect::Whitespace {
                fields.push(quoted_field.take().unwrap_or(Field::new(field_start..index, kind)));
            }
            (field_start, kind) = (index + 1, FieldKind::Plain);
            if terminator_size > 0 {
                for _ in 1..terminator_size {
                    self.separators.next();
                }
                self.position = index + terminator_size;
                self.line_count += 1;
                return Ok((index, has_quotes));
            }
        }
    }

    /// Advances past the closing quote of the text at `start`. Returns `None` if more text follows
    /// that quote, which makes both quotes data.
    #[inline(always)]
    fn parse_quoted_field(
        &mut self,
        start: usize,
    ) -> Result<Option<Field>, (usize, RecordErrorKind)> {
        let (bytes, delimiter) = (self.bytes, self.dialect.get_delimiter());
        let first_line = self.line_count;
        let (mut has_delimiter, mut has_doubled_quote) = (false, false);
        let end = loop {
            let index =
                self.separators.next().ok_or((bytes.len(), RecordErrorKind::UnclosedQuote))?;
            match (bytes[index], bytes.get(index + 1)) {
                (b'"', Some(b'"')) => {
                    self.separators.next();
                    has_doubled_quote = true;
                }
                (b'"', _) => break index,
                (b'\r', Some(b'\n')) => {}
                (b'\r' | b'\n', _) => self.line_count += 1,
                _ => has_delimiter = true,
            }
        };
        let is_multiline = self.line_count > first_line;
        let ends_field = |byte: u8| byte == delimiter || byte == b'\r' || byte == b'\n';
        let next_byte =
            bytes[end + 1..].iter().find(|&&byte| ends_field(byte) || !byte.is_ascii_whitespace());
        let has_trailing_text = next_byte.is_some_and(|&byte| !ends_field(byte));
        if has_delimiter
            && (is_multiline || has_trailing_text)
            && self.dialect.rejects_ambiguous_quotes()
        {
            return Err((end, RecordErrorKind::AmbiguousQuote));
        }
        if has_trailing_text {
            // On a later line, the presumed closing quote opens a field of another record.
            return if is_multiline {
                Err((end, RecordErrorKind::UnclosedQuote))
            } else {
                Ok(None)
            };
        }
        let kind = match (has_doubled_quote || is_multiline, has_delimiter) {
            (true, _) => FieldKind::Escaped,
            (false, true) => FieldKind::Delimited,
            (false, false) => FieldKind::Plain,
        };
        Ok(Some(Field::new(start..end, kind)))
    }
}

#[inline]
fn is_padding(bytes: &[u8]) -> bool {
    bytes.iter().all(|&byte| byte == b' ')
}
