//! An iterator over the positions of separator bytes.
//!
//! Separators are typically under 30 bytes apart, and `memchr` mispredicts about one branch for
//! each. This iterator instead converts a bit mask of 64 bytes at a time into indices with few
//! branches, as in [simdjson](https://arxiv.org/abs/1902.08318).

use std::ops::Range;

use wide::u8x16;

const BLOCK_SIZE: usize = u64::BITS as usize;

/// The number of indices that are extracted from a mask without testing whether it is empty.
const UNROLL_COUNT: usize = 4;

/// Scanning pauses once this many indices are buffered.
const MIN_BUFFERED_COUNT: usize = 256;

/// Yields, in ascending order, the index of each byte of `bytes` that is one of `needles`. `bytes`
/// must be under 4 GiB.
pub struct Scanner<'a, const N: usize> {
    bytes: &'a [u8],
    needles: [u8; N],
    /// The start of the next block to scan.
    block_start: usize,
    /// `indices[unread]` have been found and not yielded yet.
    indices: Box<[u32; MIN_BUFFERED_COUNT + BLOCK_SIZE]>,
    unread: Range<usize>,
}

impl<'a, const N: usize> Scanner<'a, N> {
    pub fn new(bytes: &'a [u8], needles: [u8; N]) -> Self {
        Self { bytes, needles, block_start: 0, indices: Box::new([0; _]), unread: 0..0 }
    }
}

impl<const N: usize> Iterator for Scanner<'_, N> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        if self.unread.is_empty() {
            let count;
            (self.block_start, count) =
                scan_blocks(self.bytes, self.block_start, self.needles, &mut self.indices);
            self.unread = 0..count;
        }
        Some(self.indices[self.unread.next()?] as usize)
    }
}

/// Fills `indices` from the blocks at `block_start`. Returns the start of the first block that was
/// not scanned, and the number of indices.
#[inline(never)]
fn scan_blocks<const N: usize>(
    bytes: &[u8],
    mut block_start: usize,
    needles: [u8; N],
    indices: &mut [u32; MIN_BUFFERED_COUNT + BLOCK_SIZE],
) -> (usize, usize) {
    let mut count = 0;
    while count < MIN_BUFFERED_COUNT
        && let Some(remaining) = bytes.get(block_start..)
    {
        let mut mask = match remaining.first_chunk() {
            Some(block) => compute_mask(block, needles),
            None => compute_partial_mask(remaining, needles),
        };
        let match_count = mask.count_ones() as usize;
        // The entries written beyond `match_count` are overwritten or never read.
        for group in indices[count..][..BLOCK_SIZE].as_chunks_mut::<UNROLL_COUNT>().0 {
            for index in group {
                *index = block_start as u32 + mask.trailing_zeros();
                // Clears the lowest set bit.
                mask &= mask.wrapping_sub(1);
            }
            if mask == 0 {
                break;
            }
        }
        count += match_count;
        block_start += BLOCK_SIZE;
    }
    (block_start, count)
}

/// Sets bit `i` if `block[i]` is one of `needles`.
#[inline]
fn compute_mask<const N: usize>(block: &[u8; BLOCK_SIZE], needles: [u8; N]) -> u64 {
    let mut mask = 0;
    for (index, &bytes) in block.as_chunks().0.iter().enumerate() {
        let bytes = u8x16::from_array(bytes);
        let compare = |matches, &needle| matches | bytes.simd_eq(u8x16::splat(needle));
        mask |= u64::from(needles.iter().fold(u8x16::ZERO, compare).to_bitmask()) << (16 * index);
    }
    mask
}

/// [`compute_mask`] for a final `block` of fewer than [`BLOCK_SIZE`] bytes.
#[cold]
fn compute_partial_mask<const N: usize>(block: &[u8], needles: [u8; N]) -> u64 {
    block.iter().rev().fold(0, |mask, byte| mask << 1 | u64::from(needles.contains(byte)))
}
