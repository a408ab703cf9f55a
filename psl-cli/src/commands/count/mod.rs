//! `etld count`.

mod counters;
mod decimal;
mod name_table;
mod ranking;

use std::borrow::Cow;
use std::ops::AddAssign;

use anyhow::Result;
use psl_analytics::{Extractor, Options};

use self::counters::{count_hosts, count_rows, sum_amounts};
use self::name_table::NameTable;
use self::ranking::{RankedName, Total, print_ranking};
use crate::args::count::CountArgs;
use crate::exit::ExitStatus;
use crate::pipeline::Pipeline;
use crate::pipeline::report::{Report, RowCounts};
use crate::stderr::print_diagnostic;

pub fn print_counts(mut pipeline: Pipeline, args: &CountArgs) -> Result<ExitStatus> {
    // The keys stay in Punycode, so that each is converted once and not for every row.
    let options = pipeline.extractor.options();
    pipeline.extractor =
        Extractor::new(pipeline.extractor.list().clone(), Options { unicode: false, ..options })?;
    match &args.sum {
        Some(selector) => {
            print_totals(sum_amounts(pipeline, args, selector)?, args, options.unicode)
        }
        None if args.distinct => {
            print_totals(count_hosts(pipeline, args.by)?, args, options.unicode)
        }
        None => print_totals(count_rows(pipeline, args.by)?, args, options.unicode),
    }
}

fn print_totals<T: Total + AddAssign>(
    (mut totals, report): (NameTable<T>, Report),
    args: &CountArgs,
    unicode: bool,
) -> Result<ExitStatus> {
    let names = totals.iter().map(|(name, total)| {
        match unicode.then(|| str::from_utf8(name).map(psl_core::to_reversible_unicode)) {
            Some(Ok(Cow::Owned(text))) => RankedName::new(text.into_bytes().into(), total),
            _ => RankedName::new(name.into(), total),
        }
    });
    let (printed_count, beyond_top_count) = print_ranking(names.collect(), args)?;
    print_skip_summary(report.counts, printed_count, beyond_top_count);
    Ok(report.status)
}

/// Prints the rows that are in no printed count, so that the totals reconcile.
fn print_skip_summary(rows: RowCounts, printed_count: u64, beyond_top_count: u64) {
    let categories = [
        (beyond_top_count, "beyond --top"),
        (rows.with_result - printed_count - beyond_top_count, "with a repeated host"),
        (rows.blank, "blank"),
        (rows.comments, "commented out"),
        (rows.hosts_without_result, "with a single label"),
        (rows.ip_addresses, "with an IP address"),
        (rows.invalid, "invalid"),
    ];
    let totals: Vec<_> = categories
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, label)| format!("{count} {label}"))
        .collect();
    if !totals.is_empty() {
        print_diagnostic(format_args!(
            "omitted from {} inputs: {}",
            rows.total(),
            totals.join(", ")
        ));
    }
}
