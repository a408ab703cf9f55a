//! The cost of `psl!` in a user's crate.

use std::fmt::Write;
use std::path::Path;

use psl_benches::Result;
use psl_tests::PINNED_TEXT;

use crate::programs::{Program, format_psl_core_dependency};

/// A table for the pinned list and, unless `is_quick`, for a list ten times as long.
pub fn measure_builds(directory: &Path, is_quick: bool) -> Result<String> {
    let program = Program::create(
        directory,
        &format_psl_core_dependency(false),
        "const LIST: psl_core::List = psl_core::psl!(\"list.dat\");",
        "LIST.split_host(&host).unwrap().suffix()",
    )?;
    program.write_file("list.dat", "com")?;
    program.build("release")?;
    let mut table =
        String::from("| rules given to `psl!` | release build | peak memory |\n|--:|--:|--:|\n");
    for &copy_count in if is_quick { &[1][..] } else { &[1, 10] } {
        let list = multiply_rules(copy_count);
        program.write_file("list.dat", &list)?;
        let cost = program.rebuild("release", Some("program"))?;
        program.measure_kilobytes("co.uk")?;
        let rule_count = list.lines().count();
        writeln!(
            table,
            "| {rule_count} | {:.1} s | {:.0} MB |",
            cost.seconds, cost.peak_megabytes
        )?;
    }
    Ok(table)
}

/// The pinned rules, `copy_count` times. Each copy changes the leftmost label of a rule, so wide nodes
/// get wider and few subtrees of two copies can share code.
fn multiply_rules(copy_count: usize) -> String {
    let mut list = String::new();
    for rule in PINNED_TEXT.lines().filter(|line| !line.is_empty() && !line.starts_with("//")) {
        let _ = writeln!(list, "{rule}");
        let (prefix, name) = rule.split_at(if rule.starts_with("*.") { 2 } else { 0 });
        if name.starts_with(|first: char| first.is_ascii_alphanumeric()) {
            for copy in 1..copy_count {
                let _ = writeln!(list, "{prefix}c{copy}{name}");
            }
        }
    }
    list
}
