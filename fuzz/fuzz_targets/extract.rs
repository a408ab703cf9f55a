//! `extract` and `extract_as` agree with the `url` crate, and `lookup_batch` agrees with them.
//! `Extractor` has the same record for a value alone, in a batch and, if it cleans, between spaces.

#![no_main]

use std::sync::LazyLock;

use psl_analytics::{Cleaning, Extractor, HostFields, Options, Record, ValueError};
use psl_core::{InputKind, PINNED, RuntimeList};
use psl_tests::extract::assert_extract_properties;
use psl_tests::properties::assert_batch_matches_single_calls;

const INPUT_KINDS: [InputKind; 5] =
    [InputKind::Auto, InputKind::Host, InputKind::Url, InputKind::Email, InputKind::Dns];

/// The fields and the full name of a host.
type HostDescription = Result<(HostFields, Vec<u8>), ValueError>;

static LIST: LazyLock<RuntimeList> = LazyLock::new(|| PINNED.into());

libfuzzer_sys::fuzz_target!(|value: &[u8]| {
    for input_kind in INPUT_KINDS {
        for cleaning in [Cleaning::None, Cleaning::Values, Cleaning::Lines] {
            assert_extractor_properties(Options { cleaning, ..Options::new(input_kind) }, value);
        }
    }
    let Ok(input) = str::from_utf8(value) else { return };
    let url = format!("https://{input}");
    assert_extract_properties(&PINNED, input);
    assert_extract_properties(&PINNED, &url);
    assert_batch_matches_single_calls(&PINNED, &[input, "example.com", &url]);
});

fn assert_extractor_properties(options: Options, value: &[u8]) {
    let extractor = Extractor::new(&*LIST, options).unwrap();
    let padded = [b" ", value, b" "].concat();
    // The second value leaves text in the buffers that a batch reuses.
    let values = [value, b"WWW[.]Example[.]com", &padded];
    let mut batch_results = Vec::new();
    extractor.extract_batch(values, |_, record| batch_results.push(describe_record(record)));
    let single_results = values.map(|value| describe_record(&extractor.extract(value)));
    assert_eq!(batch_results, single_results, "{options:?}");
    if options.cleaning != Cleaning::None {
        assert_eq!(single_results[0], single_results[2], "{options:?}");
    }
}

/// The host's fields and full name, or the error; and the site.
fn describe_record(record: &Record) -> (HostDescription, Option<String>) {
    let host = record.host().map(|host| (host.to_fields(), host.full_name().into_owned()));
    (host, record.site().map(String::from))
}
