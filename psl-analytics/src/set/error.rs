//! The errors of building a set. No message repeats the text of an entry.

use std::error::Error;
use std::{fmt, io};

use super::HostSet;
use super::lines::{MAX_LINE_BYTES, MAX_SOURCE_BYTES, MAX_SOURCE_LINES};
use crate::ValueError;

/// Why a text is not an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EntryError {
    /// It is blank or a comment.
    Empty,
    /// It is not a host name. A URL, a port and a filter with a path or a modifier are examples.
    InvalidName(ValueError),
    /// It has the form of an IP address, but a browser rejects it.
    InvalidAddress,
    /// It is a public suffix, and the mode is [`Within`](super::MatchMode::Within).
    PublicSuffix,
    /// It is a line of a source with a single label, such as the header `name`.
    SingleLabel,
    /// It is a line of over 1 MiB.
    LineTooLong,
    /// The set already has [`HostSet::MAX_ENTRIES`] entries and exceptions.
    TooManyEntries,
}

impl fmt::Display for EntryError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("the entry is blank or a comment"),
            Self::InvalidName(error) => {
                // Unlike the error of a lookup, this must not advise a function that accepts URLs.
                let cause = error.kind().map_or(*error, |kind| ValueError::Host(kind.into()));
                write!(f, "the entry is not a host name or an IP address: {cause}")
            }
            Self::InvalidAddress => f.write_str("the entry is not a valid IP address"),
            Self::PublicSuffix => {
                f.write_str("the entry is a public suffix, so no other host is within it")
            }
            Self::SingleLabel => f.write_str(
                "the entry is a single label; to match a top-level domain, put a dot before it",
            ),
            Self::LineTooLong => write!(f, "the line is over {} MiB", MAX_LINE_BYTES >> 20),
            Self::TooManyEntries => {
                let millions = HostSet::MAX_ENTRIES / 1_000_000;
                write!(f, "the set is over the limit of {millions} million entries")
            }
        }
    }
}

impl Error for EntryError {}

/// A line of a source that is not an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InvalidLine {
    /// The line number, from 1.
    pub number: usize,
    /// The cause.
    pub error: EntryError,
}

impl fmt::Display for InvalidLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.number, self.error)
    }
}

/// The invalid lines of a source, which [`MatchMode::Under`](super::MatchMode::Under) skips.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SkippedLines {
    /// Their number. Blank lines and comments do not count.
    pub count: usize,
    /// The first of them.
    pub first: Option<InvalidLine>,
}

/// Why a source was rejected.
#[derive(Debug)]
#[non_exhaustive]
pub enum SourceError {
    /// It cannot be read or decompressed.
    Io(io::Error),
    /// A line is not an entry under [`Within`](super::MatchMode::Within), or is one entry too many.
    InvalidLine(InvalidLine),
    /// It has no entry.
    NoEntries(SkippedLines),
    /// It has over 1 GiB or 64 million lines, after decompression.
    TooLarge,
}

impl fmt::Display for SourceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io(error) => error.fmt(f),
            Self::InvalidLine(line) => line.fmt(f),
            Self::NoEntries(skipped) => {
                f.write_str("there are no entries")?;
                skipped.first.map_or(Ok(()), |line| write!(f, "; {line}"))
            }
            Self::TooLarge => write!(
                f,
                "the source is over the limit of {} GiB or {} million lines",
                MAX_SOURCE_BYTES >> 30,
                MAX_SOURCE_LINES / 1_000_000
            ),
        }
    }
}

impl Error for SourceError {}

impl From<io::Error> for SourceError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// The error for a string that is not the name of a [`MatchMode`](super::MatchMode).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseMatchModeError;

impl fmt::Display for ParseMatchModeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("expected `within` for an allow-list, or `under` for a block list")
    }
}

impl Error for ParseMatchModeError {}
