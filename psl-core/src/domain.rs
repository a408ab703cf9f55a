//! A host name, split by a list.

use alloc::borrow::Cow;
use alloc::string::String;
use core::borrow::Borrow;
use core::cmp::Ordering;
use core::fmt;
use core::hash::{Hash, Hasher};

use psl_rules::backend::LazyMatch;
use psl_rules::host::Name;
use psl_rules::matcher::MatchResult;

use crate::accessors::define_accessors;
use crate::split::HostSplit;

/// A valid host name in canonical form, and its parts.
///
/// It borrows only the input, and compares, sorts and hashes as [`as_str`](Self::as_str) does.
///
/// ```
/// let domain = psl_core::parse("A.b.Example.co.uk.")?;
/// assert_eq!(domain.as_str(), "a.b.example.co.uk");
/// assert_eq!(domain.subdomain(), Some("a.b"));
/// assert_eq!(domain.registrable_domain(), Some("example.co.uk"));
/// assert_eq!(domain.suffix(), "co.uk");
/// assert!(domain.has_trailing_dot() && !domain.is_public_suffix());
/// # Ok::<(), psl_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Domain<'a> {
    pub(crate) name: Name<'a>,
    pub(crate) result: LazyMatch,
}

impl<'a> Domain<'a> {
    /// The whole name: lower case, Punycode, no trailing dot.
    #[inline]
    pub fn as_str(&self) -> &str {
        self.name.as_str()
    }

    define_accessors!(&Self, '_);

    /// The parts under all rules, as the type that [`icann`](Self::icann) gives.
    ///
    /// ```
    /// let domain = psl_core::parse("user.github.io")?;
    /// assert_eq!(domain.parts().suffix(), domain.suffix());
    /// # Ok::<(), psl_core::Error>(())
    /// ```
    #[inline]
    pub fn parts(&self) -> Parts<'_> {
        Parts { name: &self.name, result: self.result }
    }

    /// The parts under the ICANN rules alone, which show the name that was bought from a registrar.
    /// `None` only if the list has no sections.
    ///
    /// Do not base trust on these: they put all users of `github.io` in one domain.
    ///
    /// ```
    /// let domain = psl_core::parse("user.github.io")?;
    /// assert_eq!(domain.registrable_domain(), Some("user.github.io"));
    /// assert_eq!(domain.icann().unwrap().registrable_domain(), Some("github.io"));
    /// # Ok::<(), psl_core::Error>(())
    /// ```
    #[inline]
    pub fn icann(&self) -> Option<Parts<'_>> {
        let result = LazyMatch::from_complete(self.complete_match().to_icann_only()?);
        Some(Parts { name: &self.name, result })
    }

    /// Whether the input ended in a dot.
    #[inline]
    pub fn has_trailing_dot(&self) -> bool {
        self.name.had_trailing_dot()
    }

    /// The name in Unicode, for display. An `xn--` label that is not valid stays as it is.
    ///
    /// ```
    /// assert_eq!(psl_core::parse("xn--bcher-kva.de")?.to_unicode(), "bücher.de");
    /// # Ok::<(), psl_core::Error>(())
    /// ```
    #[cfg(feature = "idna")]
    pub fn to_unicode(&self) -> Cow<'_, str> {
        psl_rules::host::to_unicode(self.as_str())
    }

    /// The public suffix, borrowed from the input where it can be.
    ///
    /// ```
    /// let suffix = psl_core::parse("example.co.uk")?.into_suffix();
    /// assert_eq!(suffix, "co.uk");
    /// # Ok::<(), psl_core::Error>(())
    /// ```
    #[inline]
    pub fn into_suffix(self) -> Cow<'a, str> {
        let offset = self.split().suffix_range().start;
        self.name.into_substring_from(offset)
    }

    /// The registrable domain, borrowed from the input where it can be.
    ///
    /// ```
    /// let domain = psl_core::parse("www.example.co.uk")?.into_registrable_domain();
    /// assert_eq!(domain.unwrap(), "example.co.uk");
    /// # Ok::<(), psl_core::Error>(())
    /// ```
    #[inline]
    pub fn into_registrable_domain(self) -> Option<Cow<'a, str>> {
        let offset = self.parts().find_domain_offset()?;
        Some(self.name.into_substring_from(offset))
    }

    /// The same domain, independent of the input's lifetime.
    ///
    /// ```
    /// let domain = psl_core::parse(&String::from("example.com"))?.into_owned();
    /// assert_eq!(domain.suffix(), "com");
    /// # Ok::<(), psl_core::Error>(())
    /// ```
    pub fn into_owned(self) -> Domain<'static> {
        Domain { name: self.name.into_owned(), result: self.result }
    }

    #[inline(always)]
    fn split(&self) -> HostSplit<'_> {
        self.parts().split()
    }

    #[inline(always)]
    pub(crate) fn complete_match(&self) -> MatchResult {
        self.split().complete_match()
    }
}

/// The parts of a [`Domain`] under one set of rules: see [`Domain::icann`].
#[derive(Clone, Copy)]
pub struct Parts<'a> {
    name: &'a Name<'a>,
    result: LazyMatch,
}

impl<'a> Parts<'a> {
    define_accessors!(Self, 'a);

    #[inline(always)]
    fn split(self) -> HostSplit<'a> {
        let offsets = self.name.as_ascii().find_part_offsets(self.result.partial.all().label_count);
        let text = self.name.as_str();
        HostSplit::from_offsets(text, text.len(), offsets, self.result)
    }

    #[inline(always)]
    pub(crate) fn find_domain_offset(self) -> Option<usize> {
        self.name.as_ascii().find_domain_offset(self.result.partial.all().label_count)
    }
}

impl fmt::Debug for Parts<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Parts")
            .field("name", &self.name.as_str())
            .field("suffix", &self.suffix())
            .finish()
    }
}

impl fmt::Debug for Domain<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Domain")
            .field("name", &self.as_str())
            .field("suffix", &self.suffix())
            .finish()
    }
}

impl fmt::Display for Domain<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl AsRef<str> for Domain<'_> {
    fn as_ref(&self) -> &str {
        self.as_str()
    }
}

impl Borrow<str> for Domain<'_> {
    fn borrow(&self) -> &str {
        self.as_str()
    }
}

impl From<Domain<'_>> for String {
    fn from(domain: Domain<'_>) -> Self {
        domain.name.into_substring_from(0).into_owned()
    }
}

impl PartialEq for Domain<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.as_str() == other.as_str()
    }
}

impl Eq for Domain<'_> {}

impl PartialOrd for Domain<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Domain<'_> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.as_str().cmp(other.as_str())
    }
}

impl Hash for Domain<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.as_str().hash(state);
    }
}
