//! Times each operation of psl-core beside its baselines, and checks the results.

mod baselines;
mod chart;
mod comparison;
mod hash_set;
mod inputs;
mod operations;
mod release;
mod rows;
mod runner;

use std::path::PathBuf;

use clap::Parser;
use psl_benches::{CommonArguments, Result, get_workspace_root};

use crate::release::ReleaseDriver;
use crate::runner::Runner;

/// The operation, input and baseline of each row in docs/performance.md.
const SUMMARY_ROWS: [[&str; 3]; 11] = [
    ["`suffix`", "hosts-dns", "`psl`"],
    ["`suffix`", "hosts-web", "`psl`"],
    ["`suffix`", "hosts-dns", "tuned hash set"],
    ["`suffix`", "names with a multi-label suffix", "`psl`"],
    ["`suffix`", "names under amazonaws.com", "`psl`"],
    ["`registrable_domain`", "hosts-dns", "`psl`"],
    ["`registrable_domain`", "idn-unicode", "`idna` + `psl`"],
    ["`parse` with its section", "hosts-dns", "`psl`"],
    ["`split_host`", "hosts-dns in upper case", "`idna` + `psl`"],
    ["`lookup_batch`, suffix offsets", "hosts-dns", "`psl`"],
    ["`extract`, domain", "urls", "`url` + `psl`"],
];

/// Times psl-core beside other libraries and its first release
#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    common: CommonArguments,
    /// Draw the `suffix` rows as an SVG chart
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
    /// Time nothing, and print each library's results for unusual input
    #[arg(long)]
    compare_results: bool,
}

fn main() -> Result<()> {
    let Arguments { common, chart, compare_results } = Arguments::parse();
    if compare_results {
        return comparison::print_results();
    }
    let (corpora, release) = (common.load_corpora()?, ReleaseDriver::build()?);
    let report = common.run_benchmark(|report| {
        rows::compare_all(&mut Runner { arguments: &common, report }, &corpora, &release);
        Ok(())
    })?;
    println!("{}", report.format_summary(&SUMMARY_ROWS));
    if let Some(path) = chart {
        std::fs::write(get_workspace_root().join(path), chart::draw_chart(&report))?;
    }
    common.check_minimums(&report)
}
