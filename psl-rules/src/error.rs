//! Why an input has no public suffix.

use core::fmt;

use crate::limits::{MAX_HOST_BYTES, MAX_INPUT_BYTES, MAX_LABEL_BYTES, MAX_NAME_BYTES};
use crate::search::contains_byte;

/// Why an input has no public suffix.
///
/// It holds none of the input, which may carry a password, so it is safe to log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Error {
    kind: ErrorKind,
    looks_like_url: bool,
}

/// The cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// There is no name, or only a dot.
    Empty,
    /// The name starts with a dot, or has two in a row.
    EmptyLabel,
    /// A label is over 63 bytes in Punycode.
    LabelTooLong,
    /// The name is over 253 bytes in Punycode, or over 1,024 as given.
    NameTooLong,
    /// A character is outside `a-z 0-9 - _` after conversion. Without the `idna` feature, this
    /// includes every character that is not ASCII.
    InvalidCharacter,
    /// UTS 46 rejects the name.
    InvalidIdn,
    /// The host is an IP address, or ends in a number as only an address may.
    IpAddress,
    /// From `extract`: the input is a path, or a URL without a host.
    NoHost,
    /// From `extract`: the URL is malformed.
    InvalidUrl,
    /// From `extract`: the input is over 4 MiB.
    InputTooLong,
    /// From `extract`: the input reads both as a URL and as an email address, with different hosts.
    AmbiguousInput,
    /// From `extract_bytes`: the host has bytes that are not UTF-8.
    InvalidUtf8,
}

impl Error {
    /// The cause.
    pub const fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Whether the input has `/`, `:` or `@`, which suggests a URL or an email address where a host
    /// name was expected.
    pub const fn looks_like_url(&self) -> bool {
        self.looks_like_url
    }

    /// The error for a `host` that was rejected as `kind`.
    pub(crate) fn for_host(kind: ErrorKind, host: &[u8]) -> Self {
        let is_url_delimiter = |byte| (byte == b'/') | (byte == b':') | (byte == b'@');
        let looks_like_url = kind != ErrorKind::IpAddress && contains_byte(host, is_url_delimiter);
        Self { kind, looks_like_url }
    }
}

impl ErrorKind {
    /// The code that `etld` prints for this kind, such as `empty-label`.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::EmptyLabel => "empty-label",
            Self::LabelTooLong => "label-too-long",
            Self::NameTooLong => "name-too-long",
            Self::InvalidCharacter => "invalid-character",
            Self::InvalidIdn => "invalid-idn",
            Self::IpAddress => "ip-address",
            Self::NoHost => "no-host",
            Self::InvalidUrl => "invalid-url",
            Self::InputTooLong => "input-too-long",
            Self::AmbiguousInput => "ambiguous-input",
            Self::InvalidUtf8 => "invalid-utf8",
        }
    }

    fn write_message(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => write!(f, "the name is empty"),
            Self::EmptyLabel => write!(f, "the name has an empty label"),
            Self::LabelTooLong => write!(f, "a label is longer than {MAX_LABEL_BYTES} bytes"),
            Self::NameTooLong => write!(
                f,
                "the name is longer than {MAX_NAME_BYTES} bytes, or {MAX_HOST_BYTES} before conversion"
            ),
            Self::InvalidCharacter => {
                write!(f, "the name has a character other than letters, digits, `-`, `_` and dots")
            }
            Self::InvalidIdn => write!(f, "the name is not valid under IDNA (UTS 46)"),
            Self::IpAddress => {
                write!(f, "the host is an IP address or ends in a number, so it has no suffix")
            }
            Self::NoHost => write!(f, "the input has no host"),
            Self::InvalidUrl => {
                write!(f, "the URL is malformed, as by a bad port, a backslash or a list of hosts")
            }
            Self::InputTooLong => {
                write!(f, "the input is longer than {} MiB", MAX_INPUT_BYTES >> 20)
            }
            Self::AmbiguousInput => {
                write!(f, "the input may be a URL or an email address, with different hosts")
            }
            Self::InvalidUtf8 => write!(f, "the host is not UTF-8"),
        }
    }
}

impl From<ErrorKind> for Error {
    fn from(kind: ErrorKind) -> Self {
        Self { kind, looks_like_url: false }
    }
}

impl fmt::Display for ErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kind.write_message(f)?;
        if self.looks_like_url {
            f.write_str("; `extract` finds the host in a URL, an email address or host:port")?;
        }
        Ok(())
    }
}

impl core::error::Error for Error {}
