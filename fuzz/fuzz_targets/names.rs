//! The lookups, `split_host` and `split_host_lenient` agree with the oracle, and the Unicode form of
//! a name converts back to it.

#![no_main]

use psl_core::{PINNED, to_reversible_unicode};
use psl_tests::PINNED_ORACLE;
use psl_tests::properties::{
    assert_lenient_split_matches_oracle, assert_lookups_match_oracle, assert_split_matches_parse,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    assert_lenient_split_matches_oracle(&PINNED, &PINNED_ORACLE, bytes);
    let Ok(host) = str::from_utf8(bytes) else { return };
    assert_lookups_match_oracle(&PINNED, &PINNED_ORACLE, host);
    assert_split_matches_parse(&PINNED, host);
    if let Ok(domain) = PINNED.parse(host) {
        assert_eq!(PINNED.parse(&to_reversible_unicode(domain.as_str())), Ok(domain.clone()));
    }
});
