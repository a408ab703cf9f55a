//! The result of splitting a host.

use core::fmt;
use core::ops::{Index, Range};

use psl_rules::backend::LazyMatch;
use psl_rules::host::{LabelRanges, PartOffsets};
use psl_rules::matcher::MatchResult;
use psl_rules::{RuleKind, Section, slice_from};

/// The parts of a host as slices of the caller's text, from [`split_host`](crate::split_host) or
/// [`split_host_lenient`](crate::split_host_lenient). `T` is `str` or `[u8]`.
///
/// The parts keep the input's letter case and script, and exclude a trailing dot. So two equal
/// domains can have different slices: to compare hosts, use `parse` or `same_site`.
///
/// ```
/// let split = psl_core::split_host("WWW.Example.co.uk.")?;
/// assert_eq!(split.subdomain(), Some("WWW"));
/// assert_eq!(split.domain_label(), Some("Example"));
/// assert_eq!(split.registrable_domain(), Some("Example.co.uk"));
/// assert_eq!(split.suffix(), "co.uk");
/// assert_eq!(split.registrable_domain_range(), Some(4..17));
/// # Ok::<(), psl_core::Error>(())
/// ```
pub struct HostSplit<'a, T: ?Sized = str> {
    /// The input, with its trailing dot if it has one.
    input: &'a T,
    /// The end of the last label in `input`.
    end: usize,
    suffix_offset: usize,
    /// Equal to `suffix_offset` if there is no registrable domain.
    domain_offset: usize,
    result: LazyMatch,
}

impl<'a, T: ?Sized + AsRef<[u8]> + Index<Range<usize>, Output = T>> HostSplit<'a, T> {
    /// Splits the name `input[..end]` at `offsets`.
    #[inline(always)]
    pub(crate) fn from_offsets(
        input: &'a T,
        end: usize,
        offsets: PartOffsets,
        result: LazyMatch,
    ) -> Self {
        Self { input, end, suffix_offset: offsets.suffix, domain_offset: offsets.domain, result }
    }

    /// Splits `input[..end]` by counting its labels. It is `None` if there are too few for `result`.
    pub(super) fn from_labels(input: &'a T, end: usize, result: MatchResult) -> Option<Self> {
        let mut labels = LabelRanges::new(input.as_ref().get(..end)?);
        let suffix = labels.nth(usize::from(result.all().label_count) - 1)?.start;
        let offsets =
            PartOffsets { suffix, domain: labels.next().map_or(suffix, |label| label.start) };
        Some(Self::from_offsets(input, end, offsets, LazyMatch::from_complete(result)))
    }

    /// The public suffix.
    #[inline]
    pub fn suffix(self) -> &'a T {
        &self.input[self.suffix_range()]
    }

    /// The suffix and one more label; `None` if the host is itself a public suffix.
    #[inline]
    pub fn registrable_domain(self) -> Option<&'a T> {
        Some(slice_from(&self.input[0..self.end], self.registrable_domain_range()?.start))
    }

    /// The labels before the registrable domain, if there are any.
    #[inline]
    pub fn subdomain(self) -> Option<&'a T> {
        let end =
            self.iterate_labels_before(self.domain_offset).peek_end().filter(|&end| end > 0)?;
        Some(&self.input[0..end])
    }

    /// The label before the suffix: `example` in `www.example.co.uk`.
    #[inline]
    pub fn domain_label(self) -> Option<&'a T> {
        let end = self.iterate_labels_before(self.suffix_offset).peek_end()?;
        Some(&self.input[self.domain_offset..end])
    }

    /// The suffix and `label_count` more labels (eTLD+N); `None` if the host has fewer.
    ///
    /// ```
    /// let split = psl_core::split_host("a.b.example.co.uk")?;
    /// assert_eq!(split.suffix_plus(0), Some("co.uk"));
    /// assert_eq!(split.suffix_plus(2), Some("b.example.co.uk"));
    /// assert_eq!(split.suffix_plus(4), None);
    /// # Ok::<(), psl_core::Error>(())
    /// ```
    pub fn suffix_plus(self, label_count: usize) -> Option<&'a T> {
        let start = match label_count.checked_sub(1) {
            Some(index) => self.iterate_labels_before(self.suffix_offset).nth(index)?.start,
            None => self.suffix_offset,
        };
        Some(&self.input[start..self.end])
    }

    /// Whether the whole host is a public suffix.
    #[inline]
    pub fn is_public_suffix(self) -> bool {
        self.suffix_offset == 0
    }

    /// Whether `*.host` is a rule, so that each direct subdomain is a public suffix.
    ///
    /// ```
    /// let split = psl_core::split_host("Sch.UK")?;
    /// assert!(split.is_wildcard_parent() && !split.is_public_suffix());
    /// assert_eq!(split.wildcard_section(), Some(psl_core::Section::Icann));
    /// # Ok::<(), psl_core::Error>(())
    /// ```
    #[inline]
    pub fn is_wildcard_parent(self) -> bool {
        self.result.partial.is_wildcard_parent()
    }

    /// The section of the rule `*.host`; `None` without that rule, and in a list without sections.
    #[inline]
    pub fn wildcard_section(self) -> Option<Section> {
        self.result.partial.wildcard_section()
    }

    /// Whether some rule ends in the host's last label.
    #[inline]
    pub fn has_known_tld(self) -> bool {
        self.complete_match().has_known_tld()
    }

    /// The form of the rule that decided the suffix.
    #[inline]
    pub fn rule_kind(self) -> RuleKind {
        self.complete_match().all().kind
    }

    /// The section of that rule; `None` for the default rule, and in a list without sections.
    ///
    /// ```
    /// use psl_core::{Section, split_host};
    ///
    /// assert_eq!(split_host("user.github.io")?.section(), Some(Section::Private));
    /// assert_eq!(split_host("printer.doesnotexist")?.section(), None);
    /// # Ok::<(), psl_core::Error>(())
    /// ```
    #[inline]
    pub fn section(self) -> Option<Section> {
        self.complete_match().all().section
    }

    /// The byte range of [`suffix`](Self::suffix) in the input.
    #[inline]
    pub fn suffix_range(self) -> Range<usize> {
        self.suffix_offset..self.end
    }

    /// The byte range of [`registrable_domain`](Self::registrable_domain) in the input.
    #[inline]
    pub fn registrable_domain_range(self) -> Option<Range<usize>> {
        (self.domain_offset < self.suffix_offset).then_some(self.domain_offset..self.end)
    }

    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub(crate) fn input(self) -> &'a T {
        self.input
    }

    #[inline(always)]
    pub(crate) fn complete_match(self) -> MatchResult {
        self.result.complete(&self.input.as_ref()[..self.end], self.end - self.suffix_offset)
    }

    #[inline]
    fn iterate_labels_before(self, offset: usize) -> LabelRanges<'a> {
        LabelRanges::before(self.input.as_ref(), offset)
    }
}

impl<T: ?Sized> Clone for HostSplit<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: ?Sized> Copy for HostSplit<'_, T> {}

impl<T: ?Sized + fmt::Debug> fmt::Debug for HostSplit<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("HostSplit")
            .field("input", &self.input)
            .field("domain_offset", &self.domain_offset)
            .field("suffix_offset", &self.suffix_offset)
            .finish()
    }
}
