//! Byte classification with SSE2. Blocks are passed by value, so no pointer is involved.

#![allow(unsafe_code)]

use core::arch::x86_64::*;

use super::masks::BlockMasks;

#[inline(always)]
pub(super) fn classify_blocks<const ANY_CASE: bool, const N: usize>(
    blocks: [[u8; 16]; N],
) -> BlockMasks<N> {
    let (mut dots, mut invalid) = ([0; N], [0; N]);
    // SAFETY: these intrinsics need only SSE2, which the `cfg_select!` in `mod.rs` requires.
    unsafe {
        let splat = |byte: u8| _mm_set1_epi8(byte as i8);
        // SSE2 compares signed bytes only, so `high` is first moved to `i8::MAX`.
        let is_in_range = |bytes, low: u8, high: u8| {
            let shifted = _mm_add_epi8(bytes, splat(0x7f - high));
            _mm_cmpgt_epi8(shifted, splat(0x7e - (high - low)))
        };
        let mut all_valid = splat(0xff);
        for index in 0..N {
            let block = u128::from_le_bytes(blocks[index]);
            let bytes = _mm_set_epi64x((block >> 64) as i64, block as i64);
            let equals = |byte| _mm_cmpeq_epi8(bytes, splat(byte));
            let folded = if ANY_CASE { _mm_or_si128(bytes, splat(0x20)) } else { bytes };
            let letter = is_in_range(folded, b'a', b'z');
            // `-`, `.`, `/` and the digits are consecutive.
            let digit_or_punctuation = _mm_xor_si128(is_in_range(bytes, b'-', b'9'), equals(b'/'));
            let valid = _mm_or_si128(_mm_or_si128(letter, equals(b'_')), digit_or_punctuation);
            all_valid = _mm_and_si128(all_valid, valid);
            dots[index] = _mm_movemask_epi8(equals(b'.')) as u16;
            invalid[index] = !_mm_movemask_epi8(valid) as u16;
        }
        BlockMasks { dots, invalid, is_valid: _mm_movemask_epi8(all_valid) == 0xffff }
    }
}
