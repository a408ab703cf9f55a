//! Syncs from a local file.

use psl_tests::generate::format_sections;

use super::{
    ONE_RULE_REPLACED, VENDORED, assert_target, build_upstream_list, create_target, sync_from_file,
};
use crate::support::TestDirectory;

const UP_TO_DATE: &str = "list.dat is up to date\n";
const STALE: &str = "list.dat is stale\n";

#[test]
fn writes_either_form() {
    let directory = TestDirectory::new();
    let source = build_upstream_list("1", "a.ac\n").replace('\n', "\r\n");
    sync_from_file(&directory, &source, "")
        .assert_success("wrote 4 rules to list.dat: 4 added, 0 removed\n");
    assert_target(&directory, VENDORED);
    for (options, expected) in [("--rules-only", "ac\nCom.ac\n公司.cn\na.ac\n"), ("", VENDORED)] {
        sync_from_file(&directory, &source, options)
            .assert_success("wrote 4 rules to list.dat: 0 added, 0 removed\n");
        assert_target(&directory, expected);
    }
}

#[test]
fn strips_byte_order_marks_from_rules() {
    let directory = create_target("\n");
    sync_from_file(&directory, "\n\u{feff}ac\nb.ac\u{feff}// joined\n", "--rules-only")
        .assert_success("wrote 2 rules to list.dat: 2 added, 0 removed\n");
    assert_target(&directory, "ac\nb.ac\n");
}

#[test]
fn does_not_write_if_the_rules_are_equal() {
    for target in [VENDORED.into(), format!("\u{feff}{}", VENDORED.replace('\n', "\r\n"))] {
        let directory = create_target(&target);
        for options in ["", "--check"] {
            sync_from_file(&directory, &build_upstream_list("2", "a.ac\n"), options)
                .assert_success(UP_TO_DATE);
        }
        assert_target(&directory, &target);
    }
}

#[test]
fn check_reports_changed_rules_sections_and_form() {
    let directory = create_target(VENDORED);
    let moved = format_sections("ac\nCom.ac\n公司.cn\na.ac\n", "");
    for source in [build_upstream_list("1", "b.ac\n"), moved] {
        sync_from_file(&directory, &source, "--check").assert_failure(STALE, "");
    }
    sync_from_file(&directory, VENDORED, "--check --rules-only").assert_failure(STALE, "");
    let output = directory
        .run_with_broken_pipe("list sync --from source.dat --to list.dat --check --rules-only");
    output.assert_failure("", "");
    assert_target(&directory, VENDORED);

    let directory = create_target(&build_upstream_list("1", "a.ac\n"));
    sync_from_file(&directory, VENDORED, "--check").assert_failure(STALE, "");
}

#[test]
fn keeps_custom_rules_and_their_comments() {
    let target = VENDORED
        .replace("// ===BEGIN ICANN", "// Above.\nabove.ac\n// ===BEGIN ICANN")
        .replace("// ===BEGIN PRIVATE", "between.ac\n// ===BEGIN PRIVATE")
        + "\n// Tenants.\n*.Apps.ac  // remark\nB.ac\n\n// Also upstream until now.\na.ac\n";
    let directory = create_target(&target);
    sync_from_file(&directory, VENDORED, "--check").assert_success(UP_TO_DATE);

    let source = build_upstream_list("1", "b.ac\n");
    sync_from_file(&directory, &source, "")
        .assert_success("wrote 8 rules to list.dat: 1 added, 1 removed\n");
    let expected = VENDORED.replace("\na.ac\n", "\nb.ac\n")
        + "\n// Above.\nabove.ac\n\nbetween.ac\n\n// Tenants.\n*.Apps.ac  // remark\n\n\
           // Also upstream until now.\na.ac\n";
    assert_target(&directory, &expected);
    sync_from_file(&directory, &source, "").assert_success(UP_TO_DATE);
}

#[test]
fn size_checks_ignore_custom_rules() {
    let custom_rules: String = (0..20).map(|index| format!("tenant{index}.ac\n")).collect();
    let directory = create_target(&format!("{VENDORED}{custom_rules}"));
    sync_from_file(&directory, &build_upstream_list("2", "b.ac\n"), "")
        .assert_success("removed\ta.ac\tprivate\nwrote 24 rules to list.dat: 1 added, 1 removed\n");
}

#[test]
fn fails_if_custom_rules_cannot_be_kept() {
    let target = VENDORED.replace("\na.ac\n", "\n*.a.ac\n") + "!www.a.ac\n";
    let directory = create_target(&target);
    sync_from_file(&directory, VENDORED, "").assert_error("", "`!www.a.ac`: the exception has no");
    sync_from_file(&directory, VENDORED, "--rules-only").assert_error("", "cannot preserve");
    assert_target(&directory, &target);
}

#[test]
fn rejects_an_older_source_unless_allowed() {
    let target = VENDORED.replace("VERSION: 1", "VERSION: 2026-12-23_14-22-00_UTC");
    let directory = create_target(&target);
    for version in ["2026-07-25_20-00-00_UTC", "2026-12-23_09-59-00_UTC"] {
        let source = build_upstream_list(version, "b.ac\n");
        sync_from_file(&directory, &source, "").assert_error("", "--allow-downgrade");
        sync_from_file(&directory, &source, "--check").assert_success(UP_TO_DATE);
        sync_from_file(&directory, &source, "--check --allow-downgrade").assert_failure(STALE, "");
    }
    assert_target(&directory, &target);
    sync_from_file(&directory, &build_upstream_list("2025", "b.ac\n"), "--allow-downgrade")
        .assert_success(ONE_RULE_REPLACED);
}

#[test]
fn rejects_a_source_that_may_be_damaged() {
    let directory = create_target(VENDORED);
    let unmarked = "ac\ncom.ac\n公司.cn\nb.ac\n";
    for (source, message) in [
        (build_upstream_list("2", "a..ac\n").as_str(), "empty label"),
        (build_upstream_list("2", "").as_str(), "3 rules, under 90% of the 4"),
        (unmarked, "no section markers"),
    ] {
        sync_from_file(&directory, source, "").assert_error("", message);
    }
    assert_target(&directory, VENDORED);
    sync_from_file(&directory, unmarked, "--rules-only").assert_success(ONE_RULE_REPLACED);
}

#[test]
fn rejects_a_target_that_is_not_a_copy_of_the_list() {
    for target in ["[package]\n", "buy milk\ncall home\n", "ac\nwww.a.com\nwww.b.com\n"] {
        let directory = create_target(target);
        for options in ["", "--rules-only"] {
            sync_from_file(&directory, VENDORED, options).assert_error("", "delete it first");
        }
        assert_target(&directory, target);
    }
}

#[test]
fn rejects_a_note_whose_first_words_are_rules() {
    let directory = create_target("buy milk\ncall home\n");
    sync_from_file(&directory, &build_upstream_list("1", "buy\ncall\n"), "")
        .assert_error("", "looks like prose");
    assert_target(&directory, "buy milk\ncall home\n");
}

#[test]
fn replaces_a_file_without_markers_only_if_the_source_has_90_percent_of_its_rules() {
    let rules: String = (0..9).map(|index| format!("r{index}.ac\n")).collect();
    let source = build_upstream_list("1", &rules);
    sync_from_file(&create_target(&format!("{rules}a.com\nb.com\n")), &source, "")
        .assert_error("", "only 9 of its 11 rules, under 90%");
    sync_from_file(&create_target(&format!("{rules}a.com\n")), &source, "")
        .assert_success("removed\ta.com\nwrote 12 rules to list.dat: 3 added, 1 removed\n");
}

#[test]
fn keeps_every_comment_outside_the_markers() {
    let target =
        format!("// First line.\n{VENDORED}// Last line.\nb.ac // Ours.\nc.ac b.ac // Two.\n")
            .replace("// ===BEGIN ICANN", "// Above.\n// Version: ours\n// ===BEGIN ICANN")
            .replace("// ===BEGIN PRIVATE", "// Between.\n// ===BEGIN PRIVATE");
    let directory = create_target(&target);
    let custom_text = "\n// First line.\n\n// Above.\n// Version: ours\n\n// Between.\n// Last line.\n\
                       // b.ac // Ours.\nc.ac // Two.\n";
    for (rules, output) in [
        ("a.ac\nb.ac\n", "wrote 6 rules to list.dat: 1 added, 0 removed\n"),
        ("a.ac\nb.ac\nd.ac\n", "wrote 7 rules to list.dat: 1 added, 0 removed\n"),
    ] {
        sync_from_file(&directory, &build_upstream_list("1", rules), "").assert_success(output);
        assert_target(
            &directory,
            &(VENDORED.replace("\na.ac\n", &format!("\n{rules}")) + custom_text),
        );
    }
}

#[test]
fn keeps_the_comments_of_a_file_without_markers_or_fails() {
    let target = "// Ours.\n// ac\nac\ncom.ac for companies\n";
    let (directory, source) = (create_target(target), build_upstream_list("1", "a.ac\n"));
    sync_from_file(&directory, &source, "--rules-only").assert_error("", "own comments");
    assert_target(&directory, target);
    sync_from_file(&directory, &source, "")
        .assert_success("wrote 4 rules to list.dat: 2 added, 0 removed\n");
    assert_target(&directory, &format!("{VENDORED}\n// Ours.\n// com.ac for companies\n"));
}

#[test]
fn punycode_converts_upstream_and_custom_rules() {
    let directory = create_target(&format!("{VENDORED}*.bücher.ac // Bücher\n"));
    sync_from_file(&directory, VENDORED, "--check --punycode").assert_failure(STALE, "");
    sync_from_file(&directory, VENDORED, "--punycode")
        .assert_success("wrote 5 rules to list.dat: 0 added, 0 removed\n");
    let expected = VENDORED.replace("公司", "xn--55qx5d") + "\n*.xn--bcher-kva.ac // Bücher\n";
    assert_target(&directory, &expected);
    sync_from_file(&directory, VENDORED, "--punycode").assert_success(UP_TO_DATE);

    let directory = TestDirectory::new();
    sync_from_file(&directory, VENDORED, "--punycode --rules-only")
        .assert_success("wrote 4 rules to list.dat: 4 added, 0 removed\n");
    assert_target(&directory, "ac\nCom.ac\nxn--55qx5d.cn\na.ac\n");
}

#[test]
fn replaces_the_file_instead_of_writing_into_it() {
    let directory = create_target(VENDORED);
    let path = directory.path();
    std::fs::hard_link(path.join("list.dat"), path.join("old.dat")).unwrap();
    sync_from_file(&directory, &build_upstream_list("2", "b.ac\n"), "")
        .assert_success(ONE_RULE_REPLACED);
    assert_eq!(directory.read_file("old.dat"), VENDORED);
}

#[cfg(unix)]
#[test]
fn write_error_preserves_the_target() {
    let directory = create_target(VENDORED);
    let rules: String = (0..1000).map(|index| format!("r{index}.ac\n")).collect();
    directory.write_file("source.dat", build_upstream_list("2", &rules));
    directory
        .run_script("trap '' XFSZ; ulimit -f 1; etld list sync --from source.dat --to list.dat")
        .assert_error("", "cannot write list.dat");
    assert_target(&directory, VENDORED);
}

#[cfg(unix)]
#[test]
fn keeps_a_symbolic_link_and_the_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let directory = TestDirectory::new();
    let real_path = directory.path().join("real.dat");
    directory.write_file("real.dat", "ac\n");
    std::fs::set_permissions(&real_path, PermissionsExt::from_mode(0o640)).unwrap();
    symlink(&real_path, directory.path().join("list.dat")).unwrap();
    sync_from_file(&directory, VENDORED, "")
        .assert_success("wrote 4 rules to list.dat: 3 added, 0 removed\n");
    assert_eq!(directory.read_file("real.dat"), VENDORED);
    assert_eq!(real_path.metadata().unwrap().permissions().mode() & 0o777, 0o640);

    std::fs::remove_file(&real_path).unwrap();
    sync_from_file(&directory, VENDORED, "").assert_error("", "not a regular file");
}

#[cfg(unix)]
#[test]
#[ignore = "needs root"]
fn keeps_the_owner() {
    use std::os::unix::fs::{MetadataExt, chown};
    let directory = create_target(VENDORED);
    let path = directory.path().join("list.dat");
    chown(&path, Some(1234), Some(5678)).unwrap();
    sync_from_file(&directory, &build_upstream_list("2", "b.ac\n"), "")
        .assert_success(ONE_RULE_REPLACED);
    let metadata = path.metadata().unwrap();
    assert_eq!((metadata.uid(), metadata.gid()), (1234, 5678));
}

#[test]
fn pinned_list_is_in_vendored_form_and_in_punycode() {
    let text = psl_tests::PINNED_TEXT;
    assert!(text.is_ascii());
    assert!(psl_core::ListFile::parse(text.as_bytes()).unwrap().to_vendored().unwrap() == text);
}

#[test]
#[ignore = "needs ../shared"]
fn rules_only_equals_mongodbs_file() {
    let read_vector = |path| std::fs::read_to_string(psl_tests::get_shared_path(path)).unwrap();
    let (directory, expected) = (TestDirectory::new(), read_vector("vectors/mongodb-list.dat"));
    let count = expected.lines().count();
    sync_from_file(&directory, &read_vector("vectors/upstream-2026-07-25.dat"), "--rules-only")
        .assert_success(&format!("wrote {count} rules to list.dat: {count} added, 0 removed\n"));
    assert!(directory.read_file("list.dat") == expected);
}
