//! `etld list lint`.

use std::path::Path;

use anyhow::Result;
use psl_core::{Escaped, ListFile};

use super::format::format_rule_count;
use crate::exit::ExitStatus;
use crate::list_io::file;
use crate::output::stdout::print_result;

pub fn lint_list(path: &Path) -> Result<ExitStatus> {
    let bytes = file::read_bytes(path)?;
    let (report, status) = match ListFile::parse_strict(&bytes) {
        Ok(list) => (format!("no errors in {}", format_rule_count(&list)), ExitStatus::Success),
        Err(error) => (error.to_string(), ExitStatus::Failure),
    };
    let name = path.to_string_lossy();
    print_result(
        &report.lines().map(|line| format!("{}: {line}\n", Escaped(&name))).collect::<String>(),
    )?;
    Ok(status)
}
