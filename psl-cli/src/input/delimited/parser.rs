//! Splits records into fields, without copying.
//!
//! The grammar is [RFC 4180](https://www.rfc-editor.org/rfc/rfc4180#section-2), with three additions
//! for files that do not conform to it:
//!
//! - Padding around a quoted field is ignored: `1, "a, b"` has two fields.
//! - Quotes that do not enclose a whole field are data: `27" wide`, `"Best" deals`.
//! - If such quotes span lines, the record is an error, because they would hide the rows between them.
//!
//! The `csv` crate reads each of these differently and reports none. The tests compare this parser
//! with it on well-formed input.

use super::{Dialect, Syntax};
use crate::input::columns::{Escapes, Field};
use crate::input::error::{RecordError, RecordErrorKind};
use crate::input::row::RawRecord;
use crate::input::scanner::Scanner;

/// An index beyond any chunk.
const NO_FIELD: usize = usize::MAX / 2;

/// Parses a chunk, which must end in a line terminator.
pub struct RecordParser<'a> {
    bytes: &'a [u8],
    dialect: Dialect,
    cr_is_terminator: bool,
    separators: Scanner<'a, 4>,
    /// The start of the next record. After an error, the index at which it was detected.
    pub position: usize,
    /// The number of line terminators that `separators` has yielded.
    pub line_count: usize,
    /// The fields of the last record.
    pub fields: Vec<Field>,
}

impl<'a> RecordParser<'a> {
    /// In CSV, a CR outside quotes is a terminator regardless of `cr_is_terminator`.
    pub fn new(bytes: &'a [u8], dialect: Dialect, cr_is_terminator: bool) -> Self {
        let second_separator = match dialect.syntax {
            Syntax::Whitespace => b'\t',
            Syntax::Unquoted => dialect.delimiter,
            _ => b'"',
        };
        Self {
            bytes,
            dialect,
            cr_is_terminator: cr_is_terminator || dialect.has_quoting(),
            separators: Scanner::new(bytes, [dialect.delimiter, second_separator, b'\r', b'\n']),
            position: 0,
            line_count: 0,
            fields: Vec::new(),
        }
    }

    /// Parses the next record, and replaces `fields`.
    #[inline]
    pub fn parse_record(&mut self) -> Result<Option<RawRecord<'a>>, RecordError> {
        let (start, line_index) = (self.position, self.line_count);
        if start == self.bytes.len() {
            return Ok(None);
        }
        self.fields.clear();
        let result = self.parse_fields();
        RecordError::check_size(result.unwrap_or(self.position) - start, line_index)?;
        let end = result.map_err(|kind| RecordError { line_index, kind })?;
        Ok(Some(RawRecord {
            bytes: &self.bytes[start..self.position],
            text: &self.bytes[start..end],
            line_index,
        }))
    }

    /// Parses the fields up to the next terminator, and returns the index of that terminator.
    #[inline]
    fn parse_fields(&mut self) -> Result<usize, RecordErrorKind> {
        let (bytes, start) = (self.bytes, self.position);
        // Runs of white space have no empty fields between their bytes.
        let min_size = usize::from(self.dialect.syntax == Syntax::Whitespace);
        // It is `NO_FIELD` between a quoted field and the next separator.
        let mut field_start = start;
        // The start of the last field in which a quote was found.
        let mut quote_field_start = NO_FIELD;
        loop {
            let index = self.separators.next().unwrap_or(bytes.len() - 1);
            let terminator_size = match bytes[index] {
                b'\n' => 1,
                b'\r' => match &bytes[index + 1..] {
                    [b'\n', ..] => 2,
                    [b'\r', b'\n', ..] => 3,
                    rest if rest.is_empty() || self.cr_is_terminator => 1,
                    _ => continue,
                },
                b'"' => {
                    if std::mem::replace(&mut quote_field_start, field_start) != field_start
                        && bytes[field_start..index].iter().all(|&byte| byte == b' ')
                        && let Some(field) = self.parse_quoted_field(start, index + 1)?
                    {
                        self.fields.push(field);
                        field_start = NO_FIELD;
                    }
                    continue;
                }
                _ => 0,
            };
            if index >= field_start + min_size {
                self.fields.push(Field::new(field_start - start..index - start, Escapes::None));
            }
            field_start = index + 1;
            if terminator_size > 0 {
                for _ in 1..terminator_size {
                    self.separators.next();
                }
                self.position = index + terminator_size;
                self.line_count += 1;
                return Ok(index);
            }
        }
    }

    /// Advances past the closing quote of the text at `start`. Returns `None` if more text follows
    /// that quote, which makes both quotes data.
    #[inline]
    fn parse_quoted_field(
        &mut self,
        record_start: usize,
        start: usize,
    ) -> Result<Option<Field>, RecordErrorKind> {
        let (bytes, dialect, first_line) = (self.bytes, self.dialect, self.line_count);
        let (mut has_delimiter, mut has_escape) = (false, false);
        let end = loop {
            let Some(index) = self.separators.next() else {
                self.position = bytes.len();
                return Err(RecordErrorKind::UnclosedQuote);
            };
            match (bytes[index], bytes.get(index + 1)) {
                (b'"', _) if dialect.is_escaped(bytes, index) => has_escape = true,
                (b'"', Some(b'"')) => {
                    self.separators.next();
                    has_escape = true;
                }
                (b'"', _) => break index,
                (b'\r', Some(b'\n')) => {}
                (b'\r' | b'\n', _) => self.line_count += 1,
                _ => has_delimiter = true,
            }
        };
        self.position = end;
        let is_multiline = self.line_count > first_line;
        let ends_field = |byte: u8| byte == dialect.delimiter || byte == b'\r' || byte == b'\n';
        let next_byte =
            bytes[end + 1..].iter().find(|&&byte| ends_field(byte) || !byte.is_ascii_whitespace());
        let has_trailing_text = next_byte.is_some_and(|&byte| !ends_field(byte));
        if has_delimiter
            && (is_multiline || has_trailing_text)
            && dialect.syntax == Syntax::UnambiguousCsv
        {
            return Err(RecordErrorKind::AmbiguousQuote);
        }
        if has_trailing_text {
            // On a later line, the presumed closing quote opens a field of another record.
            return if is_multiline { Err(RecordErrorKind::UnclosedQuote) } else { Ok(None) };
        }
        let escapes = match dialect.syntax {
            _ if !has_escape => Escapes::None,
            Syntax::BackslashCsv => Escapes::Backslash,
            _ => Escapes::Doubled,
        };
        Ok(Some(Field::new(start - record_start..end - record_start, escapes)))
    }
}
