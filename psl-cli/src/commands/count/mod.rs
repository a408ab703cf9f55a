//! `etld count`.

mod accumulators;

use std::borrow::Cow;
use std::cmp::Reverse;

use anyhow::Result;

use self::accumulators::{count_hosts, count_rows};
use crate::exit::ExitStatus;
use crate::output::counts::write_counts;
use crate::output::{CountFormat, format_name};
use crate::pipeline::Pipeline;
use crate::pipeline::report::RowCounts;
use crate::stderr::print_diagnostic;

pub struct CountOptions {
    pub top: Option<usize>,
    /// Whether each host counts once, however many rows have it.
    pub distinct: bool,
    pub format: CountFormat,
}

pub fn print_counts(pipeline: Pipeline, options: &CountOptions) -> Result<ExitStatus> {
    let unicode = pipeline.resolver.options.unicode;
    let (counts, report) =
        if options.distinct { count_hosts(pipeline)? } else { count_rows(pipeline)? };

    let mut ranking: Vec<_> = counts
        .iter()
        .map(|(name, count)| RankedDomain::new(format_name(name, unicode), count))
        .collect();
    let printed_count = options.top.unwrap_or(usize::MAX).min(ranking.len());
    if printed_count < ranking.len() {
        ranking.select_nth_unstable(printed_count);
    }
    let (printed, beyond_top) = ranking.split_at_mut(printed_count);
    printed.sort_unstable();
    write_counts(printed.iter().map(|domain| (domain.count.0, &*domain.name)), options.format)?;

    let sum_counts = |domains: &[RankedDomain]| domains.iter().map(|domain| domain.count.0).sum();
    print_skip_summary(report.counts, sum_counts(printed), sum_counts(beyond_top));
    Ok(report.status)
}

/// Sorts by descending count, and then by name.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct RankedDomain<'a> {
    count: Reverse<u64>,
    /// The first bytes of `name`, big-endian, which decide most ties without a string comparison.
    name_prefix: u64,
    name: Cow<'a, [u8]>,
}

impl<'a> RankedDomain<'a> {
    fn new(name: Cow<'a, [u8]>, count: u64) -> Self {
        let prefix = name
            .first_chunk()
            .copied()
            .unwrap_or_else(|| std::array::from_fn(|index| name.get(index).copied().unwrap_or(0)));
        Self { count: Reverse(count), name_prefix: u64::from_be_bytes(prefix), name }
    }
}

/// Prints the rows that are in no printed count, so that the totals reconcile.
fn print_skip_summary(rows: RowCounts, printed_count: u64, beyond_top_count: u64) {
    let hostless_count = rows.blank + rows.comments + rows.ip_addresses + rows.invalid;
    let categories = [
        (beyond_top_count, "beyond --top"),
        (rows.with_result - printed_count - beyond_top_count, "with a repeated host"),
        (rows.blank, "blank"),
        (rows.comments, "commented out"),
        (rows.total - rows.with_result - hostless_count, "with a single label"),
        (rows.ip_addresses, "with an IP address"),
        (rows.invalid, "invalid"),
    ];
    let totals: Vec<_> = categories
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, label)| format!("{count} {label}"))
        .collect();
    if !totals.is_empty() {
        print_diagnostic(format_args!("omitted from {} inputs: {}", rows.total, totals.join(", ")));
    }
}
