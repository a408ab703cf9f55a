//! `list sync`. No test uses the default URL, or any host but loopback.

mod download;
mod files;
// Other systems do not read their trusted certificates from `SSL_CERT_FILE`.
#[cfg(target_os = "linux")]
mod https;
mod server;

use psl_tests::generate::format_sections;

use crate::support::{CommandOutput, TestDirectory};

/// The vendored form of `build_upstream_list("1", "a.ac\n")`.
const VENDORED: &str = "// Licence,\n// continued.\n\n// VERSION: 1\n// COMMIT: abc\n\n\
    // ===BEGIN ICANN DOMAINS===\nac\nCom.ac\n公司.cn\n// ===END ICANN DOMAINS===\n\n\
    // ===BEGIN PRIVATE DOMAINS===\na.ac\n// ===END PRIVATE DOMAINS===\n";

/// The output of a sync that replaces the private rule of [`VENDORED`].
const ONE_RULE_REPLACED: &str =
    "removed\ta.ac\tprivate\nwrote 4 rules to list.dat: 1 added, 1 removed\n";

fn build_upstream_list(version: &str, private_rules: &str) -> String {
    let sections = format_sections("\n// ac\nac\nCom.ac  // remark\n公司.cn\n", private_rules);
    format!(
        "// Licence,\n// continued.\n\n// Advice.\n\n// VERSION: {version}\n// COMMIT: abc\n\n{sections}"
    )
}

/// Creates a directory whose `list.dat` contains `text`.
fn create_target(text: &str) -> TestDirectory {
    let directory = TestDirectory::new();
    directory.write_file("list.dat", text);
    directory
}

fn sync_from_file(directory: &TestDirectory, source: &str, options: &str) -> CommandOutput {
    directory.write_file("source.dat", source);
    directory.run_etld(&format!("list sync --from source.dat --to list.dat {options}"))
}

/// Asserts that `list.dat` contains `expected`, and that no temporary file remains.
#[track_caller]
fn assert_target(directory: &TestDirectory, expected: &str) {
    assert_eq!(directory.read_file("list.dat"), expected);
    for entry in directory.path().read_dir().unwrap() {
        let name = entry.unwrap().file_name();
        assert!(!name.to_string_lossy().starts_with('.'), "{name:?} remains");
    }
}
