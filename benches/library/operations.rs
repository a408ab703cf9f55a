//! Calls that several rows time. Each returns a number that the oracle can check.

use std::hint::black_box;

/// The length of a `result`, which the optimizer must really produce.
#[inline(always)]
pub fn consume_length(result: impl AsRef<[u8]>) -> usize {
    black_box(result.as_ref()).len()
}

/// One number for a domain's `length` and its section.
#[inline(always)]
pub fn encode_section(length: usize, is_icann: Option<bool>) -> usize {
    length * 4 + is_icann.map_or(0, |is_icann| 1 + usize::from(is_icann))
}

#[inline(always)]
pub fn extract_domain(input: &str) -> usize {
    let Ok(parsed) = psl_core::extract(input) else { return 0 };
    parsed.registrable_domain().map_or(0, consume_length)
}
