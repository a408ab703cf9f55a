//! `etld check`.

use psl_tests::cases::{CHECK, parse_json_lines};

use crate::support::{CommandOutput, TestDirectory, run_etld};

#[test]
fn prints_the_expected_result_of_each_case() {
    let directory = TestDirectory::new();
    for case in parse_json_lines(CHECK) {
        let mut command = directory.build_command("check --list cases.dat");
        command.args(
            case["check"].as_array().unwrap().iter().map(|argument| argument.as_str().unwrap()),
        );
        let result = case["answer"].as_str().unwrap();
        let output = CommandOutput::capture(command);
        if ["no", "rejected"].contains(&result) {
            output.assert_failure(&format!("{result}\n"), "etld: ");
        } else {
            output.assert_success(&format!("{result}\n"));
        }
    }
}

#[test]
fn prints_the_reason_for_each_negative_result() {
    for (arguments, result, reason) in [
        ("suffix example.com", "no\n", "the name is not a public suffix"),
        ("same-site a.github.io b.github.io", "no\n", "the hosts are different sites"),
        ("same-site a..com a..com", "no\n", "empty label"),
        ("cookie a.co.uk co.uk", "rejected\n", "the domain is a public suffix"),
        ("cookie a.example.com. example.com", "rejected\n", "ends in a dot"),
        ("pattern lan", "no\n", "single label"),
        ("pattern a..com", "no\n", "the domain is not valid"),
        ("allowed example.com example.org", "no\n", "the host is not "),
        ("allowed amazonaws.com a.s3.amazonaws.com", "no\n", "a public suffix lies between"),
        (
            "allowed example.com https://a.example.com",
            "no\n",
            "dots; `check` takes names, not URLs",
        ),
    ] {
        run_etld(&format!("check --list cases.dat {arguments}"), "").assert_failure(result, reason);
    }
}

#[test]
fn invalid_name_is_an_error_for_a_suffix_check() {
    run_etld("check suffix co..uk", "").assert_error("", "empty label");
}

#[test]
fn name_that_looks_like_a_help_option_is_never_a_success() {
    for arguments in [
        "same-site example.com -h",
        "same-site --help --help",
        "cookie -h example.com",
        "allowed example.com -h.example.org",
        "suffix -host.example.org",
        "--list cases.dat allowed --help example.com",
    ] {
        run_etld(&format!("check {arguments}"), "").assert_error("", "put -- before");
    }
    for arguments in ["--help", "cookie -h", "--list cases.dat allowed --help", "help cookie"] {
        let output = run_etld(&format!("check {arguments}"), "");
        assert!(output.status == 0 && output.stdout.contains("Usage:"), "{output:?}");
    }
    run_etld("check allowed -- example.com -h.example.com", "").assert_success("yes\n");
}

#[test]
fn broken_pipe_preserves_a_negative_status() {
    TestDirectory::new()
        .run_with_broken_pipe("check pattern co.uk")
        .assert_failure("", "public suffix");
}
