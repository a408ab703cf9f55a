//! What the extractor makes of untidy values.

use std::hint::black_box;

use fastrand::Rng;
use psl_analytics::{Cleaning, Extractor, Host, Options, Record};
use psl_core::{InputKind, PINNED, RuntimeList};
use psl_tests::cases::parse_json_lines;

const INPUT_KINDS: [InputKind; 5] =
    [InputKind::Auto, InputKind::Host, InputKind::Url, InputKind::Email, InputKind::Dns];

fn build_extractor(input_kind: InputKind, cleaning: Cleaning) -> Extractor {
    Extractor::new(PINNED.into(), Options { cleaning, ..Options::new(input_kind) }).unwrap()
}

/// The name of the host, or the code of the error.
fn describe_record(record: &Record) -> String {
    record.host().map_or_else(|error| error.code().into(), |host| host.name().into())
}

#[track_caller]
fn assert_results(extractor: &Extractor, expected: &str, values: &[impl AsRef<[u8]>]) {
    for value in values.iter().map(AsRef::as_ref) {
        assert_eq!(
            describe_record(&extractor.extract(value)),
            expected,
            "{}",
            value.escape_ascii()
        );
    }
}

#[test]
fn matches_the_cases_with_every_cleaning_that_a_front_end_uses() {
    for case in parse_json_lines(include_str!("../../tests/cases/values.jsonl")) {
        let kind = case["input_type"].as_str().unwrap().parse().unwrap();
        for cleaning in [Options::new(kind).cleaning, Cleaning::Values] {
            let input = case["input"].as_str().unwrap();
            let record = build_extractor(kind, cleaning).extract(input.as_bytes());
            let domain = record.host().ok().and_then(Host::registrable_domain);
            assert_eq!(
                (domain.as_deref(), record.host().err().map(|error| error.code())),
                (case["domain"].as_str(), case["error"].as_str()),
                "{case}"
            );
        }
    }
}

#[test]
fn cleans_values() {
    let extractor = build_extractor(InputKind::Auto, Cleaning::Values);
    let values = [
        "'« www.example.com »'",
        "\u{200b}\"https://www.example.com\"",
        "SC-Domain:www.example.com",
        "domain:www[.]example[.]com",
        "hxxps[://]www[.]example[.]com[:]8443/[x]",
        "user[@]www.example.com",
        "(3)www(7)example(3)com(0)",
        "*://a.*-prod.WWW.example.com:443/*",
        "Doe, Jane < jane@www.example.com > (sales)",
        "https://www.example.com/a b/https://example.org/",
    ];
    assert_results(&extractor, "www.example.com", &values);
    let values = [
        "https://example.com/a\u{a0}\"ftp://example.org\"",
        "hxxps://example[.]com/ hxxps://example[.]org/",
        "https://example.com;user@192.0.2.1/",
        "example.com，user@example.org",
        "(4)www(7)example(3)com(0)",
        "(11)example.com(3)org(0)",
        "*example.com",
        "https://*.co.uk/",
        "“example.com",
    ];
    assert_results(&extractor, "invalid-character", &values);
    assert_results(&extractor, "ambiguous-input", &["first.last#tag[@]example.com"]);
}

#[test]
fn exact_options_clean_nothing() {
    let extractor = build_extractor(InputKind::Url, Cleaning::None);
    assert_results(&extractor, "invalid-character", &["\"example.com\"", "https://*.example.com"]);
    assert_results(&extractor, "example.org", &["https://example.com,200,me@example.org"]);
}

#[test]
fn reads_the_lines_of_lists() {
    for kind in [InputKind::Auto, InputKind::Dns] {
        let extractor = build_extractor(kind, Cleaning::Lines);
        let lines = [
            "0.0.0.0\twww.example.com # note",
            "fe80::1%lo0 www.example.com#note",
            "||www.example.com^$important",
            "@@||www.example.com^|",
            "address=/www.example.com/0.0.0.0",
            "server=/www.example.com/ns.example.org",
            "www.example.com # see example.org/a",
        ];
        assert_results(&extractor, "www.example.com", &lines);
        assert_results(&extractor, "comment", &[" # a.com", "! Title", "[Adblock Plus 2.0]"]);
        assert_results(&extractor, "invalid-character", &["[error]", "[localhost]"]);
        let lines = [
            "0.0.0.0 a.example.com b.example.com",
            "local=/a.example.com/b.example.com/",
            "||example.com^$third-party",
            "# note\rwww.example.com",
        ];
        assert_results(&extractor, "invalid-character", &lines);
    }
}

#[test]
fn only_the_host_must_be_utf8() {
    let [auto, dns] =
        [InputKind::Auto, InputKind::Dns].map(|kind| build_extractor(kind, Cleaning::Values));
    let values: [&[u8]; 3] =
        [b"https://\xff@example.com/\xc3", b"J\xfcrgen <j@example.com>", b" example.com/\xa0"];
    assert_results(&auto, "example.com", &values);
    assert_results(&dns, "example.com", &[b"\xff.example.com"]);
    for extractor in [auto, dns] {
        assert_results(&extractor, "invalid-utf8", &[b"b\xfccher.de"]);
    }
}

#[test]
fn raw_dns_names_keep_their_ignored_labels_but_no_second_line() {
    let extractor = build_extractor(InputKind::Dns, Cleaning::Values);
    let record = extractor.extract("A$b。c.Example.com.".as_bytes());
    assert_eq!(*record.host().unwrap().full_name(), *b"a$b.c.example.com");
    assert_results(
        &extractor,
        "www.a.example.com",
        &["www[.]a.example.com", "domain:www.a.example.com"],
    );
    assert_results(&extractor, "invalid-character", &["a.example.org\nwww.example.com"]);
}

#[test]
fn every_valid_host_has_a_site() {
    let extractor = build_extractor(InputKind::Auto, Cleaning::Values);
    for (value, expected) in [
        ("www.example.com.", Some("example.com")),
        ("co.uk", Some("co.uk")),
        ("http://0x7f.1:81/", Some("127.0.0.1")),
        ("192[.]0[.]2[.]1", Some("192.0.2.1")),
        ("user@[192.0.2.1]", Some("192.0.2.1")),
        ("user@[IPv6:2001:DB8:0::1]", Some("[2001:db8::1]")),
        ("[fe80::1%eth0]:22", Some("[fe80::1]")),
        ("１９２.0.2.1", Some("192.0.2.1")),
        ("999.1.1.1", None),
        ("example.123", None),
    ] {
        assert_eq!(extractor.extract(value.as_bytes()).site().as_deref(), expected, "{value}");
    }
}

#[test]
fn options_select_the_parts_and_survive_rebuilding() {
    let options = Options { icann_only: true, unicode: true, strict: true, ..Options::default() };
    let extractor = Extractor::new(RuntimeList::from(PINNED), options).unwrap();
    let record = extractor.extract(b"a.xn--bcher-kva.github.io");
    let host = Host::from_fields(record.host().unwrap().to_fields()).unwrap();
    assert_eq!((host.subdomain().unwrap(), host.rule_text()), ("a.bücher".into(), "io".into()));
    assert_eq!(host.domain().suffix(), "github.io");
    assert_results(&extractor, "unknown-tld", &["a.doesnotexist", "edge-*.a.doesnotexist"]);
    assert!(Extractor::new("com".parse::<RuntimeList>().unwrap(), options).is_err());
}

fn generate_value(rng: &mut Rng) -> Vec<u8> {
    #[rustfmt::skip]
    const TOKENS: [&str; 20] = [
        "", "\"", "“", "”", "\u{200b}", " ", "*", "[.]", "[@]", "domain:", "0.0.0.0 ", "||", "^", " #", "(1)", "(0)", "):",
        "\\x41", " https://", "\r",
    ];
    let mut value = psl_tests::extract::generate_input(rng).into_bytes();
    for _ in 0..rng.usize(..3) {
        let index = [0, value.len(), rng.usize(..=value.len())][rng.usize(..3)];
        value.splice(index..index, TOKENS[rng.usize(..TOKENS.len())].bytes());
    }
    value
}

#[test]
fn single_call_equals_batch_call_and_padding_changes_nothing() {
    let mut rng = Rng::with_seed(1);
    let values: Vec<_> = (0..4000).map(|_| generate_value(&mut rng)).collect();
    let describe = |record: &Record| {
        let host = record.host().map(|host| (host.to_fields(), host.full_name().into_owned()));
        (host, record.site().map(String::from))
    };
    for kind in INPUT_KINDS {
        for cleaning in [Cleaning::None, Cleaning::Values, Cleaning::Lines] {
            let (extractor, mut row_count) = (build_extractor(kind, cleaning), 0);
            extractor.extract_batch(values.iter().map(Vec::as_slice), |index, record| {
                let (value, actual) = (&values[index], describe(record));
                let context = format!("{kind} {cleaning:?} {}", value.escape_ascii());
                assert_eq!(describe(&extractor.extract(value)), actual, "{context}");
                if cleaning != Cleaning::None {
                    let padded = ["\u{feff} ".as_bytes(), value, b" "].concat();
                    assert_eq!(describe(&extractor.extract(&padded)), actual, "{context}");
                }
                row_count += 1;
            });
            assert_eq!(row_count, values.len());
        }
    }
}

#[test]
fn every_step_of_extraction_agrees_with_the_general_parser() {
    let (mut rng, mut plain_count) = (Rng::with_seed(2), 0);
    let describe = |extraction: psl_core::Extraction| {
        let fields = extraction.result.map(|domain| domain.to_fields());
        (fields, extraction.host_range, extraction.is_printable)
    };
    for _ in 0..20_000 {
        let parts: [&[&str]; 6] = [
            &["", "", "http://", "https://", "*.", "."],
            &["", "", "me@", "a.b@", "a:b@", "@"],
            &[
                "www.example.co.uk",
                "Example.com",
                "http.a.b",
                "localhost",
                "1.2.3.4",
                "a..com",
                "a.0x1",
                "",
                "abcdefghijklmnopqrstuvwxyz.abcde.org",
            ],
            &["", "", "."],
            &["", "", ":443", ":", ":65536", ":a"],
            &["", "", "/", "/a@b.com", "?a", "#a", "/a b", "/a\n", "/1.in-addr.arpa", "\\a"],
        ];
        let value = parts.map(|choices| choices[rng.usize(..choices.len())]).concat().into_bytes();
        for (value, kind) in [value, generate_value(&mut rng)]
            .iter()
            .flat_map(|value| INPUT_KINDS.map(|kind| (value, kind)))
        {
            let expected = describe(psl_core::PINNED.extract_any(value, kind, None));
            plain_count += usize::from(psl_core::PINNED.extract_fast(value, kind).is_some());
            let actual = describe(psl_core::PINNED.extract_bytes(value, kind, None));
            assert_eq!(actual, expected, "{kind} {}", value.escape_ascii());
        }
    }
    assert!(plain_count > 100);
}

#[test]
fn batch_allocates_nothing_for_a_row() {
    let values = [
        "WWW.Example.com:443",
        "\"me@example.com\"",
        "http://192.0.2.1/",
        "0.0.0.0 example.com",
        "hxxp://Example[.]com",
        "(7)example(3)com(0)",
        "a$b.example.com",
    ];
    let extractor = build_extractor(InputKind::Auto, Cleaning::Lines);
    let count_allocations = |repeat_count| {
        let values = values.iter().cycle().take(values.len() * repeat_count);
        let consume = |_, record: &Record| drop(black_box(record.site()));
        allocation_counter::measure(|| {
            extractor.extract_batch(values.map(|value| value.as_bytes()), consume)
        })
        .count_total
    };
    assert_eq!(count_allocations(100), count_allocations(2));
}
