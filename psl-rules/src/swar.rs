//! Loads of up to eight bytes as one word ("SIMD within a register").
//!
//! The macro computes these values on the host and a lookup repeats them on the target. Widths are
//! fixed and bytes are read as little-endian, so both get the same value.

/// The lowest bit of each byte.
pub(crate) const LOW_BITS: u64 = u64::MAX / 0xff;

/// The bit of each byte in which an upper-case ASCII letter differs from its lower-case form.
///
/// Setting it or clearing it folds case, and keeps the other bytes of a valid name distinct and
/// non-zero.
pub(crate) const CASE_BITS: u64 = LOW_BITS * 0x20;

/// The last eight of `bytes` as a little-endian word, or all of them, zero-extended, if there are
/// fewer.
#[inline(always)]
pub(crate) const fn load_tail_le(bytes: &[u8]) -> u64 {
    let length = bytes.len();
    if let Some(last) = bytes.last_chunk() {
        u64::from_le_bytes(*last)
    } else if let (Some(first), Some(last)) = (bytes.first_chunk(), bytes.last_chunk()) {
        // Two overlapping four-byte loads cover 4 to 7 bytes.
        let low = u32::from_le_bytes(*first) as u64;
        let high = u32::from_le_bytes(*last) as u64;
        low | high << (8 * (length - 4))
    } else if length > 0 {
        // The first, middle and last byte cover 1 to 3 bytes.
        let (middle, last) = (length / 2, length - 1);
        bytes[0] as u64
            | (bytes[middle] as u64) << (8 * middle)
            | (bytes[last] as u64) << (8 * last)
    } else {
        0
    }
}
