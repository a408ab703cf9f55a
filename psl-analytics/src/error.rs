//! Why a value has no host.

use std::fmt;

use psl_core::{Error, ErrorKind};

/// Why a value has no host. It holds none of the value, which may contain a password.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueError {
    /// psl-core found no valid host.
    Host(Error),
    /// The value holds several hosts, URLs or addresses.
    SeveralValues,
    /// [`Options::strict`](crate::Options::strict) is set, and no rule ends in the last label.
    UnknownTld,
    /// The line is a comment.
    Comment,
}

impl ValueError {
    /// A code for the cause, such as `empty-label`, which no release changes.
    pub fn code(self) -> &'static str {
        match self {
            Self::Host(error) => error.kind().as_str(),
            Self::SeveralValues => ErrorKind::InvalidCharacter.as_str(),
            Self::UnknownTld => "unknown-tld",
            Self::Comment => "comment",
        }
    }

    /// The kind of a [`Host`](Self::Host) error.
    #[inline]
    pub fn kind(self) -> Option<ErrorKind> {
        if let Self::Host(error) = self { Some(error.kind()) } else { None }
    }
}

impl From<Error> for ValueError {
    #[inline]
    fn from(error: Error) -> Self {
        Self::Host(error)
    }
}

impl From<ErrorKind> for ValueError {
    #[inline]
    fn from(kind: ErrorKind) -> Self {
        Self::Host(kind.into())
    }
}

impl fmt::Display for ValueError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Host(error) => return error.fmt(f),
            Self::SeveralValues => "the input seems to hold several values",
            Self::UnknownTld => "no rule of the list ends in the name's last label",
            Self::Comment => "the line is a comment",
        })
    }
}

impl std::error::Error for ValueError {}
