//! Classification of a whole window with AVX2, selected at run time.
//!
//! AVX2 has no masked load of bytes. A window of up to 32 bytes is read in four loads of eight bytes
//! that may overlap, so that it takes no branch on its length, and a shuffle puts the bytes in order.

#![allow(unsafe_code)]

use core::arch::x86_64::*;

use super::masks::is_name_byte;

/// For each length of 8 to 32, the shuffle that reverses what [`classify_short`] loads.
static SHUFFLES: [__m256i; 33] = {
    let mut shuffles = [build_shuffle(8); _];
    let mut length = 8;
    while length < shuffles.len() {
        shuffles[length] = build_shuffle(length);
        length += 1;
    }
    shuffles
};

/// The masks of the dots and of the invalid bytes, counted from the last byte.
///
/// # Safety
///
/// The processor must have `avx2` and `bmi2`, and `window` must have 8 to 64 bytes.
#[inline(always)]
pub(super) unsafe fn classify_window<const ANY_CASE: bool>(window: &[u8]) -> (u64, u64) {
    match (window.first_chunk(), window.last_chunk()) {
        (Some(first), Some(last)) if window.len() > 32 => {
            // SAFETY: the processor has the feature.
            let (first, last) =
                unsafe { (classify_chunk::<ANY_CASE>(first), classify_chunk::<ANY_CASE>(last)) };
            let combine =
                |first: u32, last: u32| u64::from(first) << (window.len() - 32) | u64::from(last);
            (combine(first.0, last.0), combine(first.1, last.1))
        }
        _ => {
            // SAFETY: the processor has the features, and the length of `window` is in range.
            let (dots, invalid) = unsafe { classify_short::<ANY_CASE>(window) };
            (dots.into(), invalid.into())
        }
    }
}

/// The same for a short window.
///
/// # Safety
///
/// `window` must have 8 to 32 bytes.
#[target_feature(enable = "avx2,bmi2")]
#[inline]
unsafe fn classify_short<const ANY_CASE: bool>(window: &[u8]) -> (u32, u32) {
    let offsets = locate_loads(window.len());
    // Loading the bytes as `f64` selects an instruction that fills the high half of a register.
    // SAFETY: each offset is at least eight bytes before the end of `window`.
    let load = |index: usize| unsafe {
        window.as_ptr().add(offsets[index]).cast::<f64>().read_unaligned()
    };
    let loaded = _mm256_castpd_si256(_mm256_setr_pd(load(0), load(1), load(2), load(3)));
    let (dots, invalid) =
        classify_vector::<ANY_CASE>(_mm256_shuffle_epi8(loaded, SHUFFLES[window.len()]));
    (dots, _bzhi_u32(invalid, window.len() as u32))
}

/// The same for exactly 32 bytes.
#[target_feature(enable = "avx2")]
#[inline]
fn classify_chunk<const ANY_CASE: bool>(chunk: &[u8; 32]) -> (u32, u32) {
    const REVERSED_INDICES: [u8; 16] = [15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0];
    // SAFETY: `chunk` has as many bytes as the vector.
    let loaded = unsafe { _mm256_loadu2_m128i(chunk.as_ptr().cast(), chunk[16..].as_ptr().cast()) };
    classify_vector::<ANY_CASE>(_mm256_shuffle_epi8(loaded, to_vector([REVERSED_INDICES; 2])))
}

/// The masks of the dots and of the invalid bytes.
#[target_feature(enable = "avx2")]
#[inline]
fn classify_vector<const ANY_CASE: bool>(bytes: __m256i) -> (u32, u32) {
    const ROW_BITS: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];

    // A byte's low nibble selects a column of the ASCII table, and its high nibble a bit in it.
    let columns = _mm256_shuffle_epi8(const { to_vector([build_columns(ANY_CASE); 2]) }, bytes);
    let high_nibbles = _mm256_and_si256(_mm256_srli_epi16::<4>(bytes), _mm256_set1_epi8(0x0f));
    let rows = _mm256_shuffle_epi8(to_vector([ROW_BITS; 2]), high_nibbles);
    let invalid = _mm256_cmpeq_epi8(_mm256_and_si256(columns, rows), _mm256_setzero_si256());
    let dots = _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(b'.' as i8));
    (_mm256_movemask_epi8(dots) as u32, _mm256_movemask_epi8(invalid) as u32)
}

#[inline(always)]
const fn to_vector(halves: [[u8; 16]; 2]) -> __m256i {
    // SAFETY: both types are 32 bytes of plain data.
    unsafe { core::mem::transmute(halves) }
}

/// The offsets of the four loads of [`classify_short`], from the end of the window to its start.
#[inline(always)]
const fn locate_loads(length: usize) -> [usize; 4] {
    [length - 8, length.saturating_sub(16), length.saturating_sub(24), 0]
}

/// Moves the last of `length` bytes to lane 0, the one before it to lane 1, and so on.
const fn build_shuffle(length: usize) -> __m256i {
    // An index with the high bit set yields zero.
    let mut halves = [[0x80; 16]; 2];
    let mut lane = 0;
    while lane < length {
        let index_in_load = length - 1 - lane - locate_loads(length)[lane / 8];
        halves[lane / 16][lane % 16] = (lane & 8 | index_in_load) as u8;
        lane += 1;
    }
    to_vector(halves)
}

/// For each low nibble, a bit for each high nibble with which it forms a valid byte.
const fn build_columns(any_case: bool) -> [u8; 16] {
    let mut columns = [0; 16];
    let mut byte = 0;
    while byte < 128 {
        if is_name_byte(byte) && (any_case || !byte.is_ascii_uppercase()) {
            columns[byte as usize & 0x0f] |= 1 << (byte >> 4);
        }
        byte += 1;
    }
    columns
}
