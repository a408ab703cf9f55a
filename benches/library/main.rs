//! Times each operation of psl-core beside its baselines, and checks the results.

mod baselines;
mod chart;
mod comparison;
mod hash_set;
mod inputs;
mod operations;
mod rows;
mod runner;

use std::path::PathBuf;

use clap::Parser;
use psl_benches::{CommonArguments, CorporaArgument, Result, get_workspace_root};

use crate::runner::Runner;

/// Times psl-core beside other libraries
#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    corpora: CorporaArgument,
    #[command(flatten)]
    common: CommonArguments,
    /// Draw the `suffix` rows as an SVG chart
    #[arg(long, value_name = "FILE", conflicts_with = "only")]
    chart: Option<PathBuf>,
    /// Time nothing, and print each library's results for unusual input
    #[arg(long)]
    compare_results: bool,
}

fn main() -> Result<()> {
    let Arguments { corpora, common, chart, compare_results } = Arguments::parse();
    if compare_results {
        return comparison::print_results();
    }
    let corpora = corpora.load()?;
    let report = common.run_benchmark(|report| {
        rows::compare_all(&mut Runner { arguments: &common, report }, &corpora);
        Ok(())
    })?;
    if let Some(path) = chart {
        std::fs::write(get_workspace_root().join(path), chart::draw_chart(&report))?;
    }
    common.check_minimums(&report)
}
