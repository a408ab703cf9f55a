//! The cases in `tests/cases/cli-*.jsonl`.

use psl_tests::cases::parse_json_lines;

use crate::support::{CommandOutput, TestDirectory};

fn assert_cases_pass(json_lines: &str) {
    for case in parse_json_lines(json_lines) {
        let directory = TestDirectory::new();
        for (name, text) in case["files"].as_object().into_iter().flatten() {
            directory.write_file(name, text.as_str().unwrap());
        }
        let mut command = directory.build_command("");
        command.args(
            case["args"].as_array().unwrap().iter().map(|argument| argument.as_str().unwrap()),
        );
        let output =
            CommandOutput::capture_with_stdin(command, case["stdin"].as_str().unwrap_or_default());

        let context = format!("{}: {output:#?}", case["name"]);
        assert_eq!(case["status"], output.status, "{context}");
        assert!(
            case["stdout"].as_str().is_none_or(|expected| output.stdout == expected),
            "{context}"
        );
        assert!(
            case["stderr_has"].as_str().is_none_or(|text| output.stderr.contains(text)),
            "{context}"
        );
        assert!(
            case["stderr_lacks"].as_str().is_none_or(|text| !output.stderr.contains(text)),
            "{context}"
        );
    }
}

#[test]
fn input_cases_pass() {
    assert_cases_pass(include_str!("../../../tests/cases/cli-input.jsonl"));
}

#[test]
fn log_cases_pass() {
    assert_cases_pass(include_str!("../../../tests/cases/cli-logs.jsonl"));
}
