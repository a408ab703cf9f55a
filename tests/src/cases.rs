//! The inputs with known results in `cases/`.

use psl_core::{Domain, Error};
use serde_json::{Value, json};

/// The cases for `parse`. The first 22 are the examples of the specifications that we implement.
pub const PARSE: &str = include_str!("../cases/parse.jsonl");
/// The cases for `extract`.
pub const EXTRACT: &str = include_str!("../cases/extract.jsonl");
/// The arguments of `etld check`, and its results.
pub const CHECK: &str = include_str!("../cases/check.jsonl");
/// The rules that the cases need. They are fixed, so that a list update cannot break a case.
pub const LIST_FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/lists/cases.dat");

/// The objects of a JSON Lines text.
pub fn parse_json_lines(text: &str) -> Vec<Value> {
    let cases: Vec<Value> =
        text.lines().map(|line| serde_json::from_str(line).expect("JSON")).collect();
    assert!(!cases.is_empty());
    cases
}

/// A result in the form of a case.
pub fn to_case_json(input: &str, result: Result<Domain, Error>) -> Value {
    match result {
        Err(error) => json!({ "input": input, "error": error.kind().as_str() }),
        Ok(domain) => json!({
            "input": input,
            "host": domain.as_str(),
            "subdomain": domain.subdomain(),
            "domain": domain.registrable_domain(),
            "suffix": domain.suffix(),
            "rule": domain.rule().to_string(),
            "section": domain.rule().section().map(|section| section.as_str()),
            "icann_domain": domain.icann().and_then(|parts| parts.registrable_domain()),
        }),
    }
}
