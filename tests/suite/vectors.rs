//! Other people's test data, which is not in the repository.

use psl_core::{ErrorKind, PINNED};
use psl_tests::extract::assert_extract_properties;
use psl_tests::names::canonicalize_host;
use serde_json::Value;

fn read(path: &str) -> String {
    std::fs::read_to_string(psl_tests::get_shared_path(path)).unwrap()
}

#[test]
#[ignore = "needs ../shared"]
fn the_tests_of_publicsuffix_org() {
    let text = read("vectors/publicsuffix-tests.txt");
    let cases: Vec<_> = text
        .lines()
        .filter(|line| !line.starts_with("//"))
        .filter_map(|line| line.split_once(' '))
        .collect();
    assert!(cases.len() > 70);
    for (input, expected) in cases {
        let domain =
            psl_core::registrable_domain(if input == "null" { "" } else { input }).ok().flatten();
        let expected = (expected != "null").then(|| canonicalize_host(expected).unwrap());
        assert_eq!(domain.as_deref(), expected.as_deref(), "{input}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_to_ascii_cases_of_web_platform_tests() {
    let entries: Vec<Value> = serde_json::from_str(&read("vectors/wpt-toascii.json")).unwrap();
    let cases: Vec<_> = entries
        .iter()
        .filter_map(|entry| Some((entry["input"].as_str()?, entry["output"].as_str())))
        .collect();
    assert!(cases.len() > 50);
    for (input, output) in cases {
        let name =
            psl_core::parse(input).map(|domain| domain.to_string()).map_err(|error| error.kind());
        match output.map(|output| (output, canonicalize_host(output))) {
            None => assert!(name.is_err(), "{input:?}"),
            Some((output, Ok(_))) => {
                assert_eq!(name.as_deref(), Ok(output.trim_end_matches('.')), "{input:?}")
            }
            // We are stricter on empty labels, lengths and characters.
            Some((_, Err(kind))) => {
                assert!(name == Err(kind) && kind != ErrorKind::InvalidIdn, "{input:?}")
            }
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn extract_agrees_with_the_url_crate_on_real_urls() {
    assert!(
        read("corpora/urls.txt")
            .lines()
            .inspect(|url| assert_extract_properties(&PINNED, url))
            .count()
            > 40_000
    );
}
