//! `list info`, `lint` and `diff`.

use psl_tests::generate::format_sections;

use crate::support::TestDirectory;

#[test]
fn info_prints_the_version_and_rule_counts() {
    let directory = TestDirectory::new();
    directory.write_file(
        "a.dat",
        format!(
            "// VERSION: 2026-01-02_03\n// COMMIT: abc\n{}",
            format_sections("a\nb\n", "c.a\n")
        ),
    );
    directory.write_file("b.dat", "a\n");
    let expected =
        "version: 2026-01-02_03\ndate: 2026-01-02\ncommit: abc\nrules: 3\nicann: 2\nprivate: 1\n";
    directory.run_etld("list info --list a.dat").assert_success(expected);
    directory.run_etld("list info --list b.dat").assert_success("rules: 1\n");
    assert!(
        directory
            .run_etld("list info")
            .stdout
            .contains(&format!("rules: {}\n", psl_core::PINNED.info().rules()))
    );
}

#[test]
fn lint_prints_each_invalid_line() {
    let directory = TestDirectory::new();
    directory.write_file("good.dat", "com\n");
    directory.write_file("bad.dat", "*\ncom\na..b\n");
    directory.run_etld("list lint good.dat").assert_success("good.dat: no errors in 1 rule\n");
    let errors = "bad.dat: line 1: `*`: a name must follow `*.` or `!`\nbad.dat: line 3: `a..b`: the name has an empty label\n";
    directory.run_etld("list lint bad.dat").assert_failure(errors, "");
    directory.run_etld("list lint missing.dat").assert_error("", "cannot read missing.dat");
}

#[test]
fn lint_reports_text_after_a_rule_unless_it_is_a_comment() {
    let directory = TestDirectory::new();
    directory.write_file("two.dat", "uk // remark\nco.uk github.io\nio remark\n");
    directory.run_etld("list lint two.dat").assert_failure(
        "two.dat: line 2: `co.uk github.io`: the line has several rules, and other parsers read only \
         the first; write one rule per line\n\
         two.dat: line 3: `io remark`: the text after the rule is ignored; write one rule per line, \
         and `//` before a comment\n",
        "",
    );
    directory.run_etld("list info --list two.dat").assert_success("rules: 4\n");
}

#[test]
fn prose_is_not_a_list_but_an_additional_rule_may_have_a_remark() {
    let directory = TestDirectory::new();
    directory.write_file("a.dat", "corp our intranet\n");
    directory.run_etld("domain --list a.dat a.b.co.uk").assert_error("", "looks like prose");
    directory.run_etld("domain --extra-rules a.dat a.b.corp").assert_success("b.corp\n");
}

fn create_diff_fixture() -> TestDirectory {
    let directory = TestDirectory::new();
    directory.write_file("old.dat", format_sections("com\nmoves.com\nрф\n", "gone.com\n"));
    directory.write_file(
        "new.dat",
        format_sections("COM\nxn--p1ai\n", "moves.com\n*.apps.com\npages.com\n"),
    );
    directory
}

#[test]
fn diff_prints_rules_added_moved_and_removed() {
    let directory = create_diff_fixture();
    let changes = "added\t*.apps.com\tprivate\nadded\tpages.com\tprivate\n\
                   moved\tmoves.com\ticann -> private\nremoved\tgone.com\tprivate\n";
    directory.run_etld("list diff old.dat new.dat").assert_failure(changes, "");
    directory.write_file("plain.dat", "com\nmoves.com\nрф\ngone.com\n");
    directory.run_etld("list diff old.dat plain.dat").assert_success("");
}

#[test]
fn diff_prints_the_hosts_whose_domain_changes() {
    let directory = create_diff_fixture();
    directory.write_file(
        "hosts.txt",
        "www.example.com\nhttps://a.gone.com/\n\n*.apps.com\n*.pages.com\n",
    );
    let changes = "a.gone.com\ta.gone.com -> gone.com\trule gone.com -> com\n\
                   *.apps.com\tapps.com -> (none)\trule com -> *.apps.com\n\
                   pages.com\tpages.com -> (none)\trule com -> pages.com\n\
                   *.pages.com\tpages.com -> *.pages.com\trule com -> pages.com\n";
    directory.run_etld("list diff old.dat new.dat --hosts hosts.txt").assert_failure(changes, "");
    directory.run_etld("list diff old.dat old.dat --hosts hosts.txt").assert_success("");
    directory.write_file("hosts.txt", "a..com\n");
    directory
        .run_etld("list diff old.dat new.dat --hosts hosts.txt")
        .assert_failure("", "line 1: empty-label");
}

#[test]
fn broken_pipe_keeps_a_negative_result() {
    let directory = create_diff_fixture();
    directory.write_file("bad.dat", "*\n");
    directory.write_file("hosts.txt", "a.gone.com\n");
    for arguments in
        ["lint bad.dat", "diff old.dat new.dat", "diff old.dat new.dat --hosts hosts.txt"]
    {
        directory.run_with_broken_pipe(&format!("list {arguments}")).assert_failure("", "");
    }
}
