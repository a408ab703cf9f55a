//! Tests that call the compiler on programs that use `psl!`.

mod consumer;

use std::fs;
use std::path::{Path, PathBuf};

/// Creates the `lists/` directory of the cases, which is beside the manifest that trybuild writes for them.
fn create_lists_directory() -> PathBuf {
    let temp_directory = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let target = temp_directory
        .ancestors()
        .filter(|directory| directory.join("CACHEDIR.TAG").exists())
        .last();
    let directory =
        target.unwrap_or(&temp_directory.join("..")).join("tests/trybuild/psl-tests/lists");
    fs::create_dir_all(&directory).unwrap();
    directory
}

#[test]
fn invalid_lists_give_one_diagnostic_and_valid_lists_compile() {
    let directory = create_lists_directory();
    for list in fs::read_dir("compile/lists").unwrap().map(Result::unwrap) {
        fs::copy(list.path(), directory.join(list.file_name())).unwrap();
    }
    let wide = (0..2_100).map(|number| format!("{number}-customer.com\n*.{number}.a.b.net\n"));
    fs::write(directory.join("wide.dat"), wide.collect::<String>()).unwrap();
    let large = (0..16_500).map(|number| match number % 100 {
        0 => format!("a.{number}.org\n"),
        _ => format!("{number}.org\n"),
    });
    fs::write(directory.join("large.dat"), large.collect::<String>()).unwrap();

    let cases = trybuild::TestCases::new();
    cases.compile_fail("compile/ui/*.rs");
    cases.pass("compile/pass/*.rs");
}

#[test]
#[ignore = "needs ../shared"]
fn mongodbs_rules_only_list_compiles_and_passes_its_prose_tests() {
    let list = fs::read(psl_tests::get_shared_path("vectors/mongodb-list.dat")).unwrap();
    fs::write(create_lists_directory().join("mongodb-list.dat"), list).unwrap();
    trybuild::TestCases::new().pass("compile/shared/mongodb_list.rs");
}
