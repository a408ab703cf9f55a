//! Byte classification with word arithmetic, for targets without a vector implementation.

use super::masks::BlockMasks;
use crate::swar::{CASE_BITS, LOW_BITS};

const HIGH_BITS: u64 = LOW_BITS << 7;

#[allow(dead_code, reason = "on a target with a vector implementation, only tests call this")]
#[inline(always)]
pub(super) fn classify_blocks<const ANY_CASE: bool, const N: usize>(
    blocks: [[u8; 16]; N],
) -> BlockMasks<N> {
    let (mut dots, mut invalid) = ([0; N], [0; N]);
    let mut all_valid = HIGH_BITS;
    for index in 0..N {
        let block = u128::from_le_bytes(blocks[index]);
        for (word, shift) in [(block as u64, 0), ((block >> 64) as u64, 8)] {
            let folded = if ANY_CASE { word | CASE_BITS } else { word };
            let valid = mark_range(folded, b'a', b'z')
                | mark_range(word, b'0', b'9')
                | mark_range(word, b'-', b'.')
                | mark_range(word, b'_', b'_');
            all_valid &= valid;
            dots[index] |= gather_high_bits(mark_range(word, b'.', b'.')) << shift;
            invalid[index] |= gather_high_bits(valid ^ HIGH_BITS) << shift;
        }
    }
    BlockMasks { dots, invalid, is_valid: all_valid == HIGH_BITS }
}

/// Sets the high bit of each byte of `word` that is in `low..=high`, and clears all other bits.
#[inline(always)]
fn mark_range(word: u64, low: u8, high: u8) -> u64 {
    // With the high bits cleared, no sum carries into the next byte.
    let ascii = word & !HIGH_BITS;
    let at_least_low = ascii + LOW_BITS * u64::from(0x80 - low);
    let above_high = ascii + LOW_BITS * u64::from(0x7f - high);
    at_least_low & !above_high & !word & HIGH_BITS
}

/// Packs the high bits of the eight bytes of `marks` into one byte.
#[inline(always)]
fn gather_high_bits(marks: u64) -> u16 {
    // The multiplier shifts each high bit to a different bit of the top byte.
    (marks.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u16
}
