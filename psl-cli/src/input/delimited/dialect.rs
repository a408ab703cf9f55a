//! The variants of delimited text.

use std::fmt;

use crate::input::options::{Delimiter, Quoting};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dialect {
    pub delimiter: u8,
    pub syntax: Syntax,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Syntax {
    /// Fields may be quoted.
    Csv,
    /// As `Csv`, but a quoted field with a delimiter is an error if it spans lines, is followed by
    /// text or leaves its record too short: it may be several fields between stray quotes.
    UnambiguousCsv,
    /// As `Csv`, but a backslash inside quotes escapes the next character, as Apache writes it.
    BackslashCsv,
    /// Quotes are data.
    Unquoted,
    /// Runs of spaces and tabs separate fields, as in awk. A line that starts with `#` is a comment.
    Whitespace,
}

impl Dialect {
    pub const TABS: Self = Self { delimiter: b'\t', syntax: Syntax::Unquoted };
    pub const WHITESPACE: Self = Self { delimiter: b' ', syntax: Syntax::Whitespace };

    pub fn new(delimiter: Delimiter, quoting: Option<Quoting>) -> Self {
        let Delimiter::Byte(delimiter) = delimiter else { return Self::WHITESPACE };
        let syntax = match (delimiter, quoting) {
            (_, Some(Quoting::None)) => Syntax::Unquoted,
            (b'\t', None) => Syntax::UnambiguousCsv,
            (b' ', None) => Syntax::BackslashCsv,
            _ => Syntax::Csv,
        };
        Self { delimiter, syntax }
    }

    #[inline]
    pub fn has_quoting(self) -> bool {
        !matches!(self.syntax, Syntax::Unquoted | Syntax::Whitespace)
    }

    /// Whether a backslash escapes the byte at `index`, which is inside quotes.
    #[inline]
    pub fn is_escaped(self, bytes: &[u8], index: usize) -> bool {
        self.syntax == Syntax::BackslashCsv
            && bytes[..index].iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 1
    }

    /// Whether the record `text` is no row, because it is empty or a comment.
    #[inline]
    pub fn is_ignored(self, text: &[u8]) -> bool {
        match self.syntax {
            Syntax::Whitespace => matches!(text.trim_ascii_start(), [] | [b'#', ..]),
            _ => text.is_empty(),
        }
    }
}

impl fmt::Display for Dialect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.syntax {
            Syntax::Whitespace => f.write_str("white space as the delimiter"),
            _ => write!(f, "the delimiter {:?}", char::from(self.delimiter)),
        }
    }
}
