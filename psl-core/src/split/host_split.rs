//! The result of splitting a host.

use core::fmt;
use core::ops::{Index, Range};

use psl_rules::host::{LabelRanges, PartOffsets};
use psl_rules::slice_from;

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
}

impl<'a, T: ?Sized + AsRef<[u8]> + Index<Range<usize>, Output = T>> HostSplit<'a, T> {
    /// Splits the name `input[..end]` at `offsets`.
    #[inline(always)]
    pub(crate) fn from_offsets(input: &'a T, end: usize, offsets: PartOffsets) -> Self {
        Self { input, end, suffix_offset: offsets.suffix, domain_offset: offsets.domain }
    }

    /// Splits `input[..end]` by counting its labels. It is `None` if there are too few.
    pub(super) fn from_labels(input: &'a T, end: usize, suffix_label_count: u8) -> Option<Self> {
        let mut labels = LabelRanges::new(input.as_ref().get(..end)?);
        let suffix_offset = labels.nth(usize::from(suffix_label_count) - 1)?.start;
        let domain_offset = labels.next().map_or(suffix_offset, |label| label.start);
        Some(Self { input, end, suffix_offset, domain_offset })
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
