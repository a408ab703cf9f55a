//! The reasons for which a policy rejects its input.

use core::fmt;

use psl_rules::Error;

/// Why a pattern, a host or a cookie was rejected.
///
/// It prints a reason that can be shown to a user, and never repeats the name.
///
/// ```
/// let refusal = psl_core::AllowedSuffix::new("co.uk").unwrap_err();
/// assert_eq!(refusal.to_string(), "the domain is a public suffix");
/// assert_eq!(refusal.as_str(), "public-suffix");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Refusal {
    /// The host is not valid.
    InvalidHost(Error),
    /// The pattern or the `Domain` attribute is not valid.
    InvalidDomain(Error),
    /// The pattern is one label, and not one for private use.
    SingleLabel,
    /// The pattern or the `Domain` attribute is a public suffix.
    PublicSuffix,
    /// Every direct subdomain of the pattern or the `Domain` attribute is a public suffix.
    WildcardParent,
    /// The host is not a subdomain of the domain.
    NotBeneath,
    /// The host is a subdomain of the domain, but a public suffix lies between them.
    OtherOwner,
    /// Only one of the host and the `Domain` attribute ends in a dot.
    TrailingDot,
}

impl Refusal {
    /// A code for the reason, such as `public-suffix`, which no release changes.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::InvalidHost(_) => "invalid-host",
            Self::InvalidDomain(_) => "invalid-domain",
            Self::SingleLabel => "single-label",
            Self::PublicSuffix => "public-suffix",
            Self::WildcardParent => "wildcard-parent",
            Self::NotBeneath => "not-subdomain",
            Self::OtherOwner => "other-owner",
            Self::TrailingDot => "trailing-dot",
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::InvalidHost(error) => return write!(f, "the host is not valid: {error}"),
            Self::InvalidDomain(error) => return write!(f, "the domain is not valid: {error}"),
            Self::SingleLabel => {
                "the domain is a single label, and not one for private use such as `internal`"
            }
            Self::PublicSuffix => "the domain is a public suffix",
            Self::WildcardParent => "the direct subdomains of the domain are public suffixes",
            Self::NotBeneath => "the host is not a subdomain of the domain",
            Self::OtherOwner => {
                "a public suffix lies between the host and the domain, so their owners differ"
            }
            Self::TrailingDot => "only one of the host and the domain ends in a dot",
        })
    }
}

impl core::error::Error for Refusal {}
