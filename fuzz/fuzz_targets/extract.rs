//! `extract` and `extract_as` agree with the `url` crate, and `lookup_batch` agrees with them.

#![no_main]

use psl_core::PINNED;
use psl_tests::extract::assert_extract_properties;
use psl_tests::properties::assert_batch_matches_single_calls;

libfuzzer_sys::fuzz_target!(|input: &str| {
    let url = format!("https://{input}");
    assert_extract_properties(&PINNED, input);
    assert_extract_properties(&PINNED, &url);
    assert_batch_matches_single_calls(&PINNED, &[input, "example.com", &url]);
});
