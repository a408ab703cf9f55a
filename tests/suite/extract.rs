use fastrand::Rng;
use psl_core::ErrorKind::{self, *};
use psl_core::{InputKind, PINNED};
use psl_tests::extract::{assert_extract_properties, generate_input};

use crate::CASES_LIST;

fn extract_host_as(input: &str, kind: InputKind) -> Result<String, ErrorKind> {
    let result = CASES_LIST.extract_as(input, kind);
    result.map(|domain| domain.to_string()).map_err(|error| error.kind())
}

fn extract_host(input: &str) -> Result<String, ErrorKind> {
    extract_host_as(input, InputKind::Auto)
}

/// Asserts that every input has the `expected` result.
#[track_caller]
fn assert_results(kind: InputKind, expected: Result<&str, ErrorKind>, inputs: &[&str]) {
    for input in inputs {
        assert_eq!(extract_host_as(input, kind), expected.map(String::from), "{input:?}");
    }
}

#[track_caller]
fn assert_detects_example_com(inputs: &[&str]) {
    assert_results(InputKind::Auto, Ok("example.com"), inputs);
}

#[track_caller]
fn assert_rejects(error: ErrorKind, inputs: &[&str]) {
    assert_results(InputKind::Auto, Err(error), inputs);
}

#[test]
fn properties_hold_on_mutated_inputs() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..40_000 {
        assert_extract_properties(&PINNED, &generate_input(&mut rng));
    }
}

#[test]
fn parses_urls_with_a_scheme() {
    assert_detects_example_com(&[
        "http:example.com",
        "wss:\\\\example.com\\a",
        "https://example.com:4\t43/a\tb",
        "file://example.com/a",
        "///example.com",
        "foo://ex%61mple.com/a\\b",
        "https://example.com/ <a@example.net>",
        "https://example.com:#a@example.net",
        "postgres://example.com:5432/db?user=a@example.net",
    ]);
    assert_rejects(IpAddress, &["redis://10.0.0.1", "http://[fe80::1%25eth0]/"]);
    assert_rejects(NoHost, &["https://", "foo:///a\\b", "file://localhost/a", "file://C:/a"]);
    assert_rejects(InvalidUrl, &["mongodb://a.example.com,b.example.com/db", "http://a.com:+80"]);
    assert_rejects(InvalidCharacter, &["https://a b.com/", "file://a@example.com/"]);
    assert_rejects(EmptyLabel, &["https://a..com/"]);
}

#[test]
fn parses_input_without_a_scheme() {
    assert_detects_example_com(&[
        "sip:alice@example.com",
        "example.com:",
        "example.com\\share",
        "\u{a0}example.com\u{3000}",
    ]);
    assert_rejects(Empty, &[" \t"]);
    assert_rejects(InvalidUrl, &["example.com:65536"]);
    assert_rejects(InvalidCharacter, &["a@example.net|b@example.com"]);
    assert_rejects(
        NoHost,
        &["C:\\a.com", "\\\\a.com", "..\\a.com", "*./a.com", "?a.com", "me@", "localhost:65536"],
    );
}

#[test]
fn accepts_invalid_punycode_only_in_an_ascii_host() {
    assert_results(
        InputKind::Auto,
        Ok("xn--a.com"),
        &["ftp://ü:p@XN--A.com:21/ü", "file://xn--a.com", "http://xn%2D-a.com", "me@xn--a.com"],
    );
    assert_rejects(InvalidIdn, &["https://xn--a.ü.com/", "me@xn--a.ü.com"]);
}

#[test]
fn parses_mailto_urls() {
    assert_detects_example_com(&["MAILTO:a%40example.com", "mailto:a/b@example.com"]);
    assert_rejects(NoHost, &["mailto:", "mailto:?to=a@example.com"]);
    assert_rejects(
        InvalidCharacter,
        &["mailto:a@a.com,b@b.net", "mailto:a@a.com%2Cb@b.net", "mailto:a@a.com@b.net"],
    );
}

#[test]
fn parses_mailboxes() {
    assert_detects_example_com(&[
        "Doe, Jöhn<j@example.com>",
        "From: John (sales) < j@example.com >",
        "John <first.last#tag@example.com>",
        "John <\"a@b c\"@example.com>",
        "\"a@example.net\" <a@example.com>",
        "\"A/B \\\" <a@example.net>?\" <a@example.com>",
        "=?UTF-8?B?w6k/?= =?utf-8?Q?=C3=A9@?= <a@example.com>",
        "5\" disks <a@example.com>",
    ]);
    assert_rejects(IpAddress, &["John <j@[192.0.2.1]>", "<j@[IPv6:::1]>"]);
    assert_rejects(
        InvalidCharacter,
        &[
            "a@example.net <a@example.com>",
            "\"A <a@example.net>, B <b@example.com>",
            "(\") <a@example.net> (\") <b@example.com>",
            "=?a?q?<a@example.net>,?= <b@example.com>",
            "<a@example.net,b@example.com>",
            "<https://example.net/@example.com>",
        ],
    );
    assert_rejects(
        AmbiguousInput,
        &[
            "example.net? <a@example.com>",
            "example.net#<a@example.com>",
            "example.net\\ <a@example.com>",
            "example.net/?q=<a@example.com>",
            "\"a@example.net/\" <a@example.com>",
            "\"\0@example.net#\" <a@example.com>",
        ],
    );
}

#[test]
fn parses_scp_addresses() {
    assert_detects_example_com(&[
        "git@example.com:widget.git",
        "git@example.com:/srv/widget.git",
        "git@example.com:~me/a:b",
        "git@example.com:99999/widget",
    ]);
    assert_rejects(IpAddress, &["git@192.0.2.1:a", "git@[::1]:a"]);
    assert_rejects(InvalidUrl, &["git@example.com:a/b@v1", "example.net:a@example.com:b"]);
}

#[test]
fn parses_wrapped_urls() {
    assert_detects_example_com(&[
        "blob:https://example.com/0a1b",
        "VIEW-SOURCE:blob:http://example.com\\@example.net",
        "jdbc:jtds:sqlserver://example.com:1433;user=a@example.net",
        "jdbc:oracle:thin:@//example.com:1521/orders",
    ]);
    assert_rejects(
        NoHost,
        &["blob:null/0a1b", "jdbc:sqlite:a.db", "blob:chrome-extension://a/b", "blob:http:a.com"],
    );
    assert_rejects(InvalidUrl, &["jdbc:mysql://a.com,b.com/db", "jdbc:mysql://a.b:;c@example.com"]);
}

#[test]
fn rejects_authorities_that_are_not_dns_names() {
    assert_rejects(
        NoHost,
        &[
            "ios-app://123/a",
            "Content://com.example.provider/a",
            "moz-extension://0a1b/a.js",
            "safari-web-extension://com.example.app/",
            "chrome://settings",
        ],
    );
}

#[test]
fn rejects_ipv6_addresses() {
    assert_rejects(
        IpAddress,
        &["[::1]:443", "[::1]/a", "fe80::1%eth0.1", "[fe80::1%eth0]:22", "2001:db8::/32"],
    );
}

#[test]
fn rejects_a_line_break_and_a_tab_before_the_end_of_the_host() {
    let inputs = [
        "https://example.com/a\nhttps://example.org/",
        "https://192.0.2.1/\rb",
        "https://exam\tple.com/",
        "https://example.org\t@example.com/",
        "https:/\t/example.com",
        "redis://example.com\t200",
        "example.com/ <a@example.org>\n(b)",
        "A <\na@example.com>",
    ];
    assert_rejects(InvalidCharacter, &inputs);
    assert_results(InputKind::Url, Err(InvalidCharacter), &inputs);
    for kind in [InputKind::Auto, InputKind::Email] {
        assert_results(kind, Ok("example.com"), &["Front\r\n\tDesk <desk@example.com>"]);
    }
}

#[test]
fn never_returns_a_scheme_as_the_host() {
    let inputs =
        ["\u{200b}https://example.com", "\u{feff}https:/example.com", "h\u{ad}ttp://a.com"];
    assert_rejects(InvalidUrl, &inputs);
    assert_results(InputKind::Url, Err(InvalidUrl), &inputs);
    assert_rejects(InvalidUrl, &["https://https://example.com/", "redis://redis://example.com"]);
    assert_results(InputKind::Url, Ok("https"), &["https://https://example.com/"]);
}

#[test]
fn brackets_must_hold_an_address() {
    assert_rejects(
        InvalidCharacter,
        &["[example.com]", "http://[example.com]/", "a@[example.com]", "[::1", "[::1%a b]"],
    );
}

#[test]
fn ignores_one_comment_after_an_address() {
    for kind in [InputKind::Auto, InputKind::Email] {
        let inputs = ["a@example.com (b (c@d.org) \\))", "\"(\" <a@example.com> (b/c)"];
        assert_results(kind, Ok("example.com"), &inputs);
        assert_results(
            kind,
            Err(InvalidCharacter),
            &["a@example.com (b) (c)", "a@example.com (b))"],
        );
    }
    let input = ["x@example.com(@example.org/)"];
    assert_results(InputKind::Email, Ok("example.com"), &input);
    assert_results(InputKind::Auto, Ok("example.org"), &input);
    assert_results(InputKind::Url, Err(InvalidCharacter), &["a@example.com (b)"]);
}

#[test]
fn rejects_a_delimiter_in_a_password() {
    assert_rejects(
        InvalidUrl,
        &[
            "redis://john.doe:/pw@example.com",
            "redis://john.doe:?pw@example.com",
            "redis://john.doe:123#pw@example.com",
            "john.doe:#pw@example.com/db",
        ],
    );
}

#[test]
fn rejects_dns_presentation_format() {
    assert_rejects(
        InvalidCharacter,
        &[
            "john\\.doe.example.com.",
            "\\052.example.com",
            "a.b\\x20c.example.com",
            "a.b\\ c.example.com",
            "a.b/26.2.0.192.IN-ADDR.ARPA",
            "a/48.8.b.d.0.1.0.0.2.ip6.arpa.",
        ],
    );
    assert_detects_example_com(&["example.com/resolve?name=1.2.0.192.in-addr.arpa"]);
}

#[test]
fn distinguishes_urls_from_email_addresses() {
    assert_detects_example_com(&[
        "example.com/@a@example.net",
        "example.com?a&b=c@example.net",
        "example.com/a@example.net/b",
        "example.com/a@co.uk",
    ]);
    assert_rejects(
        AmbiguousInput,
        &[
            "a.b?c@example.net",
            "a.b?=c@example.net",
            "a.b#c@Example.NET. (Name)",
            "CORP\\user@example.net",
            "a+b/c@bücher.de",
        ],
    );
}

#[test]
fn url_kind_reads_only_urls() {
    assert_results(
        InputKind::Url,
        Ok("example.com"),
        &["example.com", "example.com:80/a@example.net", "https://a,b@example.com"],
    );
    assert_results(
        InputKind::Url,
        Err(NoHost),
        &["javascript:a@example.com", "mailto:a@example.com", "a.b:c@example.com", "/example.com"],
    );
    assert_results(
        InputKind::Url,
        Err(InvalidCharacter),
        &["A <a@example.com>", "*.example.com", "\x01javascript:a@example.com"],
    );
    assert_results(InputKind::Url, Err(InvalidUrl), &["git@example.com:a"]);
}

#[test]
fn email_kind_reads_only_addresses() {
    assert_results(
        InputKind::Email,
        Ok("example.com"),
        &["example.net/?a=@example.com", "A/B <a@example.com>", "mailto:a@example.com?cc=b@c.net"],
    );
    assert_results(InputKind::Email, Err(NoHost), &["example.com", "https://example.com/", "a@"]);
    assert_results(
        InputKind::Email,
        Err(InvalidCharacter),
        &["a@example.com/b", "a@ex%61mple.com", "a@b.net@example.com", "https://a@example.com"],
    );
}

#[test]
fn host_kind_is_parse() {
    for input in ["Example.com.", " example.com", "https://example.com/"] {
        assert_eq!(CASES_LIST.extract_as(input, InputKind::Host), CASES_LIST.parse(input));
    }
}

#[test]
fn accepts_4_mib_and_rejects_more() {
    let url = |start: &str, bytes: usize| format!("{start}{}", "a".repeat(bytes - start.len()));
    for start in ["https://example.com/", "ftp://me@example.com/"] {
        assert_eq!(extract_host(&url(start, 4 << 20)).as_deref(), Ok("example.com"));
        assert_eq!(extract_host(&url(start, (4 << 20) + 1)), Err(ErrorKind::InputTooLong));
    }
    assert_eq!(extract_host(&url("https://ü", 4 << 20)), Err(ErrorKind::NameTooLong));
    assert_eq!(
        extract_host(&(url("https://me:", 1 << 20) + "@example.com")).as_deref(),
        Ok("example.com")
    );
}

#[test]
fn host_limit_is_the_same_in_every_form() {
    for (name, expected) in [("aa.com", Ok("aa.com")), ("aaa.com", Err(ErrorKind::NameTooLong))] {
        // IDNA deletes soft hyphens, which bring the first name to 1,024 bytes.
        let padded = "\u{ad}".repeat(509) + name;
        let encoded = "%C2%AD".repeat(509) + name;
        for input in [
            format!("https://me:secret@{padded}:8080/a"),
            format!("https://{encoded}"),
            format!("file://{padded}/a"),
            format!("redis://{padded}"),
            format!("mailto:me@{encoded}"),
            format!("me@{padded}"),
            padded,
        ] {
            assert_eq!(extract_host(&input), expected.map(String::from), "{input:?}");
        }
    }
}
