//! `etld filter`.

use std::fs::File;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use psl_analytics::{
    EntryError, Extractor, HostSet, HostSetBuilder, InvalidLine, MatchMode, Record, SetMatch,
    SourceError, append_text,
};

use super::file_names::is_file_name;
use crate::args::filter::FilterArgs;
use crate::exit::ExitStatus;
use crate::input::error::RowError;
use crate::input::row::Row;
use crate::input::source::check_input;
use crate::output::rows::RowWriter;
use crate::pipeline::Pipeline;
use crate::pipeline::report::Omission;
use crate::pipeline::worker::{RowOutput, RowProcessor};
use crate::stderr::print_diagnostic;

const UNDER_ADVICE: &str = "to match every subdomain, use --under or --under-file";

pub fn filter_rows(pipeline: Pipeline, args: &FilterArgs) -> Result<ExitStatus> {
    let set = Arc::new(load_set(&pipeline.extractor, args)?);
    let filter = RowFilter { set, invert: args.invert, other_owner_count: 0 };
    let (filters, report) = pipeline.stream_rows(filter, RowWriter::new(None))?;
    let other_owner_count: u64 = filters.iter().map(|filter| filter.other_owner_count).sum();
    if other_owner_count > 0 {
        print_diagnostic(format_args!(
            "{other_owner_count} of {} inputs did not match, because they are under an entry but have \
             another owner; {UNDER_ADVICE}",
            report.counts.total()
        ));
    }
    Ok(report.status)
}

fn load_set(extractor: &Extractor, args: &FilterArgs) -> Result<HostSet> {
    let (mode, entries, paths) = if args.within.is_empty() && args.within_file.is_empty() {
        (MatchMode::Under, &args.under, &args.under_file)
    } else {
        (MatchMode::Within, &args.within, &args.within_file)
    };
    let get_advice = |error| match error {
        EntryError::PublicSuffix => format!("; {UNDER_ADVICE}"),
        _ => String::new(),
    };
    let mut builder = HostSetBuilder::new(extractor.clone(), mode);
    for (entry, number) in entries.iter().zip(1..) {
        let option = format!("--{}", mode.as_str());
        anyhow::ensure!(
            !is_file_name(entry.as_ref(), extractor),
            "entry {number} of {option} is the name of a file; to read the file, pass it to {option}-file"
        );
        builder
            .add_entry(entry.as_bytes())
            .map_err(|error| anyhow!("entry {number} of {option}: {error}{}", get_advice(error)))?;
    }
    for path in paths {
        check_input(path)?;
        let name = path.display();
        let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
        let skipped = builder.add_source(file).map_err(|error| match error {
            SourceError::Io(error) => anyhow!("cannot read {name}: {error}"),
            SourceError::InvalidLine(line @ InvalidLine { error, .. }) => {
                anyhow!("{name}: {line}{}", get_advice(error))
            }
            error => anyhow!("{name}: {error}"),
        })?;
        if let Some(line) = skipped.first {
            let lines = if skipped.count == 1 {
                "line that is not an entry"
            } else {
                "lines that are not entries"
            };
            print_diagnostic(format_args!(
                "{name}: skipped {} {lines}; the first is {line}",
                skipped.count
            ));
        }
    }
    Ok(builder.build()?)
}

#[derive(Clone)]
struct RowFilter {
    set: Arc<HostSet>,
    invert: bool,
    /// The number of rows with [`SetMatch::OtherOwner`].
    other_owner_count: u64,
}

impl RowProcessor for RowFilter {
    #[inline]
    fn process_row(
        &mut self,
        row: &Row,
        record: &Record,
        output: &mut RowOutput,
    ) -> Result<bool, RowError> {
        let has_result = match record {
            Record::Host(host) => !host.is_single_label(),
            Record::Address(_) => true,
            Record::Error(_) if Omission::new(row, record) == Omission::Blank => false,
            Record::Error(_) => return Ok(false),
        };
        let set_match = self.set.find(record);
        self.other_owner_count += u64::from(matches!(set_match, SetMatch::OtherOwner));
        if matches!(set_match, SetMatch::Entry(_)) != self.invert {
            push_unchanged_row(&mut output.buffer.bytes, row);
        }
        Ok(has_result)
    }

    fn process_directive(&mut self, row: &Row, output: &mut RowOutput) {
        push_unchanged_row(&mut output.buffer.bytes, row);
    }
}

/// Appends `row` with its line terminator. An argument has none, and gets an LF.
fn push_unchanged_row(output: &mut Vec<u8>, row: &Row) {
    append_text(output, row.bytes);
    if row.bytes.len() == row.text().len() {
        output.push(b'\n');
    }
}
