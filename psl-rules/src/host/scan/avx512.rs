//! Classification of a whole window with AVX-512, selected at run time.
//!
//! A masked load reads any length in one instruction, so there is no branch on the length, and one
//! table lookup classifies every byte. The VBMI extension is required, which also excludes the early
//! processors that lower their clock rate for 512-bit instructions.

#![allow(unsafe_code)]

use core::arch::x86_64::*;

use super::masks::is_name_byte;

/// The masks of the dots and of the invalid bytes, counted from the last byte.
///
/// # Safety
///
/// `window` must have 1 to 64 bytes.
#[target_feature(enable = "avx512f,avx512bw,avx512vbmi")]
#[inline]
pub(super) unsafe fn classify_window<const ANY_CASE: bool>(window: &[u8]) -> (u64, u64) {
    let lanes = u64::MAX >> (64 - window.len());
    // SAFETY: `lanes` selects exactly the bytes of `window`, and the other lanes are not accessed.
    let bytes = unsafe { _mm512_maskz_loadu_epi8(lanes, window.as_ptr().cast()) };
    let last_index = _mm512_set1_epi8(window.len() as i8 - 1);
    let reversed_indices = _mm512_sub_epi8(last_index, const { to_vector(build_lane_indices()) });
    let reversed = _mm512_permutexvar_epi8(reversed_indices, bytes);
    // The lookup uses the low seven bits, so a byte that is not ASCII equals no entry.
    let (low_table, high_table) =
        const { (to_vector(build_table(0, ANY_CASE)), to_vector(build_table(64, ANY_CASE))) };
    let expected = _mm512_permutex2var_epi8(low_table, reversed, high_table);
    let invalid = _mm512_mask_cmpneq_epi8_mask(lanes, reversed, expected);
    let dots = _mm512_mask_cmpeq_epi8_mask(lanes, reversed, _mm512_set1_epi8(b'.' as i8));
    (dots, invalid)
}

const fn to_vector(bytes: [u8; 64]) -> __m512i {
    // SAFETY: both types are 64 bytes of plain data.
    unsafe { core::mem::transmute(bytes) }
}

const fn build_lane_indices() -> [u8; 64] {
    let mut indices = [0; 64];
    let mut index = 0;
    while index < 64 {
        indices[index] = index as u8;
        index += 1;
    }
    indices
}

/// For the 64 ASCII bytes from `first`: the byte itself if it is valid, or else another ASCII byte.
const fn build_table(first: u8, any_case: bool) -> [u8; 64] {
    let mut table = [0; 64];
    let mut index = 0;
    while index < 64 {
        let byte = first + index as u8;
        let is_valid = is_name_byte(byte) && (any_case || !byte.is_ascii_uppercase());
        table[index] = if is_valid { byte } else { byte ^ 1 };
        index += 1;
    }
    table
}
