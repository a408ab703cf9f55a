//! `domain`, `suffix`, `parse` and `count` over arguments and lines.

use psl_tests::cases::{EXTRACT, parse_json_lines};

use crate::support::{TestDirectory, run_etld};

#[test]
fn prints_one_line_per_input() {
    let input = "www.example.co.uk\n\n192.0.2.1\nco.uk\nhttps://user.github.io/a\n";
    run_etld("domain --list cases.dat", input)
        .assert_success("example.co.uk\n\n\n\nuser.github.io\n");
    run_etld("suffix --list cases.dat", input).assert_success("co.uk\n\n\nco.uk\ngithub.io\n");
    run_etld("suffix --list cases.dat --icann", input).assert_success("co.uk\n\n\nco.uk\nio\n");
    run_etld("domain www.example.co.uk a..com", "")
        .assert_failure("example.co.uk\n\n", "argument 2: empty-label");
    run_etld("domain", "").assert_success("");
    run_etld("domain -", "www.a.com").assert_success("a.com\n");
}

#[test]
fn normalizes_bom_and_line_endings() {
    let clean = "a.bücher.de\nhttps://b.example.org/x\n";
    let encode_utf16 = |to_bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{clean}").encode_utf16().flat_map(to_bytes).collect()
    };
    for input in [
        clean.replace('\n', "\r\n").into_bytes(),
        clean.replace('\n', "\r").into(),
        clean.replace('\n', "\r\r\n").into(),
        clean.trim_end().into(),
        format!("\u{feff}{clean}").into(),
        clean.lines().map(|line| format!(" \t{line}\u{a0} \n")).collect::<String>().into(),
        clean.lines().map(|line| format!("\"{line}\"\r\n")).collect::<String>().into(),
        encode_utf16(u16::to_le_bytes),
        encode_utf16(u16::to_be_bytes),
    ] {
        run_etld("domain", input).assert_success("xn--bcher-kva.de\nexample.org\n");
    }
}

#[test]
fn invalid_line_is_skipped_and_not_echoed() {
    let too_long = format!("https://example.com/{}", "a".repeat(4 << 20));
    for (line, message) in [
        (&b"me:hunter2@a..com"[..], "line 2: empty-label"),
        (b"b\xfccher.de", "line 2: invalid-utf8"),
        (b"a\x1b[2J.com", "line 2: "),
        (b"a.com\rb.com", "line 2: invalid-character"),
        (b"https://example.com\t200", "for columns, use --field"),
        ("https://bücher.münchen.de\t200".as_bytes(), "for columns, use --field"),
        (b"https://a.com/x\rhttps://b.com/y", "line 2: invalid-character"),
        (too_long.as_bytes(), "line 2: input-too-long"),
    ] {
        let output = run_etld("domain", [b"a.com\n", line, b"\nb.com\n"].concat());
        output.assert_failure("a.com\n\nb.com\n", message);
        let line = String::from_utf8_lossy(line);
        let mut words = line.split(['/', ':', '@', '\t', '\r']).filter(|word| word.len() > 4);
        assert!(words.all(|word| !output.stderr.contains(word)), "{output:?}");
    }
    run_etld("domain", too_long.repeat(2)).assert_failure("\n", "line 1: input-too-long");
    run_etld("domain", format!("{}\r\n", &too_long[..4 << 20])).assert_success("example.com\n");
    run_etld("domain", b"https://example.com/\xfc\t200\n").assert_success("example.com\n");
}

#[test]
fn reports_the_first_20_errors_and_then_the_total() {
    let output = run_etld("domain", "a..com\n".repeat(25));
    output.assert_failure(&"\n".repeat(25), "25 invalid inputs");
    assert_eq!(output.stderr.lines().count(), 21);
}

#[test]
fn strict_rejects_an_unknown_tld() {
    run_etld("domain --strict shop.za a.doesnotexist", "")
        .assert_failure("shop.za\n\n", "argument 2: unknown-tld");
}

#[test]
fn unicode_is_printed_only_where_it_converts_back() {
    let input = "a.xn--bcher-kva.de\nxn--example-.com\nxn--a.xn--p1ai\n1a.xn--4dbrk0ce\n";
    run_etld("domain --unicode", input)
        .assert_success("bücher.de\nxn--example-.com\nxn--a.xn--p1ai\n1a.xn--4dbrk0ce\n");
}

#[test]
fn usage_error_or_unreadable_file_is_status_2() {
    let directory = TestDirectory::new();
    directory.write_file("plain.dat", "com\n");
    directory.write_file("malformed.dat", "com\na..b\n");
    directory
        .run_etld("domain --list plain.dat --icann a.com")
        .assert_error("", "needs a list with sections");
    directory
        .run_etld("domain --list malformed.dat a.com")
        .assert_error("", "malformed.dat is not a valid list:\nline 2: `a..b`");
    directory.run_etld("domain --input missing.txt").assert_error("", "cannot read missing.txt");
    let output = directory.run_etld("domain --\u{1b}[2J\u{9b}");
    assert!(output.status == 2 && !output.stderr.contains(['\u{1b}', '\u{9b}']), "{output:?}");
}

#[test]
fn parse_prints_the_extract_cases_as_json() {
    let mut cases = parse_json_lines(EXTRACT);
    let input: String =
        cases.iter().map(|case| format!("{}\n", case["input"].as_str().unwrap())).collect();
    let objects = parse_json_lines(&run_etld("parse --format json --list cases.dat", input).stdout);
    assert_eq!(objects.len(), cases.len());
    for (object, case) in objects.iter().zip(&mut cases) {
        for key in ["input", "host", "subdomain", "domain", "suffix", "rule", "section", "error"] {
            assert_eq!(object.get(key), Some(&case[key].take()), "{object}");
        }
    }
}

#[test]
fn parse_prints_tsv_to_a_pipe_and_no_control_character_in_any_format() {
    let input = "a.b.公司.cn\nwww.ck\n\n";
    let tsv = "host\tsubdomain\tdomain\tsuffix\trule\tsection\terror\n\
               a.b.公司.cn\ta\tb.公司.cn\t公司.cn\t公司.cn\ticann\t\n\
               www.ck\t\twww.ck\tck\t!www.ck\ticann\t\n\t\t\t\t\t\tempty\n";
    run_etld("parse --unicode --list cases.dat", input).assert_success(tsv);
    for format in ["table", "tsv", "json"] {
        let out = run_etld(
            &format!("parse --format {format}"),
            "https://a.com/\x1b\x7f\u{9b}\u{202e}\n\x1b[2J\n",
        )
        .stdout;
        assert!(
            out.contains("a.com") && !out.contains(['\x1b', '\x7f', '\u{9b}', '\u{202e}']),
            "{out}"
        );
    }
}

#[test]
fn count_ranks_by_count_and_then_name_and_its_totals_reconcile() {
    let input = "b.com\nx.a.com\nco.uk\nz.org\nwww.Z.org\n\n::1\na..b\n";
    let totals = "omitted from 8 inputs: 1 blank, 1 with an IP address, 1 invalid";
    run_etld("count", input).assert_failure("2\tz.org\n1\ta.com\n1\tb.com\n1\tco.uk\n", totals);
    run_etld("count --top 2", input).assert_failure("2\tz.org\n1\ta.com\n", "2 beyond --top");
}

#[test]
fn count_formats_and_distinct_hosts() {
    let input = "a.b.com\nA.b.com.\nc.b.com\n-x.com\n";
    run_etld("count --format csv", input).assert_success("count,domain\n3,b.com\n1,'-x.com\n");
    run_etld("count --format json --distinct --top 1", input).assert_success_with_message(
        "{\"count\":2,\"domain\":\"b.com\"}\n",
        "omitted from 4 inputs: 1 beyond --top, 1 with a repeated host",
    );
}

#[test]
fn tsv_has_no_formula() {
    run_etld("count", "-x.com").assert_success("1\t'-x.com\n");
    let output = run_etld("parse", "-a.-x.com").stdout;
    assert!(output.ends_with("\n'-a.-x.com\t'-a\t'-x.com\tcom\tcom\ticann\t\n"), "{output}");
}

#[test]
fn json_input_reads_back_unchanged() {
    let url = "https://a.com/é\"\\\u{202e}\u{e0001}";
    let objects = parse_json_lines(&run_etld("parse --format json", url).stdout);
    assert_eq!(objects[0]["input"], url);
}

#[test]
fn prints_version_help_and_completions() {
    assert!(
        run_etld("--version", "")
            .stdout
            .contains(psl_core::PINNED.info().date().unwrap_or("an unknown date"))
    );
    assert!(run_etld("count --help", "").stdout.contains("Examples:"));
    assert!(run_etld("completions zsh", "").stdout.contains("same-site"));
}

#[test]
#[ignore = "needs ../shared"]
fn domain_matches_the_oracle_on_real_hosts() {
    let hosts =
        std::fs::read_to_string(psl_tests::get_shared_path("corpora/hosts-dns.txt")).unwrap();
    let oracle = &*psl_tests::PINNED_ORACLE;
    let get_expected_domain = |host| {
        Some(oracle.lookup(&psl_tests::names::canonicalize_host(host).ok()?).domain?.to_owned())
    };
    assert!(
        run_etld("domain", &hosts)
            .stdout
            .lines()
            .eq(hosts.lines().map(|host| get_expected_domain(host).unwrap_or_default()))
    );
}
