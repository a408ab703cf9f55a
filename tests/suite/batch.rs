use fastrand::Rng;
use psl_core::{BatchBuffer, BatchOptions, ErrorKind, InputKind, PINNED};
use psl_tests::generate::{generate_name, mutate_text};
use psl_tests::properties::assert_batch_matches_single_calls;

use crate::CASES_LIST;

#[test]
fn matches_single_calls_with_an_unusual_row_among_borrowed_and_converted_ones() {
    let long_name = format!("{0}.{0}.{0}.s3.amazonaws.com", "a".repeat(60));
    let (too_long, long_url) = ("a.".repeat(600), format!("https://a.co.uk/{}", "a".repeat(5000)));
    for row in ["", "a..com", "WWW.Example.CO.UK.", "www.公司.cn", &long_name, &too_long, &long_url]
    {
        for position in 0..4 {
            let mut rows = ["www.example.com", "User.GitHub.io"].repeat(2);
            rows[position] = row;
            assert_batch_matches_single_calls(&CASES_LIST, &rows);
        }
    }
    assert_batch_matches_single_calls(&CASES_LIST, &[]);
}

#[test]
fn matches_single_calls_on_random_rows() {
    let mut random = Rng::with_seed(6);
    let layered = PINNED.with_rules("*.co.uk".parse::<psl_core::RuntimeList>().unwrap());
    for _ in 0..12 {
        let mut rows = Vec::new();
        for _ in 0..random.usize(..300) {
            let prefix = random.choice(["", "", "https://", "http://", "me@"]).unwrap();
            let suffix = random.choice(["com", "co.uk", "github.io", "ck", "kobe.jp/a"]).unwrap();
            let row = format!("{prefix}{}.{suffix}", generate_name(&mut random, 6));
            rows.push(mutate_text(&mut random, &row));
        }
        let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
        assert_batch_matches_single_calls(&PINNED, &rows);
        assert_batch_matches_single_calls(&layered, &rows);
    }
}

#[test]
fn borrows_hosts_that_appear_verbatim() {
    let rows = ["example.com", "https://example.com/a", "me@t.co.", "Example.com"];
    let mut buffer = BatchBuffer::new();
    let results = CASES_LIST.lookup_batch(&rows, BatchOptions::new(InputKind::Auto), &mut buffer);
    let ranges: Vec<_> = results.map(|result| result.unwrap().input_range()).collect();
    assert_eq!(ranges, [Some(0..11), Some(8..19), Some(3..7), None]);
}

#[test]
fn dns_input_keeps_the_valid_labels() {
    for (input, expected) in [
        ("My Printer._ipp._tcp.Example.com.", Ok("_ipp._tcp.example.com")),
        ("*.bücher.de", Ok("xn--bcher-kva.de")),
        ("a..example.com", Ok("example.com")),
        ("co.uk", Ok("co.uk")),
        ("a$b.co.uk", Err(ErrorKind::InvalidCharacter)),
        ("a.$.ck", Err(ErrorKind::InvalidCharacter)),
        ("a..com", Err(ErrorKind::EmptyLabel)),
        ("192.0.2.1", Err(ErrorKind::IpAddress)),
    ] {
        let result = CASES_LIST.extract_as(input, InputKind::Dns);
        assert_eq!(
            result.as_ref().map(|domain| domain.as_str()).map_err(|error| error.kind()),
            expected
        );
    }
}
