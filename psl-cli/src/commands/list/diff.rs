//! `etld list diff`.

use std::path::Path;

use anyhow::Result;
use psl_analytics::{Options, Record};
use psl_core::{Domain, RuntimeList};

use super::format::format_rule_change;
use crate::exit::ExitStatus;
use crate::input::error::RowError;
use crate::input::options::InputOptions;
use crate::input::row::Row;
use crate::list_io::file;
use crate::output::lines::LineWriter;
use crate::output::stdout::{is_broken_pipe, print_result};
use crate::pipeline::Pipeline;
use crate::pipeline::worker::{RowOutput, RowProcessor};

/// The label that replaces `*` when `*.name` is looked up. No list is expected to have a rule for it.
const ANY_LABEL: &str = "_";

pub fn print_diff(old: &Path, new: &Path, hosts: Option<&Path>) -> Result<ExitStatus> {
    if let Some(hosts) = hosts {
        return diff_hosts(file::load_list(old)?, file::load_list(new)?, hosts);
    }
    let (old_bytes, new_bytes) = (file::read_bytes(old)?, file::read_bytes(new)?);
    let old = file::parse_list(&old_bytes, old.display())?;
    let changes = old.diff(&file::parse_list(&new_bytes, new.display())?);
    print_result(&changes.iter().map(format_rule_change).collect::<String>())?;
    Ok(ExitStatus::from_success(changes.is_empty()))
}

fn diff_hosts(old: RuntimeList, new: RuntimeList, hosts: &Path) -> Result<ExitStatus> {
    let input = InputOptions::Files { paths: vec![hosts.into()], columns: None };
    let pipeline = Pipeline::new(input, old.clone(), Options::default())?;
    match pipeline.stream_rows(ChangePrinter { old, new }, LineWriter::default()) {
        Ok((_, report)) if report.counts.with_result == 0 => Ok(report.status),
        Err(error) if !is_broken_pipe(&error) => Err(error),
        // Only changes are written, so a broken pipe also implies a difference.
        _ => Ok(ExitStatus::Failure),
    }
}

/// Prints the hosts whose registrable domain differs between `old` and `new`.
#[derive(Clone)]
struct ChangePrinter {
    old: RuntimeList,
    new: RuntimeList,
}

impl RowProcessor for ChangePrinter {
    fn process_row(
        &mut self,
        row: &Row,
        record: &Record,
        output: &mut RowOutput,
    ) -> Result<bool, RowError> {
        let Record::Host(host) = record else { return Ok(false) };
        let host = host.domain().as_str();
        // The extractor drops the `*` of `*.name`, and any quotes or padding before it.
        let is_wildcard =
            row.value.iter().find(|&&byte| byte == b'*' || byte.is_ascii_alphanumeric())
                == Some(&b'*');
        let subdomain = is_wildcard.then(|| format!("{ANY_LABEL}.{host}"));
        let mut is_changed = false;
        for (name, wildcard_parent) in [(Some(host), None), (subdomain.as_deref(), Some(host))] {
            if let Some((Ok(before), Ok(after))) =
                name.map(|name| (self.old.parse(name), self.new.parse(name)))
                && before.registrable_domain() != after.registrable_domain()
            {
                is_changed = true;
                output.buffer.bytes.extend(format_change(&before, &after, wildcard_parent).bytes());
            }
        }
        Ok(is_changed)
    }
}

/// Formats the name, its old and new domain, and its old and new rule.
fn format_change(before: &Domain, after: &Domain, wildcard_parent: Option<&str>) -> String {
    let format_name = |name: Option<&str>| match (name, wildcard_parent) {
        (Some(name), Some(parent)) if name == before.as_str() => format!("*.{parent}"),
        _ => name.unwrap_or("(none)").into(),
    };
    let [name, old, new] =
        [Some(before.as_str()), before.registrable_domain(), after.registrable_domain()]
            .map(format_name);
    format!("{name}\t{old} -> {new}\trule {} -> {}\n", before.rule(), after.rule())
}
