//! The results of a batch lookup.

use alloc::string::String;
use alloc::vec::Vec;
use core::iter::{FusedIterator, Zip};
use core::ops::Range;
use core::{fmt, slice};

use psl_rules::backend::{LazyMatch, TldMatch};
use psl_rules::host::{AsciiName, PartOffsets};
use psl_rules::matcher::MatchResult;
use psl_rules::{Error, ErrorKind, slice_from};

use crate::accessors::define_accessors;
use crate::split::HostSplit;

/// The location of a row's canonical host, and of the parts in that host.
///
/// The field order here and in [`BatchRow`] is fixed, because iteration is about 5% faster with the
/// small fields first.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(super) struct RowOffsets {
    pub is_in_buffer: bool,
    /// A name has at most 253 bytes, so its length and the offsets in it each fit in a byte.
    pub host_length: u8,
    pub suffix_offset: u8,
    /// It equals `suffix_offset` if the host has no registrable domain.
    pub domain_offset: u8,
    pub result: MatchResult,
    /// The offset of the host: in [`BatchBuffer::text`] if `is_in_buffer`, or else in the row.
    pub host_start: usize,
}

impl RowOffsets {
    /// The offsets for a `name` that is all of its row.
    #[inline(always)]
    pub fn new(name: AsciiName<'_>, (result, offsets): (MatchResult, PartOffsets)) -> Self {
        let PartOffsets { suffix, domain } = offsets;
        Self {
            is_in_buffer: false,
            host_length: name.as_bytes().len() as u8,
            suffix_offset: suffix as u8,
            domain_offset: domain as u8,
            result,
            host_start: 0,
        }
    }

    /// The same offsets, for a name that is `verbatim` in `row`, or else at `buffer_offset`.
    #[inline(always)]
    pub fn locate(self, verbatim: Option<&str>, row: &[u8], buffer_offset: usize) -> Self {
        let host_start =
            verbatim.map_or(buffer_offset, |name| name.as_ptr().addr() - row.as_ptr().addr());
        Self { is_in_buffer: verbatim.is_none(), host_start, ..self }
    }
}

/// The memory that [`lookup_batch`](crate::lookup_batch) writes to. Reuse it across calls, so that
/// they stop allocating.
#[derive(Clone, Debug, Default)]
pub struct BatchBuffer {
    results: Vec<Result<RowOffsets, Error>>,
    /// The canonical hosts that do not appear verbatim in their rows.
    text: String,
}

impl BatchBuffer {
    /// Creates an empty buffer, without allocating.
    pub const fn new() -> Self {
        Self { results: Vec::new(), text: String::new() }
    }

    /// Room for the results of `row_count` rows, each of which is to be overwritten, and empty text.
    #[inline]
    pub(super) fn prepare(
        &mut self,
        row_count: usize,
    ) -> (&mut [Result<RowOffsets, Error>], &mut String) {
        self.results.resize(row_count, Err(ErrorKind::Empty.into()));
        self.text.clear();
        (&mut self.results, &mut self.text)
    }

    /// The results for `rows`, which the last lookup was given.
    #[inline]
    pub(super) fn iterate<'a>(
        &'a self,
        rows: &'a [&'a str],
        tld_match: Option<TldMatch>,
    ) -> BatchRows<'a> {
        BatchRows { results: rows.iter().zip(&self.results), text: &self.text, tld_match }
    }
}

/// An iterator over the result for each row of a batch, in order.
#[derive(Clone, Debug)]
#[must_use]
pub struct BatchRows<'a> {
    results: Zip<slice::Iter<'a, &'a str>, slice::Iter<'a, Result<RowOffsets, Error>>>,
    text: &'a str,
    tld_match: Option<TldMatch>,
}

impl<'a> Iterator for BatchRows<'a> {
    type Item = Result<BatchRow<'a>, Error>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let (&row, &result) = self.results.next()?;
        Some(result.map(|offsets| BatchRow {
            source: if offsets.is_in_buffer { self.text } else { row },
            offsets,
            tld_match: self.tld_match,
        }))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.results.size_hint()
    }
}

impl ExactSizeIterator for BatchRows<'_> {}

impl FusedIterator for BatchRows<'_> {}

/// The canonical host of one row of a batch, and its parts.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct BatchRow<'a> {
    offsets: RowOffsets,
    /// The text that `offsets.host_start` refers to.
    source: &'a str,
    tld_match: Option<TldMatch>,
}

impl<'a> BatchRow<'a> {
    /// The whole name: lower case, Punycode, no trailing dot.
    #[inline(always)]
    pub fn host(self) -> &'a str {
        let Range { start, end } = self.host_range();
        slice_from(&self.source[..end], start)
    }

    define_accessors!(Self, 'a);

    /// The byte offset of the suffix in [`host`](Self::host).
    #[inline(always)]
    pub fn suffix_offset(self) -> usize {
        self.offsets.suffix_offset.into()
    }

    /// The byte offset of the registrable domain in [`host`](Self::host).
    #[inline(always)]
    pub fn registrable_domain_offset(self) -> Option<usize> {
        self.part_offsets().domain_offset()
    }

    /// The byte range of [`host`](Self::host) in the input row; `None` if the host had to be
    /// converted, and is in the [`BatchBuffer`].
    #[inline(always)]
    pub fn input_range(self) -> Option<Range<usize>> {
        (!self.offsets.is_in_buffer).then(|| self.host_range())
    }

    #[inline(always)]
    fn host_range(self) -> Range<usize> {
        self.offsets.host_start..self.offsets.host_start + usize::from(self.offsets.host_length)
    }

    #[inline(always)]
    fn part_offsets(self) -> PartOffsets {
        PartOffsets { suffix: self.suffix_offset(), domain: self.offsets.domain_offset.into() }
    }

    #[inline(always)]
    fn split(self) -> HostSplit<'a> {
        let result = LazyMatch { partial: self.offsets.result, tld_match: self.tld_match };
        HostSplit::from_offsets(self.host(), self.host().len(), self.part_offsets(), result)
    }
}

impl fmt::Debug for BatchRow<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BatchRow")
            .field("host", &self.host())
            .field("suffix", &self.suffix())
            .finish()
    }
}
