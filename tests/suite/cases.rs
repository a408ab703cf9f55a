use psl_core::{PINNED, RuntimeList};
use psl_tests::cases::{EXTRACT, PARSE, parse_json_lines, to_case_json};
use psl_tests::properties::assert_lookups_match_oracle;

use crate::{CASES_LIST, CASES_TEXT};

#[test]
fn parse_matches_cases() {
    let (loaded, oracle) = (CASES_TEXT.parse::<RuntimeList>().unwrap(), &*psl_tests::PINNED_ORACLE);
    for case in parse_json_lines(PARSE) {
        let input = case["input"].as_str().unwrap();
        assert_eq!(to_case_json(input, CASES_LIST.parse(input)), case);
        assert_eq!(to_case_json(input, loaded.parse(input)), case);
        assert_lookups_match_oracle(&PINNED, oracle, input);
    }
}

#[test]
fn extract_matches_cases() {
    let loaded: RuntimeList = CASES_TEXT.parse().unwrap();
    for case in parse_json_lines(EXTRACT) {
        let input = case["input"].as_str().unwrap();
        assert_eq!(to_case_json(input, CASES_LIST.extract(input)), case);
        assert_eq!(to_case_json(input, loaded.extract(input)), case);
    }
}
