//! Integer hashing that gives the same value on every target.

/// 2^64 divided by the golden ratio, the multiplier of Fibonacci hashing.
pub const HASH_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

/// The XOR of the two halves of the 128-bit product, which depends on every bit of `a` and `b`.
#[inline(always)]
pub(crate) fn folded_multiply(a: u64, b: u64) -> u64 {
    let (low, high) = a.carrying_mul(b, 0);
    low ^ high
}
