//! Whether one name is a subdomain of another, with the same owner.

use psl_rules::host::Name;

use super::error::Refusal;
use crate::domain::Domain;

impl Domain<'_> {
    /// Whether this is `parent`, or a subdomain of it with the same owner, as in
    /// [`List::is_within`](crate::List::is_within).
    ///
    /// It uses the list that parsed `self`. `str::parse` and serde use the pinned list, so if you have
    /// your own rules, parse the host with your list.
    ///
    /// ```
    /// use psl_core::parse;
    ///
    /// assert!(parse("api.example.com")?.is_within(&parse("example.com")?));
    /// assert!(!parse("notexample.com")?.is_within(&parse("example.com")?));
    /// assert!(!parse("bucket.s3.amazonaws.com")?.is_within(&parse("amazonaws.com")?));
    /// # Ok::<(), psl_core::Error>(())
    /// ```
    #[inline]
    pub fn is_within(&self, parent: &Domain<'_>) -> bool {
        check_within(&self.name, self.parts().find_domain_offset(), &parent.name).is_ok()
    }
}

/// Checks that `host`, whose registrable domain starts at `domain_offset`, is `parent` or a
/// subdomain of it with the same owner.
#[inline]
pub(super) fn check_within(
    host: &Name<'_>,
    domain_offset: Option<usize>,
    parent: &Name<'_>,
) -> Result<(), Refusal> {
    let parent_offset =
        find_ancestor_offset(host.as_str(), parent.as_str()).ok_or(Refusal::NotBeneath)?;
    (parent_offset <= domain_offset.unwrap_or(0)).ok_or(Refusal::OtherOwner)
}

/// The offset of `ancestor` in `host`, if `host` equals it or is a subdomain of it.
#[inline]
pub(super) fn find_ancestor_offset(host: &str, ancestor: &str) -> Option<usize> {
    let prefix = host.as_bytes().strip_suffix(ancestor.as_bytes())?;
    matches!(prefix, [] | [.., b'.']).then_some(prefix.len())
}

/// Rejects a `domain` whose subdomains belong to different owners.
#[inline]
pub(super) fn check_not_public_suffix(domain: &Domain<'_>) -> Result<(), Refusal> {
    if domain.is_public_suffix() {
        return Err(Refusal::PublicSuffix);
    }
    (!domain.is_wildcard_parent()).ok_or(Refusal::WildcardParent)
}
