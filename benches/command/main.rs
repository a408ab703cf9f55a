//! Times `etld` as a whole process, beside libpsl's `psl`, jq and DuckDB.
//!
//! `cargo bench -p psl-benches --bench command -- [CORPORA] [--quick]`

mod comparisons;
mod executable;
mod inputs;
mod invocation;
mod memory;

use std::path::PathBuf;

use clap::Parser;
use psl_benches::{Baseline, CommonArguments, CorporaArgument, Result, Row, measure_medians};

use crate::comparisons::{Comparison, build_comparisons};
use crate::executable::build_etld;
use crate::inputs::Inputs;

#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    corpora: CorporaArgument,
    #[command(flatten)]
    common: CommonArguments,
    /// Time this executable instead of building etld
    #[arg(long, value_name = "FILE")]
    etld: Option<PathBuf>,
}

fn main() -> Result<()> {
    let Arguments { corpora, common, etld } = Arguments::parse();
    let (line_count, sample_count) = if common.quick { (100_000, 1) } else { (1_000_000, 3) };
    let inputs = Inputs::write(&corpora.load()?, line_count)?;
    let etld = etld.map_or_else(build_etld, |path| Ok(path.canonicalize()?))?;

    let mut comparisons = build_comparisons(&etld, &inputs);
    comparisons
        .retain(|comparison| common.matches_filter(&comparison.operation, &comparison.input));
    inputs.check_domains(&etld)?;
    let difference_counts: Vec<_> =
        comparisons.iter().map(Comparison::compare_outputs).collect::<Result<_>>()?;

    let report = common.run_benchmark(|report| {
        for (comparison, &difference_count) in comparisons.iter().zip(&difference_counts) {
            let invocations = [&comparison.subject, &comparison.baseline_invocation];
            let nanoseconds_per_line = measure_medians(sample_count, invocations.len(), |index| {
                invocations[index].measure_nanoseconds_per_line()
            });
            report.record(Row {
                operation: comparison.operation.clone(),
                input: comparison.input.clone(),
                baseline: comparison.baseline,
                cost: nanoseconds_per_line[0],
                baseline_cost: nanoseconds_per_line[1],
                unit: "ns",
                difference_count,
            });
        }
        let (operation, input) = ("peak memory of `etld filter`, per entry", "1 million entries");
        if cfg!(target_os = "linux") && common.matches_filter(operation, input) {
            report.record(Row {
                operation: operation.into(),
                input: input.into(),
                baseline: Baseline::internal("a budget").with_minimum(1.0),
                cost: memory::measure_bytes_per_entry(&etld, &inputs)?,
                baseline_cost: 100.0,
                unit: "bytes",
                difference_count: None,
            });
        }
        Ok(())
    })?;
    common.check_minimums(&report)
}
