//! The operations that both this checkout and the baseline release have. Each returns a number that
//! the oracle can check. This file is compiled against both versions.

use std::hint::black_box;

use psl_core::{CookieScope, Section};

/// The length of a `result`, which the optimizer must really produce.
#[inline(always)]
pub fn consume_length(result: impl AsRef<[u8]>) -> usize {
    black_box(result.as_ref()).len()
}

/// Stores `operation(input)` in `results` for each of `inputs`.
#[inline(always)]
pub fn apply_to_all(operation: &impl Fn(&str) -> usize, inputs: &[&str], results: &mut [u16]) {
    for (input, result) in inputs.iter().zip(results) {
        *result = operation(input) as u16;
    }
}

#[inline(always)]
pub fn find_suffix(host: &str) -> usize {
    psl_core::suffix(host).map_or(0, |suffix| consume_length(&*suffix))
}

#[inline(always)]
pub fn find_domain(host: &str) -> usize {
    psl_core::registrable_domain(host).ok().flatten().map_or(0, |domain| consume_length(&*domain))
}

/// One number for a domain's `length` and its section.
#[inline(always)]
pub fn encode_section(length: usize, is_icann: Option<bool>) -> usize {
    length * 4 + is_icann.map_or(0, |is_icann| 1 + usize::from(is_icann))
}

#[inline(always)]
pub fn find_domain_and_section(host: &str) -> usize {
    let Ok(parsed) = psl_core::parse(host) else { return 0 };
    let is_icann = parsed.rule().section().map(|section| section == Section::Icann);
    parsed.registrable_domain().map_or(0, |domain| encode_section(consume_length(domain), is_icann))
}

#[inline(always)]
pub fn extract_domain(url: &str) -> usize {
    psl_core::extract(url).map_or(0, |parsed| parsed.registrable_domain().map_or(0, consume_length))
}

/// Splits a `line` of a host and its registrable domain. The first byte is a space plus the length
/// of the domain, which saves a search for a separator.
#[inline(always)]
pub fn decode_pair(line: &str) -> (&str, &str) {
    (&line[1..], &line[line.len() - usize::from(line.as_bytes()[0] - b' ')..])
}

#[inline(always)]
pub fn check_same_site(line: &str) -> usize {
    let (host, domain) = decode_pair(line);
    usize::from(psl_core::same_site(host, domain) == Ok(true))
}

#[inline(always)]
pub fn check_cookie_scope(line: &str) -> usize {
    let (host, domain) = decode_pair(line);
    usize::from(!matches!(
        black_box(psl_core::cookie_scope(host, domain)),
        CookieScope::Rejected(_)
    ))
}
