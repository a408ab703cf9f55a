//! The errors of a format. None holds a row's text, which may contain a password.

use std::fmt;

use psl_core::limits::MAX_INPUT_BYTES;

/// The maximum number of nested objects and arrays in a JSON line.
pub(super) const MAX_JSON_DEPTH: usize = 128;

/// Why a row has no value. The run continues with the next row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RowError {
    TooManyFields,
    /// A W3C row is shorter than its header, and has a quoted field with a space.
    TooFewFields,
    MissingColumn,
    SeveralMembers,
    MalformedJson,
    JsonTooDeep,
    NotAString,
    NotANumber,
    AmbiguousNumber,
    NumberOutOfRange,
}

impl RowError {
    /// The identifier that messages and the `error` column of `etld parse` show.
    pub fn code(self) -> &'static str {
        match self {
            Self::TooManyFields => "too-many-fields",
            Self::TooFewFields => "too-few-fields",
            Self::MissingColumn => "missing-column",
            Self::SeveralMembers => psl_core::ErrorKind::InvalidCharacter.as_str(),
            Self::MalformedJson | Self::JsonTooDeep => "invalid-json",
            Self::NotAString => "not-a-string",
            Self::NotANumber => "not-a-number",
            Self::AmbiguousNumber => "ambiguous-number",
            Self::NumberOutOfRange => "number-out-of-range",
        }
    }
}

impl fmt::Display for RowError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooManyFields => {
                "the row has more cells than the header, so a delimiter in a cell may have shifted \
                 the column; quote that cell, or select the column by number"
            }
            Self::TooFewFields => {
                "the row has fewer cells than the header, and its quotes may enclose several cells"
            }
            Self::MissingColumn => "the last #Fields line does not name the column exactly once",
            Self::SeveralMembers => "the value is a set with several members",
            Self::MalformedJson => "the line is not one complete JSON object",
            Self::JsonTooDeep => {
                return write!(f, "the line nests more than {MAX_JSON_DEPTH} objects and arrays");
            }
            Self::NotAString => {
                "the value is not a string or null; for an array or object, extend the path of --field"
            }
            Self::NotANumber => {
                "the field of --sum is not a number such as 1234.5, without a unit or digit grouping; \
                 for 1234,5 pass --decimal comma"
            }
            Self::AmbiguousNumber => {
                "the point in the field of --sum may group thousands, as is usual between \
                 semicolons; pass --decimal point, or remove the grouping"
            }
            Self::NumberOutOfRange => {
                "the field of --sum has over 20 digits before the decimal point, or over 36 after it"
            }
        })
    }
}

/// A malformed record. The records after it cannot be located, so it ends the run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RecordError {
    /// The zero-based index, in the chunk, of the record's first line.
    pub line_index: usize,
    pub kind: RecordErrorKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RecordErrorKind {
    UnclosedQuote,
    AmbiguousQuote,
    /// A Zeek log continues with different columns.
    ChangedColumns,
    TooLarge,
}

impl RecordError {
    /// Fails if a record of `size` bytes is over the limit. The chunker has then truncated it.
    #[inline]
    pub(super) fn check_size(size: usize, line_index: usize) -> Result<(), Self> {
        if size > MAX_INPUT_BYTES {
            return Err(Self { line_index, kind: RecordErrorKind::TooLarge });
        }
        Ok(())
    }
}

impl fmt::Display for RecordErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnclosedQuote => f.write_str("the record has an unclosed quote; if quotes are data, pass --quoting none"),
            Self::AmbiguousQuote => f.write_str(
                "a quoted field contains a tab, so it may hide other fields or records; \
                 pass --quoting none if quotes are data, or --quoting csv if they enclose fields",
            ),
            Self::ChangedColumns => f.write_str("this #fields line differs from the first; pass each log to --input as its own file"),
            Self::TooLarge => {
                write!(
                    f,
                    "the record is over {} MiB, or has an unclosed quote",
                    MAX_INPUT_BYTES >> 20
                )
            }
        }
    }
}
