use fastrand::Rng;
use psl_core::RuntimeList;
use psl_tests::generate::{generate_list, generate_name, mutate_text};
use psl_tests::oracle::Oracle;
use psl_tests::properties::{assert_lenient_split_matches_oracle, assert_split_matches_parse};

use crate::{CASES_LIST, CASES_TEXT};

#[test]
fn slices_keep_case_and_script_and_drop_the_trailing_dot() {
    for (host, subdomain, domain_label, suffix) in [
        ("google.com.", None, Some("google"), "com"),
        ("A.b.Example.CO.uk", Some("A.b"), Some("Example"), "CO.uk"),
        ("www。食狮．公司｡cn。\u{ad}", Some("www"), Some("食狮"), "公司｡cn"),
        ("ex\u{ad}ample.\u{ad}com\u{ad}", None, Some("ex\u{ad}ample"), "\u{ad}com\u{ad}"),
        ("co.uk", None, None, "co.uk"),
    ] {
        let split = CASES_LIST.split_host(host).unwrap();
        assert_eq!(
            (split.subdomain(), split.domain_label(), split.suffix()),
            (subdomain, domain_label, suffix)
        );
        assert_eq!(split.suffix_plus(1), split.registrable_domain());
        assert_eq!(split.suffix_plus(usize::MAX), None);
    }
}

#[test]
fn lenient_split_finds_the_domain_behind_invalid_labels() {
    let long_label = format!("{}.example.com", "a".repeat(900));
    let too_long = format!("{}example.com", "a.".repeat(507));
    for (host, expected) in [
        (&b"a$b.tracker.com"[..], Some(&b"tracker.com"[..])),
        (b"*.example.com", Some(b"example.com")),
        (b"\xff.Example.CO.UK.", Some(b"Example.CO.UK")),
        (b"x.a$b.github.io", Some(b"a$b.github.io")),
        (b"x.y.$.ck", Some(b"y.$.ck")),
        (b"a..example.com", Some(b"example.com")),
        (long_label.as_bytes(), Some(b"example.com")),
        (too_long.as_bytes(), None),
        (b"", None),
        (b".", None),
        (b"a..com", None),
        (b"a..$.ck", None),
        (b"192.0.2.1.", None),
        (b"[::1]", None),
    ] {
        let domain = CASES_LIST.split_host_lenient(host).map(|split| split.registrable_domain());
        assert_eq!(domain, expected.map(Some), "{}", host.escape_ascii());
    }
}

#[test]
fn splits_match_parse_and_oracle_on_random_hosts() {
    let mut random = Rng::with_seed(8);
    for _ in 0..200 {
        let text = generate_list(&mut random);
        let (list, oracle) = (text.parse::<RuntimeList>().unwrap(), Oracle::new(&text));
        for _ in 0..100 {
            let name = generate_name(&mut random, 6);
            let host = mutate_text(&mut random, &name);
            assert_split_matches_parse(&list, &host);
            assert_lenient_split_matches_oracle(&list, &oracle, host.as_bytes());
        }
    }
    let oracle = Oracle::new(CASES_TEXT);
    for name in ["a.b.compute.amazonaws.com", "a.b.city.kobe.jp.", "a.b.c.ck", "a.example.co.uk"] {
        for _ in 0..2_000 {
            let mut host = mutate_text(&mut random, name).into_bytes();
            let index = random.usize(..host.len());
            host[index] = random.u8(..);
            assert_lenient_split_matches_oracle(&CASES_LIST, &oracle, &host);
        }
    }
}

/// `split_host` relies on this to map the labels of the canonical name back to the input.
#[test]
fn idna_maps_only_the_four_dots_to_a_separator() {
    let adapter = idna_adapter::Adapter::new();
    let maps_to_dot =
        |&character: &char| adapter.map_normalize([character].into_iter()).any(|c| c == '.');
    let separators: String = ('\0'..=char::MAX).filter(maps_to_dot).collect();
    assert_eq!(separators, ".。．｡");
}
