//! Times `etld` as a whole process, beside libpsl's `psl`, jq and DuckDB.
//!
//! `cargo bench -p psl-benches --bench command -- [CORPORA] [--quick]`

mod comparisons;
mod inputs;
mod invocation;
mod memory;

use std::path::PathBuf;

use clap::Parser;
use psl_benches::{CommonArguments, Result, Row, SpeedupTarget, measure_medians, release};

use crate::comparisons::build_comparisons;
use crate::inputs::Inputs;
use crate::invocation::count_differences;

#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    common: CommonArguments,
    /// Time this executable instead of building etld
    #[arg(long, value_name = "FILE")]
    etld: Option<PathBuf>,
}

fn main() -> Result<()> {
    let Arguments { common, etld } = Arguments::parse();
    let (line_count, sample_count) = if common.quick { (100_000, 1) } else { (2_000_000, 3) };
    let inputs = Inputs::write(&common.load_corpora()?, line_count)?;
    let etld = etld.map_or_else(release::build_etld, |path| Ok(path.canonicalize()?))?;

    let mut comparisons = build_comparisons(&etld, &inputs);
    comparisons
        .retain(|comparison| common.matches_filter(&comparison.operation, &comparison.input));
    inputs.check_domains(&etld)?;
    let mut difference_counts = Vec::new();
    for comparison in &comparisons {
        difference_counts.push(match comparison.has_same_output {
            true => count_differences(&comparison.subject, &comparison.baseline)?,
            false => 0,
        });
    }

    let report = common.run_benchmark(|report| {
        for (comparison, &difference_count) in comparisons.iter().zip(&difference_counts) {
            let invocations = [&comparison.subject, &comparison.baseline];
            let nanoseconds_per_line = measure_medians(sample_count, invocations.len(), |index| {
                invocations[index].measure_nanoseconds_per_line()
            });
            report.record(Row {
                operation: comparison.operation.clone(),
                input: comparison.input.clone(),
                baseline: comparison.baseline_name.into(),
                cost: nanoseconds_per_line[0],
                baseline_cost: nanoseconds_per_line[1],
                unit: "ns",
                target: comparison.target,
                difference_count,
            });
        }
        let (operation, input) = ("peak memory of `etld filter`, per entry", "1 million entries");
        if cfg!(target_os = "linux") && common.matches_filter(operation, input) {
            report.record(Row {
                operation: operation.into(),
                input: input.into(),
                baseline: "a budget".into(),
                cost: memory::measure_bytes_per_entry(&etld, &inputs)?,
                baseline_cost: 100.0,
                unit: "bytes",
                target: SpeedupTarget::new(1.0, 2.0),
                difference_count: 0,
            });
        }
        Ok(())
    })?;
    common.check_minimums(&report)
}
