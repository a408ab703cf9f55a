//! The cases in `tests/cases/cli-*.jsonl` and `tests/cases/values.jsonl`.

use psl_tests::cases::parse_json_lines;

use crate::support::{CommandOutput, TestDirectory};

const KEYS: [&str; 8] =
    ["name", "args", "stdin", "files", "stdout", "status", "stderr_has", "stderr_lacks"];

fn assert_cases_pass(json_lines: &str) {
    for case in parse_json_lines(json_lines) {
        // A misspelled key, or a value of another type, would disable its assertion.
        for (key, value) in case.as_object().unwrap() {
            let is_text = !matches!(&**key, "args" | "files" | "status");
            assert!(KEYS.contains(&&**key) && value.is_string() == is_text, "`{key}` in {case}");
        }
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

#[test]
fn row_cases_pass() {
    assert_cases_pass(include_str!("../../../tests/cases/cli-rows.jsonl"));
}

#[test]
fn format_cases_pass() {
    assert_cases_pass(include_str!("../../../tests/cases/cli-formats.jsonl"));
}

#[test]
fn set_cases_pass() {
    assert_cases_pass(include_str!("../../../tests/cases/cli-sets.jsonl"));
}

#[test]
fn value_cases_pass_as_arguments_and_as_cells() {
    let directory = TestDirectory::new();
    for case in parse_json_lines(include_str!("../../../tests/cases/values.jsonl")) {
        let (input, input_type) =
            (case["input"].as_str().unwrap(), case["input_type"].as_str().unwrap());
        let arguments = format!("parse --format json --input-type {input_type}");
        let mut command = directory.build_command(&arguments);
        command.arg(input);
        let read_field = |text: String| {
            CommandOutput::capture_with_stdin(
                directory.build_command(&format!("{arguments} --field v")),
                text,
            )
        };
        for output in [
            CommandOutput::capture(command),
            read_field(format!("n,v\n1,\"{}\"\n", input.replace('"', "\"\""))),
            read_field(serde_json::json!({ "v": input }).to_string()),
        ] {
            let object = &parse_json_lines(&output.stdout)[0];
            let keys = ["input", "domain", "error"];
            assert_eq!(keys.map(|key| &object[key]), keys.map(|key| &case[key]), "{output:?}");
        }
    }
}
