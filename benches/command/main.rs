//! Times `etld` as a whole process, beside its previous release and libpsl's `psl`.
//!
//! `cargo bench -p psl-benches --bench command -- [CORPORA] [--quick]`

mod comparisons;
mod inputs;
mod invocation;

use std::path::PathBuf;

use clap::Parser;
use psl_benches::{CommonArguments, Result, Row, measure_medians, release};

use crate::comparisons::{Programs, build_comparisons};
use crate::inputs::Inputs;
use crate::invocation::count_differences;

#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    common: CommonArguments,
    /// Time this executable instead of building etld
    #[arg(long, value_name = "FILE")]
    etld: Option<PathBuf>,
    /// Compare with this executable instead of building the release
    #[arg(long, value_name = "FILE")]
    release_etld: Option<PathBuf>,
}

fn main() -> Result<()> {
    let Arguments { common, etld, release_etld } = Arguments::parse();
    let (line_count, sample_count) = if common.quick { (100_000, 1) } else { (2_000_000, 3) };
    let inputs = Inputs::write(&common.load_corpora()?, line_count)?;
    let programs = Programs {
        etld: etld.map_or_else(release::build_etld, Ok)?,
        release: release_etld.map_or_else(release::build_release_etld, |path| Ok(Some(path)))?,
    };

    let mut comparisons = build_comparisons(&programs, &inputs);
    comparisons.retain(|comparison| common.matches_filter(&comparison.operation, comparison.input));
    inputs.check_domains(&programs.etld)?;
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
                invocations[index].measure_seconds() * 1e9 / line_count as f64
            });
            report.record(Row {
                operation: comparison.operation.clone(),
                input: comparison.input.into(),
                baseline: comparison.baseline_name.into(),
                cost: nanoseconds_per_line[0],
                baseline_cost: nanoseconds_per_line[1],
                unit: "ns",
                target: comparison.target,
                difference_count,
            });
        }
        Ok(())
    })?;
    common.check_minimums(&report)
}
