//! The errors of a list file.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::limits::MAX_LIST_BYTES;
use crate::{ErrorKind, Escaped};

const MAX_REPORTED_ERRORS: usize = 100;
const MAX_QUOTED_CHARACTERS: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ListErrorKind {
    MisplacedWildcard,
    MissingRuleName,
    ExceptionWithoutWildcard,
    ExceptionIsAlsoRule,
    InvalidName(ErrorKind),
    NeedsIdna,
    InBothSections,
    SeveralRules,
    TrailingText,
    /// Holds the expected marker, which is `None` after the last one.
    UnexpectedMarker(Option<&'static str>),
    MissingMarker(&'static str),
    InvalidUtf8,
    Utf16,
    HttpReasonPhrase,
    Prose,
    NoRules,
    TooLarge,
}

impl fmt::Display for ListErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::MisplacedWildcard => {
                f.write_str("`*` must be the whole leftmost label, and not in an exception")
            }
            Self::MissingRuleName => f.write_str("a name must follow `*.` or `!`"),
            Self::ExceptionWithoutWildcard => {
                f.write_str("the exception has no wildcard rule to override")
            }
            Self::ExceptionIsAlsoRule => f.write_str("the exception is also listed as a rule"),
            Self::InvalidName(kind) => crate::Error::from(kind).fmt(f),
            Self::NeedsIdna => f.write_str(
                "the rule is not ASCII; write it in Punycode, as `etld list sync --punycode` does, or \
                 turn on the feature `idna` of psl-core",
            ),
            Self::SeveralRules => f.write_str(
                "the line has several rules, and other parsers read only the first; write one rule per line",
            ),
            Self::InBothSections => {
                f.write_str("the rule is in both the ICANN and the private section")
            }
            Self::TrailingText => f.write_str(
                "the text after the rule is ignored; write one rule per line, and `//` before a comment",
            ),
            Self::UnexpectedMarker(Some(expected)) => {
                write!(f, "unexpected section marker: expected `{expected}`")
            }
            Self::UnexpectedMarker(None) => f.write_str("unexpected section marker after the last one"),
            Self::MissingMarker(marker) => {
                write!(f, "missing section marker `{marker}`; the file may be truncated")
            }
            Self::InvalidUtf8 => f.write_str("the text is not UTF-8"),
            Self::Utf16 => f.write_str("the text is UTF-16; save it as UTF-8"),
            Self::HttpReasonPhrase => {
                f.write_str("the text is an HTTP status message; the download may have failed")
            }
            Self::Prose => f.write_str(
                "the text looks like prose, because no rule has a dot; the download may have failed. \
                 If this is a list, write one rule per line, and `//` before a comment",
            ),
            Self::NoRules => f.write_str("the list has no rules"),
            Self::TooLarge => write!(f, "the list is larger than {} MiB", MAX_LIST_BYTES >> 20),
        }
    }
}

/// One error in a list file. It prints as its line number, text and cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    line_number: Option<u32>,
    text: String,
    kind: ListErrorKind,
}

impl Fault {
    /// The line number, starting at 1; `None` for an error of the whole file.
    pub fn line(&self) -> Option<usize> {
        self.line_number.map(|number| number as usize)
    }

    /// The first 300 characters of the invalid text; empty for an error of the whole file.
    pub fn text(&self) -> &str {
        &self.text
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(number) = self.line_number {
            write!(f, "line {number}: `{}`: ", Escaped(&self.text))?;
        }
        self.kind.fmt(f)
    }
}

/// The errors of a list file. It prints the first 100, one per line, and then the total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListError {
    /// Sorted by line number, and at most [`MAX_REPORTED_ERRORS`] long.
    faults: Vec<Fault>,
    total: usize,
}

impl ListError {
    /// The first 100 errors: those of the whole file, then the rest by line number.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// The number of errors, including those after the first 100.
    pub fn total(&self) -> usize {
        self.total
    }

    pub(super) fn new() -> Self {
        Self { faults: Vec::new(), total: 0 }
    }

    pub(super) fn for_file(kind: ListErrorKind) -> Self {
        let mut error = Self::new();
        error.add(None, "", kind);
        error
    }

    /// Inserts an error in line order. Errors of exceptions are added after the last line is read.
    pub(super) fn add(&mut self, line_number: Option<u32>, text: &str, kind: ListErrorKind) {
        self.total += 1;
        let index = self.faults.partition_point(|fault| fault.line_number <= line_number);
        if index < MAX_REPORTED_ERRORS {
            let text = text.chars().take(MAX_QUOTED_CHARACTERS).collect();
            self.faults.insert(index, Fault { line_number, text, kind });
            self.faults.truncate(MAX_REPORTED_ERRORS);
        }
    }
}

impl fmt::Display for ListError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, fault) in self.faults.iter().enumerate() {
            write!(f, "{}{fault}", if index == 0 { "" } else { "\n" })?;
        }
        if self.total > self.faults.len() {
            write!(
                f,
                "\n{} errors in total; the first {} are shown",
                self.total,
                self.faults.len()
            )?;
        }
        Ok(())
    }
}

impl core::error::Error for ListError {}
