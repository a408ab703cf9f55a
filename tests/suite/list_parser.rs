use psl_core::{ListFile, RuleChange, RuleKind, RuntimeList, Section};
use psl_tests::generate::format_sections;
use psl_tests::oracle::Oracle;
use psl_tests::properties::assert_every_node_matches_oracle;

use crate::{CASES_LIST, CASES_TEXT};

fn format_errors(file: impl AsRef<[u8]>) -> String {
    RuntimeList::from_bytes(file.as_ref()).unwrap_err().to_string()
}

#[test]
fn normalizes_bom_line_endings_case_and_comments() {
    let map_rules = |change: fn(&str) -> String| -> String {
        CASES_TEXT
            .lines()
            .map(
                |line| {
                    if line.starts_with("//") { format!("{line}\n") } else { change(line) + "\n" }
                },
            )
            .collect()
    };
    let clean: RuntimeList = CASES_TEXT.parse().unwrap();
    for text in [
        format!("\u{feff}{CASES_TEXT}"),
        CASES_TEXT.replace('\n', "\r\n"),
        CASES_TEXT.replace('\n', "\r"),
        CASES_TEXT.replace('\n', " \n\n\t\u{a0}"),
        CASES_TEXT.replace('\n', "\n\u{feff}"),
        CASES_TEXT.trim_end().into(),
        CASES_TEXT.to_uppercase(),
        CASES_TEXT.to_lowercase(),
        CASES_TEXT.replace("公司", "xn--55qx5d"),
        map_rules(|rule| format!("{rule}\n{}", rule.to_uppercase())),
        map_rules(|rule| format!("{rule}\tany remark")),
        map_rules(|rule| format!("{rule}//comment")),
    ] {
        let list: RuntimeList = text.parse().expect(&text);
        assert_eq!(list.info(), clean.info(), "{text}");
        assert_every_node_matches_oracle(&list, &Oracle::new(CASES_TEXT));
    }
}

#[test]
fn rules_outside_the_markers_are_private() {
    let list: RuntimeList =
        format!("before.com\n{}after.com", format_sections("com\n", "")).parse().unwrap();
    for name in ["before.com", "after.com"] {
        assert_eq!(list.parse(name).unwrap().rule().section(), Some(Section::Private));
    }
    assert_eq!((list.info().icann_rules(), list.info().private_rules()), (Some(1), Some(2)));
}

#[test]
fn rejects_a_list_truncated_after_any_line() {
    let ends = CASES_TEXT.trim_end().match_indices('\n');
    assert!(
        ends.map(|(end, _)| &CASES_TEXT[..end])
            .all(|prefix| prefix.parse::<RuntimeList>().is_err())
    );
}

#[test]
fn reports_errors_in_line_order_for_any_line_ending() {
    let expected = "line 1: `!a.b`: the exception has no wildcard rule to override\n\
                    line 3: `c.`: the name has an empty label\n\
                    line 4: `\u{fffd}`: the text is not UTF-8\n\
                    line 5: `a.1`: the host is an IP address or ends in a number, so it has no suffix";
    for end in [&b"\n"[..], b"\r\n", b"\r"] {
        assert_eq!(format_errors([&b"!a.b"[..], b"", b"c.", b"\xff", b"a.1"].join(end)), expected);
    }
}

#[test]
fn reports_the_first_100_errors_and_the_total() {
    let error = format!("!a.b\n{}", "*\n".repeat(250)).parse::<RuntimeList>().unwrap_err();
    assert_eq!((error.total(), error.faults().len()), (251, 100));
    assert_eq!((error.faults()[0].line(), error.faults()[0].text()), (Some(1), "!a.b"));
    assert!(error.to_string().ends_with("\n251 errors in total; the first 100 are shown"));
}

#[test]
fn list_error_escapes_control_characters() {
    assert!(
        format_errors("a\u{1b}[2J\u{9b}\u{202e}b")
            .starts_with(r"line 1: `a\u{1b}[2J\u{9b}\u{202e}b`")
    );
    let list: RuntimeList = "// VERSION: \u{1b}[2J\ncom".parse().unwrap();
    assert_eq!(list.info().version(), None);
}

#[test]
fn rejects_utf16_list() {
    assert_eq!(format_errors(b"\xff\xfec\0o\0m\0\n\0"), "the text is UTF-16; save it as UTF-8");
}

#[test]
fn accepts_16_mib_and_rejects_more() {
    let list = format!("com\n//{}", "x".repeat((16 << 20) - 6));
    assert_eq!(list.parse::<RuntimeList>().unwrap().info().rules(), 1);
    assert_eq!(format_errors(list + "\n"), "the list is larger than 16 MiB");
}

#[test]
fn a_rule_has_at_most_127_labels() {
    let build_name = |count: usize| vec!["a"; count].join(".");
    let list: RuntimeList = format!("*.{}", build_name(126)).parse().unwrap();
    assert_eq!(list.is_public_suffix(&build_name(127)), Ok(true));
    for rule in [build_name(128), format!("*.{}", build_name(127))] {
        assert!(format_errors(rule).contains("the name is longer than 253 bytes"));
    }
}

#[test]
fn rejects_a_file_that_is_only_an_http_reason_phrase() {
    for text in ["Not Found", "Forbidden\r\n", "\u{feff}bad gateway\n", "Not found.", "OK"] {
        assert!(format_errors(text).contains("HTTP status message"), "{text:?}");
    }
    for text in ["Not Found\ncom", "com generic", "forbidden // a private TLD"] {
        assert!(text.parse::<RuntimeList>().is_ok(), "{text:?}");
    }
}

#[test]
fn further_words_are_rules_if_each_is_a_rule_with_a_dot() {
    for (text, expected) in [
        ("a.com b.com\t*.C.com\nd.com", "a.com b.com *.c.com d.com"),
        ("com *.ck\u{a0}公司。cn// comment.txt", "com *.ck xn--55qx5d.cn"),
        ("a.com *.b.com\n!www.b.com", "a.com *.b.com !www.b.com"),
        ("a.com see b.com", "a.com"),
        ("a.com b.com net", "a.com"),
        ("a.com v1.2", "a.com"),
        ("a.com etc.", "a.com"),
        ("*.a.com !www.a.com", "*.a.com"),
        // A further word never conflicts with the rest of the list.
        ("*.ck www.ck\n!www.ck", "*.ck !www.ck"),
        (&format_sections("com a.com\n", "a.com\n"), "com a.com"),
    ] {
        let list = ListFile::parse(text.as_bytes()).expect(text);
        let rules: Vec<_> = list.rules().map(|rule| rule.to_string()).collect();
        assert_eq!(rules.join(" "), expected);
        assert_eq!(list.info().rules(), rules.len());
    }
}

#[test]
fn merge_omits_a_further_word_that_the_parser_skipped() {
    let source_text = format_sections("*.ck\n!www.ck\n", "a.com\n");
    let target_text = format!("{source_text}a.com www.ck b.com\n");
    let [source, target] =
        [&source_text, &target_text].map(|text| ListFile::parse(text.as_bytes()).unwrap());
    assert_eq!(target.merge_into(&source), source.to_vendored().map(|text| text + "\nb.com\n"));
}

#[test]
fn complete_list_rejects_prose() {
    for text in ["Rate limit exceeded\n", "Sorry\nPlease try again later.", "com generic"] {
        let error = RuntimeList::from_complete_list(text.as_bytes()).unwrap_err();
        assert!(error.to_string().contains("looks like prose"), "{text:?}");
        assert!(RuntimeList::from_bytes(text.as_bytes()).is_ok(), "{text:?}");
    }
    for text in [
        "com\nnet",
        "com // generic\nnet # generic",
        "uk country\nco.uk",
        "*.ck islands",
        &format_sections("com generic\n", ""),
    ] {
        assert!(RuntimeList::from_complete_list(text.as_bytes()).is_ok(), "{text:?}");
    }
}

#[test]
fn additional_rules_may_be_absent() {
    for text in ["", "// None yet.\n", &format_sections("", "")] {
        let rules = RuntimeList::from_additional_rules(text.as_bytes(), Section::Private).unwrap();
        let list = CASES_LIST.with_rules(rules);
        assert_eq!(list.info(), CASES_LIST.info());
        assert!(assert_every_node_matches_oracle(&list, &Oracle::new(CASES_TEXT)) > 0);
    }
}

#[test]
fn additional_rules_outside_the_markers_get_the_given_section() {
    let text = format_sections("a.com\n", "b.com\n") + "*.c.com\n!www.c.com\n";
    for (section, icann_count) in [(Section::Icann, 3), (Section::Private, 1)] {
        let rules = RuntimeList::from_additional_rules(text.as_bytes(), section).unwrap();
        let sections =
            ["a.com", "b.com", "x.c.com"].map(|name| rules.parse(name).unwrap().rule().section());
        assert_eq!(sections, [Section::Icann, Section::Private, section].map(Some));

        let list = CASES_LIST.with_rules(rules);
        let (info, base) = (list.info(), CASES_LIST.info());
        assert_eq!(info.icann_rules(), base.icann_rules().map(|count| count + icann_count));
        assert_eq!(info.wildcard_rules(), base.wildcard_rules() + 1);
        assert_eq!(info.exception_rules(), base.exception_rules() + 1);
    }
}

#[test]
fn strict_parser_reports_trailing_text_with_the_other_errors() {
    let error = ListFile::parse_strict(b"uk\t// ok\nco.uk github.io\na..b\n").unwrap_err();
    let lines: Vec<_> = error.faults().iter().map(|fault| (fault.line(), fault.text())).collect();
    assert_eq!(lines, [(Some(2), "co.uk github.io"), (Some(3), "a..b")]);
}

#[test]
fn list_file_yields_distinct_canonical_rules_in_order() {
    let text = format_sections("*.公司.CN\n!a.xn--55qx5d.cn\n*.xn--55qx5d.cn\n", "b.cn\n");
    let rules: Vec<_> = ListFile::parse(text.as_bytes()).unwrap().rules().collect();
    let texts: Vec<_> = rules.iter().map(ToString::to_string).collect();
    assert_eq!(texts, ["*.xn--55qx5d.cn", "!a.xn--55qx5d.cn", "b.cn"]);
    assert_eq!((rules[1].kind(), rules[1].name()), (RuleKind::Exception, "a.xn--55qx5d.cn"));
    assert_eq!(rules[2].section(), Some(Section::Private));
}

#[test]
fn diff_includes_custom_rules_unless_asked_not_to() {
    let upstream_text = format_sections("com\n", "");
    let custom_text = format!("{upstream_text}apps.com\n");
    let [upstream, custom] =
        [&upstream_text, &custom_text].map(|text| ListFile::parse(text.as_bytes()).unwrap());
    assert_eq!(custom.diff(&upstream), [RuleChange::Removed(custom.rules().last().unwrap())]);
    assert_eq!(custom.diff_without_custom_rules(&upstream), []);
    assert_eq!((custom.has_custom_rules(), upstream.has_custom_rules()), (true, false));
}
