//! Adds up the rows, the distinct hosts or the amounts of each domain or site.

use std::borrow::Cow;
use std::ops::AddAssign;

use anyhow::Result;
use psl_analytics::Record;

use super::decimal::Decimal;
use super::name_table::NameTable;
use super::ranking::Total;
use crate::args::count::{CountArgs, DecimalSeparator, GroupBy};
use crate::exit::ExitStatus;
use crate::input::error::RowError;
use crate::input::options::ColumnSelector;
use crate::input::row::Row;
use crate::pipeline::Pipeline;
use crate::pipeline::report::Report;
use crate::pipeline::worker::{RowOutput, RowProcessor};
use crate::stderr::print_diagnostic;

/// Returns the name that `record` counts under. A single label, such as `-` or `null`, has none.
#[inline(always)] // Otherwise each key is returned through memory.
fn select_key<'a>(record: &'a Record, group_by: GroupBy) -> Option<Cow<'a, str>> {
    match record {
        Record::Host(host) => {
            host.registrable_domain().or_else(|| (!host.is_single_label()).then(|| host.name()))
        }
        Record::Address(_) if group_by == GroupBy::Site => record.site(),
        _ => None,
    }
}

pub fn count_rows(pipeline: Pipeline, group_by: GroupBy) -> Result<(NameTable<u64>, Report)> {
    let (counters, report) =
        pipeline.accumulate_rows(RowCounter { group_by, counts: NameTable::default() })?;
    Ok((NameTable::merge(counters.into_iter().map(|counter| counter.counts)), report))
}

#[derive(Clone)]
struct RowCounter {
    group_by: GroupBy,
    counts: NameTable<u64>,
}

impl RowProcessor for RowCounter {
    #[inline]
    fn process_row(
        &mut self,
        _: &Row,
        record: &Record,
        _: &mut RowOutput,
    ) -> Result<bool, RowError> {
        let Some(key) = select_key(record, self.group_by) else { return Ok(false) };
        self.counts.add(key.as_bytes(), 1);
        Ok(true)
    }
}

pub fn count_hosts(pipeline: Pipeline, group_by: GroupBy) -> Result<(NameTable<u64>, Report)> {
    let (collectors, report) =
        pipeline.accumulate_rows(HostCollector { group_by, hosts: NameTable::default() })?;
    let mut counts = NameTable::default();
    for (host, KeySize(size)) in
        NameTable::merge(collectors.into_iter().map(|collector| collector.hosts)).iter()
    {
        counts.add(&host[host.len() - size..], 1);
    }
    Ok((counts, report))
}

/// The size of the key that a host ends in. Adding the host again leaves it unchanged.
#[derive(Clone, Copy)]
struct KeySize(usize);

impl AddAssign for KeySize {
    fn add_assign(&mut self, _: Self) {}
}

#[derive(Clone)]
struct HostCollector {
    group_by: GroupBy,
    hosts: NameTable<KeySize>,
}

impl RowProcessor for HostCollector {
    #[inline]
    fn process_row(
        &mut self,
        _: &Row,
        record: &Record,
        _: &mut RowOutput,
    ) -> Result<bool, RowError> {
        let Some(key) = select_key(record, self.group_by) else { return Ok(false) };
        match record {
            Record::Host(host) => self.hosts.add(&host.full_name(), KeySize(key.len())),
            _ => self.hosts.add(key.as_bytes(), KeySize(key.len())),
        }
        Ok(true)
    }
}

/// `selector` is the column of the amounts. If no row has it, the status is a failure.
pub fn sum_amounts(
    pipeline: Pipeline,
    args: &CountArgs,
    selector: &ColumnSelector,
) -> Result<(NameTable<Sum>, Report)> {
    let (adders, mut report) = pipeline.accumulate_rows(AmountAdder {
        group_by: args.by,
        separator: args.decimal,
        sums: NameTable::default(),
        has_amount: false,
    })?;
    if report.counts.with_result > 0 && !adders.iter().any(|adder| adder.has_amount) {
        print_diagnostic(format_args!("no row has the field `{selector}`; check --sum"));
        report.status = ExitStatus::Failure;
    }
    Ok((NameTable::merge(adders.into_iter().map(|adder| adder.sums)), report))
}

#[derive(Clone, Copy)]
pub struct Sum {
    amount: Decimal,
    row_count: u64,
}

impl AddAssign for Sum {
    fn add_assign(&mut self, other: Self) {
        self.amount += other.amount;
        self.row_count += other.row_count;
    }
}

impl Total for Sum {
    const COLUMN_NAME: &str = "sum";
    type Number = Decimal;

    fn number(self) -> Decimal {
        self.amount
    }

    fn row_count(self) -> u64 {
        self.row_count
    }
}

#[derive(Clone)]
struct AmountAdder {
    group_by: GroupBy,
    separator: Option<DecimalSeparator>,
    sums: NameTable<Sum>,
    /// Whether any row had the field.
    has_amount: bool,
}

impl RowProcessor for AmountAdder {
    fn process_row(
        &mut self,
        row: &Row,
        record: &Record,
        output: &mut RowOutput,
    ) -> Result<bool, RowError> {
        self.has_amount |= row.amount.is_some();
        let Some(key) = select_key(record, self.group_by) else { return Ok(false) };
        let default_separator =
            (!output.format.suggests_decimal_comma()).then_some(DecimalSeparator::Point);
        let amount =
            Decimal::parse(row.amount.unwrap_or_default(), self.separator.or(default_separator))?;
        self.sums.add(key.as_bytes(), Sum { amount, row_count: 1 });
        Ok(true)
    }
}
