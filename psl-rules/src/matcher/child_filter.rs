//! A Bloom filter that skips the nested match for most names under a suffix such as `co.uk`.

use core::hint::cold_path;

use crate::hash::HASH_MULTIPLIER;
use crate::host::{AsciiName, clear_lowest_bit};

/// A Bloom filter over the three-label suffixes that extend one two-label suffix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChildFilter(pub u32);

impl ChildFilter {
    /// The filter that passes no name.
    pub const EMPTY: Self = Self(0);
    /// A filter that passes few names, and those that have only two labels.
    pub const MINIMAL: Self = Self(1);
    /// The filter that passes every name.
    pub const FULL: Self = Self(u32::MAX);

    /// Adds a three-label `suffix`.
    pub fn insert(&mut self, suffix: &str) {
        self.0 |= compute_bloom_mask(suffix.as_bytes()[0], suffix.len());
    }

    /// Whether the last three labels of `name` may have been added. If `name` has only two, it is
    /// true unless the filter is empty.
    #[inline(always)]
    pub(super) fn may_contain(self, name: AsciiName<'_>) -> bool {
        if let Some(length) = clear_lowest_bit(clear_lowest_bit(name.suffix_lengths)).lowest_one()
            && let Some(&first_byte) =
                name.bytes.get(name.bytes.len().wrapping_sub(length as usize))
        {
            return compute_bloom_mask(first_byte, length as usize) & !self.0 == 0;
        }
        cold_path();
        self != Self::EMPTY
    }
}

/// Two bits, chosen by the first byte and the length of a suffix.
#[inline(always)]
fn compute_bloom_mask(first_byte: u8, length: usize) -> u32 {
    let case_folded = u32::from(first_byte | 0x20);
    let hash = (case_folded << 8 | length as u32).wrapping_mul(HASH_MULTIPLIER as u32);
    1 << (hash >> 27) | 1 << (hash >> 16 & 31)
}
