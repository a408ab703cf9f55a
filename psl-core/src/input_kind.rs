//! The kinds of text that a host is extracted from.

use core::fmt;
use core::str::FromStr;

/// How `extract_as` and `lookup_batch` read their input. `Auto`, `Url` and `Email` need the feature
/// `url`.
///
/// ```
/// use psl_core::InputKind;
///
/// assert_eq!("dns".parse(), Ok(InputKind::Dns));
/// assert_eq!(InputKind::Dns.as_str(), "dns");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "url", derive(Default))]
#[non_exhaustive]
pub enum InputKind {
    /// Any form that `extract` detects.
    #[cfg(feature = "url")]
    #[default]
    Auto,
    /// A host name and nothing else, as for `parse`.
    Host,
    /// A URL. Without a scheme, it is read as if it followed `http://`.
    #[cfg(feature = "url")]
    Url,
    /// One email address: `user@host`, `Name <user@host>` or `mailto:user@host`.
    #[cfg(feature = "url")]
    Email,
    /// A raw DNS name, matched as by `split_host_lenient`. The host is the run of valid labels that
    /// the name ends in, and it is an error unless they include the registrable domain.
    Dns,
}

impl InputKind {
    const ALL: &[Self] = &[
        #[cfg(feature = "url")]
        Self::Auto,
        Self::Host,
        #[cfg(feature = "url")]
        Self::Url,
        #[cfg(feature = "url")]
        Self::Email,
        Self::Dns,
    ];

    /// The lower-case name of the kind, which `str::parse` accepts.
    pub const fn as_str(self) -> &'static str {
        match self {
            #[cfg(feature = "url")]
            Self::Auto => "auto",
            Self::Host => "host",
            #[cfg(feature = "url")]
            Self::Url => "url",
            #[cfg(feature = "url")]
            Self::Email => "email",
            Self::Dns => "dns",
        }
    }
}

impl fmt::Display for InputKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl FromStr for InputKind {
    type Err = ParseInputKindError;

    fn from_str(name: &str) -> Result<Self, ParseInputKindError> {
        let kind = Self::ALL.iter().find(|kind| kind.as_str().eq_ignore_ascii_case(name));
        kind.copied().ok_or(ParseInputKindError)
    }
}

/// The error for a string that is not the name of an [`InputKind`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseInputKindError;

impl fmt::Display for ParseInputKindError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("unknown input type; expected one of:")?;
        InputKind::ALL.iter().try_for_each(|kind| write!(f, " `{kind}`"))
    }
}

impl core::error::Error for ParseInputKindError {}
