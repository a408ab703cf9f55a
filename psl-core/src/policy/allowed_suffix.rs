//! A pattern for the hosts that a DNS response may name.

use alloc::string::String;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::str::FromStr;

use psl_rules::backend::Compiled;
use psl_rules::host::Name;

use super::ancestry::{check_not_public_suffix, find_ancestor_offset};
use super::error::Refusal;
use crate::list::{List, Matcher};
use crate::pinned::PINNED;

/// The single labels that may be a pattern, from MongoDB's Initial DNS Seedlist Discovery
/// specification.
const PRIVATE_USE_LABELS: [&str; 9] =
    ["test", "localhost", "invalid", "example", "local", "internal", "corp", "home", "mail"];

/// A validated pattern for the hosts that a DNS response may name, for a driver that finds its servers
/// through DNS.
///
/// A MongoDB driver cannot use it for `srvAllowedHostsSuffix`. That specification permits only the
/// steps that it lists, of which [`is_public_suffix`](crate::is_public_suffix) is one, and this type
/// also rejects:
///
/// - a pattern whose direct subdomains are public suffixes, such as `kobe.jp`;
/// - a pattern that is not a valid name;
/// - a host whose own public suffix is longer than the pattern.
///
/// Two values are equal if their canonical patterns are.
///
/// ```
/// use psl_core::AllowedSuffix;
///
/// let allowed = AllowedSuffix::new(".AmazonAWS.com")?;
/// assert_eq!(allowed.as_str(), "amazonaws.com");
/// assert!(allowed.allows("db.amazonaws.com."));
/// assert!(!allowed.allows("bucket.s3.amazonaws.com"));
/// # Ok::<(), psl_core::Refusal>(())
/// ```
#[derive(Clone)]
pub struct AllowedSuffix<M = Compiled> {
    pattern: String,
    list: List<M>,
}

impl AllowedSuffix {
    /// Validates `pattern` under the pinned list, ignoring its leading and trailing dots.
    ///
    /// # Errors
    ///
    /// As for [`List::allowed_suffix`].
    pub fn new(pattern: &str) -> Result<Self, Refusal> {
        PINNED.allowed_suffix(pattern)
    }
}

impl<M: Matcher> List<M> {
    /// Implements [`allowed_suffix`](Self::allowed_suffix).
    pub(crate) fn parse_allowed_suffix(&self, pattern: &str) -> Result<AllowedSuffix<M>, Refusal> {
        let domain = self.parse(pattern.trim_matches('.')).map_err(Refusal::InvalidDomain)?;
        if domain.as_str().contains('.') {
            check_not_public_suffix(&domain)?;
        } else if !PRIVATE_USE_LABELS.contains(&domain.as_str()) {
            return Err(Refusal::SingleLabel);
        }
        Ok(AllowedSuffix { pattern: domain.as_str().into(), list: self.clone() })
    }
}

impl<M: Matcher> AllowedSuffix<M> {
    /// The pattern in canonical form.
    pub fn as_str(&self) -> &str {
        &self.pattern
    }

    /// Whether `host` is a valid name that is a proper subdomain of the pattern, with the same owner.
    #[inline]
    pub fn allows(&self, host: &str) -> bool {
        self.check(host).is_ok()
    }

    /// Like [`allows`](Self::allows), with the reason for a rejection.
    ///
    /// ```
    /// use psl_core::{AllowedSuffix, Refusal};
    ///
    /// assert_eq!(AllowedSuffix::new("example.com")?.check("example.com.evil.net"), Err(Refusal::NotBeneath));
    /// # Ok::<(), Refusal>(())
    /// ```
    #[inline]
    pub fn check(&self, host: &str) -> Result<(), Refusal> {
        let host = Name::new(host).map_err(Refusal::InvalidHost)?;
        match find_ancestor_offset(host.as_str(), &self.pattern) {
            None | Some(0) => Err(Refusal::NotBeneath),
            Some(pattern_offset)
                if self.list.find_suffix_offset(host.as_ascii()) < pattern_offset =>
            {
                Err(Refusal::OtherOwner)
            }
            Some(_) => Ok(()),
        }
    }
}

impl FromStr for AllowedSuffix {
    type Err = Refusal;

    fn from_str(pattern: &str) -> Result<Self, Refusal> {
        Self::new(pattern)
    }
}

impl<M> PartialEq for AllowedSuffix<M> {
    fn eq(&self, other: &Self) -> bool {
        self.pattern == other.pattern
    }
}

impl<M> Eq for AllowedSuffix<M> {}

impl<M> Hash for AllowedSuffix<M> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.pattern.hash(state);
    }
}

impl<M> fmt::Display for AllowedSuffix<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.pattern)
    }
}

impl<M> fmt::Debug for AllowedSuffix<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("AllowedSuffix").field(&self.pattern).finish()
    }
}
