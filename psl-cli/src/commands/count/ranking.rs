//! Sorts and prints the totals of `etld count`.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::fmt::Display;
use std::io::Write;

use anyhow::Result;

use crate::args::count::{CountArgs, CountFormat, GroupBy};
use crate::input::write_back::push_name;
use crate::output::stdout::write_stdout;

const FLUSH_SIZE: usize = 64 << 10;

/// What is added up for each name.
pub trait Total: Copy {
    const COLUMN_NAME: &str;
    type Number: Ord + Display;

    fn number(self) -> Self::Number;
    fn row_count(self) -> u64;
}

impl Total for u64 {
    const COLUMN_NAME: &str = "count";
    type Number = u64;

    fn number(self) -> u64 {
        self
    }

    fn row_count(self) -> u64 {
        self
    }
}

pub struct RankedName<'a, T> {
    total: T,
    /// The first bytes of `name`, big-endian, which decide most ties without a string comparison.
    name_prefix: u128,
    name: Cow<'a, [u8]>,
}

impl<'a, T: Total> RankedName<'a, T> {
    pub fn new(name: Cow<'a, [u8]>, total: T) -> Self {
        let prefix = name
            .first_chunk()
            .copied()
            .unwrap_or_else(|| std::array::from_fn(|index| name.get(index).copied().unwrap_or(0)));
        Self { total, name_prefix: u128::from_be_bytes(prefix), name }
    }

    fn sort_key(&self) -> (Reverse<T::Number>, u128, &[u8]) {
        (Reverse(self.total.number()), self.name_prefix, &self.name)
    }
}

/// Prints `names` by descending total and then by name. Returns the number of rows in the printed
/// totals, and the number beyond `--top`.
pub fn print_ranking<T: Total>(
    mut names: Vec<RankedName<T>>,
    args: &CountArgs,
) -> Result<(u64, u64)> {
    let compare = |a: &RankedName<T>, b: &RankedName<T>| a.sort_key().cmp(&b.sort_key());
    let printed_count = args.top.unwrap_or(usize::MAX).min(names.len());
    if printed_count < names.len() {
        names.select_nth_unstable_by(printed_count, compare);
    }
    let (printed, beyond_top) = names.split_at_mut(printed_count);
    printed.sort_unstable_by(compare);

    let key_name = if args.by == GroupBy::Site { "site" } else { "domain" };
    let mut output = Vec::new();
    if let CountFormat::Csv = args.format {
        writeln!(output, "{},{key_name}", T::COLUMN_NAME)?;
    }
    for RankedName { total, name, .. } in &*printed {
        if let CountFormat::Json = args.format {
            write!(output, "{{\"{}\":{},\"{key_name}\":\"", T::COLUMN_NAME, total.number())?;
            output.extend_from_slice(name);
            output.extend_from_slice(b"\"}");
        } else {
            write!(output, "{}", total.number())?;
            output.push(if let CountFormat::Csv = args.format { b',' } else { b'\t' });
            push_name(&mut output, name, b"");
        }
        output.push(b'\n');
        if output.len() >= FLUSH_SIZE {
            write_stdout(&output)?;
            output.clear();
        }
    }
    write_stdout(&output)?;
    let count_rows =
        |names: &[RankedName<T>]| names.iter().map(|name| name.total.row_count()).sum();
    Ok((count_rows(printed), count_rows(beyond_top)))
}
