//! JSON Lines and W3C logs.

use crate::support::{TestDirectory, run_etld};

#[test]
fn json_path_prefers_a_whole_key_and_follows_arrays() {
    for (path, line) in [
        ("a.b", r#"{"a":{"b":"wrong.com"},"a.b":"x.com"}"#),
        ("a.b", r#"{"a.b":"x.com","a":{"b":"wrong.com"}}"#),
        ("a.b.c", r#"{"a":{"b.c":"x.com"},"a.b":{}}"#),
        (
            "dns.queries.1.rrname",
            r#"{"dns":{"queries":[{"rrname":"wrong.com"},{"rrname":"x.com"}]}}"#,
        ),
        ("url", r#" { "urls" : 1e999, "u\u0072l" : "https:\/\/\u0078.com\/\ud800" } "#),
        ("url", r#"{"url":"wrong.com","URL":"wrong.com","url":"x.com"}"#),
        ("7", r#"{"7":"x.com"}"#),
    ] {
        run_etld(&format!("count --field {path}"), format!("\r\n{line}\r\n \n"))
            .assert_success("1\tx.com\n");
    }
}

#[test]
fn invalid_json_line_is_reported_without_its_text() {
    let nest = |depth: usize| {
        format!(r#"{{"q":"x.com","n":{}{}}}"#, "[".repeat(depth - 1), "]".repeat(depth - 1))
    };
    for (line, message) in [
        (r#"{"q":"hunter2.com"} x"#.into(), "invalid-json"),
        (r#"{"q":"hunter2.com"}{"q":"b.com"}"#.into(), "invalid-json"),
        (r#"["hunter2.com"]"#.into(), "invalid-json"),
        (r#"{"q":["hunter2.com"]}"#.into(), "not-a-string"),
        (r#"{"q":5}"#.into(), "not-a-string"),
        (nest(129), "invalid-json: the line nests more than 128"),
        (nest(1_000_000), "invalid-json: the line nests more than 128"),
    ] {
        let output =
            run_etld("count --field q", format!("{}\n{line}\n{{\"q\":\"x.com\"}}", nest(128)));
        output.assert_failure("2\tx.com\n", &format!("line 2: {message}"));
        assert!(!output.stderr.contains("hunter2"), "{output:?}");
    }
    run_etld("count --field q", format!(r#"{{"n":"\"{}","q":"x.com"}}"#, "[".repeat(300)))
        .assert_success("1\tx.com\n");
    run_etld("count --field q", b"{\"q\":\"b\xfccher.de\"}").assert_failure("", "invalid-utf8");
    run_etld("count --field q", "{\"Q\":\"x.com\"}")
        .assert_failure("", "no row has a result in the field `q`");
}

#[test]
fn json_output_is_valid_and_has_no_key_twice() {
    let input = [
        "\u{feff}{ }\r\n".as_bytes(),
        b"{\"q\":\"a.com\",\"n\":\"\xfc\"} \n",
        "\u{feff}{\"q\":\"a.com\",\"n\":{\"domain\":1}}\n".as_bytes(),
        b"{\"q\":\"a.com\",\"dom\\u0061in\":1}\n",
        b"{\"q\":\"a.com\",\"domain\":1,\"registrable_domain\":2}\n",
        b"{\"q\":\"a.com\",\"x\n",
    ];
    let expected = "{ \"domain\":null}\n\
                    {\"q\":\"a.com\",\"n\":\"\u{fffd}\",\"domain\":\"a.com\"} \n\
                    {\"q\":\"a.com\",\"n\":{\"domain\":1},\"domain\":\"a.com\"}\n\
                    {\"q\":\"a.com\",\"dom\\u0061in\":1,\"registrable_domain\":\"a.com\"}\n\
                    {\"q\":\"a.com\",\"domain\":1,\"registrable_domain\":2,\"registrable_domain_2\":\"a.com\"}\n\
                    {\"invalid_line\":\"{\\\"q\\\":\\\"a.com\\\",\\\"x\",\"domain\":null}\n";
    run_etld("domain --field q", input.concat()).assert_failure(expected, "line 6: invalid-json");
    run_etld(
        "filter --under a.com --invert --field q",
        "{\"q\":\"b.com\" }\r\n{\"q\":\"a.com\"}\n{}\n{\"q\n",
    )
    .assert_failure("{\"q\":\"b.com\" }\r\n{}\n", "line 4: invalid-json");
}

#[test]
fn w3c_output_is_a_w3c_log() {
    let log = "#Version: 1.0\r\n  \r\n#Fields: a host b\r\n1 x.a.com \"p \"\"q\"\" r\"\r\n2  -\r\n\
               #Fields: domain host\r\n3 b.com\r\np q\tc.com\r\n";
    run_etld("domain --field HOST", log).assert_success(
        "#Version: 1.0\n#Fields: a host b domain\n1 x.a.com \"p \"\"q\"\" r\" a.com\n2  - - -\n\
         #Fields: domain host registrable_domain\n3 b.com b.com\np q\tc.com\tc.com\n",
    );
    run_etld("filter --under b.com --field host", log).assert_success(
        "#Version: 1.0\r\n#Fields: a host b\r\n#Fields: domain host\r\n3 b.com\r\n",
    );
    assert_eq!(run_etld("parse --field host --format json", log).stdout.lines().count(), 4);
}

#[test]
fn w3c_row_that_may_be_shifted_is_invalid() {
    for (rest, message) in [
        ("Agent b.com - c.com", "line 3: too-many-fields"),
        ("\"x b.com y\" c.com", "line 3: too-few-fields"),
        ("#Fields: agent status\nx b.com", "line 4: missing-column"),
    ] {
        run_etld(
            "count --field host",
            format!("#Fields: agent host cookie\n\"x a.com \"y\n{rest}\n"),
        )
        .assert_failure("1\ta.com\n", message);
    }
    run_etld("count --field hots", "#Date: 1\n#Fields: host\n")
        .assert_error("", "line 2: found 1 column");
}

#[test]
fn w3c_header_holds_across_batches_and_threads() {
    let directory = TestDirectory::new();
    let section =
        |header: &str, row: &str| format!("\u{feff}#Fields: {header}\n{}", row.repeat(15_000));
    let sections =
        [section("host other", "a.com wrong.com\n"), section("other host", "wrong.com b.com\n")];
    directory.write_file("a.log", sections.concat().repeat(2));
    for thread_count in [1, 3] {
        directory
            .run_etld(&format!("count --field host --input a.log --threads {thread_count}"))
            .assert_success("30000\ta.com\n30000\tb.com\n");
    }
}

#[test]
fn directives_above_csv_are_not_a_w3c_log() {
    let log = "#Software: Mail\n#Fields: time,sender\n1,a@a.com\n";
    run_etld("count --field sender", log).assert_success_with_message("1\ta.com\n", "line 2");
}
