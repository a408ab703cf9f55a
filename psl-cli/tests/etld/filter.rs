//! `etld filter`.

use crate::support::{TestDirectory, run_etld};

#[test]
fn agrees_with_is_within() {
    let list: psl_core::RuntimeList =
        std::fs::read_to_string(psl_tests::cases::LIST_FILE).unwrap().parse().unwrap();
    let entries =
        ["b.example.com", "a.a.example.com", "amazonaws.com", "a.github.io", "www.ck", "bücher.de"];
    let mut hosts: Vec<String> = [
        "example.com",
        "amazonaws.com",
        "s3.amazonaws.com",
        "github.io",
        "ck",
        "www.ck",
        "xn--bcher-kva.de",
    ]
    .map(String::from)
    .into();
    for _ in 0..3 {
        let subdomains = hosts
            .iter()
            .flat_map(|host| ["a.", "B.", "not"].map(|prefix| format!("{prefix}{host}")));
        hosts.extend(subdomains.collect::<Vec<_>>());
    }
    let is_within = |host: &str| {
        entries.iter().any(|entry| list.parse(host).unwrap().is_within(&list.parse(entry).unwrap()))
    };
    for (option, expected_match) in [("", true), ("--invert", false)] {
        let expected: String = hosts
            .iter()
            .filter(|host| is_within(host) == expected_match)
            .map(|host| format!("{host}\n"))
            .collect();
        run_etld(
            &format!("filter --list cases.dat {option} --within {}", entries.join(" ")),
            hosts.join("\n"),
        )
        .assert_success_with_message(&expected, "have another owner");
    }
}

#[test]
fn invalid_lines_and_comments_are_never_printed() {
    let input = "# a.com\nx.a.com\r\n192.0.2.1\nx..a.com\n\nb.com\n";
    run_etld("filter --within a.com", input).assert_failure("x.a.com\r\n", "line 4: empty-label");
    run_etld("filter --within a.com --invert", input)
        .assert_failure("192.0.2.1\n\nb.com\n", "line 4: empty-label");
}

#[test]
fn prints_records_and_arguments_unchanged() {
    let matching = "\u{feff}\"id\",url\r\n\"1\n\", a.com ,\r\n";
    run_etld("filter --within a.com --field url", format!("{matching}2,b.com\r\n"))
        .assert_success(matching);
    run_etld("filter x.a.com b.com --within a.com", "").assert_success("x.a.com\n");
}

#[test]
fn entry_must_be_a_name_below_a_public_suffix() {
    let directory = TestDirectory::new();
    directory.write_file("good.txt", "\u{feff}# feed\r\n\r\n*.A.com  # ours\r\nb[.]com\r\n");
    directory
        .run_etld("filter x.a.com b.com c.com --within-file good.txt")
        .assert_success("x.a.com\nb.com\n");
    for entry in
        ["https://a.com/", "a.com##.advert", "999.1.1.1", "co.uk", "*.github.io", "localhost"]
    {
        directory
            .run_etld(&format!("filter --within a.com {entry}"))
            .assert_error("", "entry 2 of --within");
        directory.write_file("bad.txt", format!("a.com\n{entry}\nb.com\n"));
        directory.run_etld("filter --within-file bad.txt").assert_error("", "bad.txt: line 2");
    }
    directory.write_file("empty.txt", "# none\n");
    directory.run_etld("filter --within-file empty.txt").assert_error("", "no entries");
    directory.run_etld("filter --within-file -").assert_error("", "standard input");
    directory
        .run_etld("filter --within a.com --under b.com")
        .assert_error("", "cannot be used with");
    directory.run_etld("filter --under good.txt").assert_error("", "pass it to --under-file");
    directory.run_etld("filter").assert_error("", "--within");
}
