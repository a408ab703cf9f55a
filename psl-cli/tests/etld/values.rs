//! The forms of a value that `etld` reads in addition to those of `extract`.

use crate::support::{TestDirectory, run_etld};

/// Asserts that each of `values`, as a line, is invalid with a message that contains `message`.
#[track_caller]
fn assert_invalid(values: &[&str], message: &str) {
    for value in values {
        run_etld("domain", format!("{value}\n")).assert_failure("\n", message);
    }
}

/// Asserts that each of `values`, as a line, has the domain `example.com`.
#[track_caller]
fn assert_example_com(values: &[&str]) {
    run_etld("domain", values.join("\n")).assert_success(&"example.com\n".repeat(values.len()));
}

#[test]
fn two_values_are_never_read_as_one() {
    assert_invalid(
        &[
            "https://a.example.com;user@example.org",
            "https://a.example.com:443|user@example.org/path",
            "https://a.example.com\u{a0}user@example.org",
            "https://a.example.com\t200\tuser@example.org",
            "a.example.com，user@example.org",
            "https:/a.example.com,user@example.org",
            "//a.example.com,user@example.org",
            "postgres://a.example.com,user@example.org",
            "a.example.com|user@example.com",
            "0.0.0.0 a.example.com b.example.org",
            "192.0.2.1 user@example.org",
        ],
        "line 1: invalid-",
    );
    assert_example_com(&[
        "https://example.com/search?q=a,b;c|user@example.org",
        "https://user:password@example.com/a,b@example.org",
        "Doe, Jane <jane@example.com>",
        "jdbc:sqlserver://db.example.com;user=jane@example.org",
    ]);
}

#[test]
fn removes_enclosing_quotes_and_invisible_padding() {
    assert_example_com(&[
        "'www.example.com'",
        "‘www.example.com’",
        "„www.example.com“",
        "« https://www.example.com »",
        "\u{200b}https://www.example.com",
        "\u{feff}\"www.example.com\"",
        "\"\u{202a}www.example.com\u{202c}\"",
        "https://example.com/“title”",
    ]);
    assert_invalid(
        &["www.example.com”", "“www.example.com”.", "“example.com"],
        "invalid-character",
    );
}

#[test]
fn reads_hosts_files_and_defanged_values() {
    assert_example_com(&[
        "0.0.0.0\twww.example.com",
        "::1 www.example.com#comment",
        "fe80::1%lo0 www.example.com",
        "hxxps[://]www[.]example[.]com[:]8443/",
        "user[@]example[.]com",
    ]);
    run_etld("count", " # a.com\n#user@a.com\n0.0.0.0 0.0.0.0\n127.0.0.1 localhost\n")
        .assert_success_with_message(
            "",
            "omitted from 4 inputs: 2 commented out, 1 with a single label, 1 with an IP address",
        );
    run_etld("count --field 1", "#a.com\nb.com\n").assert_failure("1\tb.com\n", "line 1: ");
}

#[test]
fn wildcard_must_be_left_of_the_registrable_domain() {
    assert_example_com(&["*.*.example.com", "*://*.example.com/*", "a.*-prod.Example.com:443"]);
    run_etld("suffix", "edge-*.example.co.uk").assert_success("co.uk\n");
    assert_invalid(
        &["*example.com", "www.example.*", "https://*.co.uk/", "a*.github.io", "*"],
        "line 1: ",
    );
}

#[test]
fn file_name_as_an_argument_is_an_error() {
    let directory = TestDirectory::new();
    std::fs::create_dir(directory.path().join("logs")).unwrap();
    for name in ["access.log", "hosts", "logs/dns.gz", "./example.com"] {
        directory.write_file(name, "a.com\n");
        directory
            .run_etld(&format!("domain a.com {name}"))
            .assert_error("", "argument 2 is the name of a file");
    }
    directory.run_etld("domain missing.log").assert_success("missing.log\n");
}

#[test]
fn options_combine_for_every_command_and_layout() {
    let hosts = "a.user.github.io\nx.b.xn--55qx5d.cn\na.doesnotexist\n";
    let table = "host\tsubdomain\tdomain\tsuffix\trule\tsection\terror\n\
                 a.user.github.io\ta.user\tgithub.io\tio\tio\ticann\t\n\
                 x.b.公司.cn\tx\tb.公司.cn\t公司.cn\t公司.cn\ticann\t\n\
                 \t\t\t\t\t\tunknown-tld\n";
    for (command, expected) in [
        ("domain", "github.io\nb.公司.cn\n\n"),
        ("suffix", "io\n公司.cn\n\n"),
        ("suffix --field 1", "a.user.github.io,io\nx.b.xn--55qx5d.cn,公司.cn\na.doesnotexist,\n"),
        ("count", "1\tb.公司.cn\n1\tgithub.io\n"),
        ("count --field 1 --distinct", "1\tb.公司.cn\n1\tgithub.io\n"),
        ("parse", table),
        ("parse --field 1", table),
        ("filter --within github.io", "a.user.github.io\n"),
    ] {
        run_etld(&format!("{command} --list cases.dat --icann --unicode --strict"), hosts)
            .assert_failure(expected, "line 3: unknown-tld");
    }
    let directory = TestDirectory::new();
    directory.write_file("wildcard.dat", "*.рф\n");
    let output = directory.run_etld("parse --list wildcard.dat --unicode a.b.xn--p1ai");
    assert!(output.stdout.ends_with("a.b.рф\t\ta.b.рф\tb.рф\t*.рф\t\t\n"), "{output:?}");
}

#[test]
fn dns_type_needs_a_valid_registrable_domain() {
    run_etld(
        "domain --input-type dns",
        "My Printer._ipp._tcp.Example.com.\n*.bücher.de\nwww.exa$mple.com\n",
    )
    .assert_failure("example.com\nxn--bcher-kva.de\n\n", "line 3: invalid-character");
    run_etld("domain --input-type dns", b"\xff\0.example.com").assert_success("example.com\n");
    run_etld(
        "count --distinct --input-type dns",
        "a$1.x.a.com\nA$1.X.a.com.\na$2.x.a.com\nx.a.com\nX.a.com.\n",
    )
    .assert_success_with_message("3\ta.com\n", "2 with a repeated host");
    run_etld("count --distinct --input-type dns", b"x\xfe.a.com\nx\xff.a.com\n")
        .assert_success("2\ta.com\n");
}

#[test]
fn extra_rules_extend_the_list_of_every_command() {
    let directory = TestDirectory::new();
    directory.write_file("extra.dat", "apps.example.com\n");
    directory.write_file("malformed.dat", "com\na..b\n");
    for list in ["", "--list cases.dat"] {
        let run =
            |arguments| directory.run_etld(&format!("{arguments} {list} --extra-rules extra.dat"));
        run("domain x.a.apps.example.com x.a.co.uk")
            .assert_success("a.apps.example.com\na.co.uk\n");
        run("count --icann a.apps.example.com").assert_success("1\ta.apps.example.com\n");
        run("filter a.apps.example.com a.example.com --within example.com")
            .assert_success_with_message("a.example.com\n", "1 of 2 inputs did not match");
        run("check suffix apps.example.com").assert_success("yes\n");
    }
    directory
        .run_etld("list info --list extra.dat --extra-rules extra.dat")
        .assert_success("rules: 2\n");
    directory
        .run_etld("suffix a.com --extra-rules malformed.dat")
        .assert_error("", "line 2: `a..b`");
}
