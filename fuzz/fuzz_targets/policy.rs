//! `cookie_scope`, `same_site`, `Site`, `is_within` and `AllowedSuffix` agree with the oracle.
//!
//! The input is two strings, separated by a space.

#![no_main]

use psl_core::PINNED;
use psl_tests::PINNED_ORACLE;
use psl_tests::properties::assert_policies_match_oracle;

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (first, second) = input.split_once(' ').unwrap_or(("", input));
    assert_policies_match_oracle(&PINNED, &PINNED_ORACLE, first, second);
    assert_policies_match_oracle(&PINNED, &PINNED_ORACLE, &format!("{first}{second}"), second);
});
