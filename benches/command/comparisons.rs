//! The rows of the benchmark, and their minimums.

use std::path::Path;
use std::process::Command;

use psl_benches::{Baseline, Result};

use crate::inputs::{
    CSV_ROWS, DUCKDB_SCRIPT, FEW_ENTRIES, GZIP_HOSTS, HOSTS, Inputs, JSON_LINES, LONG_HOSTS,
    MANY_ENTRIES, SQUID_LOG, URLS, ZSTD_HOSTS,
};
use crate::invocation::{Invocation, count_differences};

/// Arguments and input of the calls that are timed on two threads against one.
const PARALLEL_ROWS: [(&str, &str); 5] = [
    ("domain", HOSTS),
    ("domain", URLS),
    ("count", HOSTS),
    ("domain --field 2", CSV_ROWS),
    ("parse --format json", HOSTS),
];

/// Arguments, input and minimum of the calls that are timed against `etld domain` on bare hosts.
const OPTION_ROWS: [(&str, &str, Option<f64>); 10] = [
    ("domain --strict", HOSTS, Some(0.85)),
    ("domain --unicode", HOSTS, Some(0.85)),
    ("suffix", HOSTS, None),
    ("site", HOSTS, None),
    ("parse", HOSTS, None),
    ("parse --format table", HOSTS, None),
    ("count --distinct", HOSTS, None),
    ("domain", GZIP_HOSTS, None),
    ("domain", ZSTD_HOSTS, None),
    ("count --field 7 --sum 5 --delimiter whitespace", SQUID_LOG, None),
];

pub struct Comparison {
    pub operation: String,
    pub input: String,
    pub subject: Invocation,
    pub baseline: Baseline,
    pub baseline_invocation: Invocation,
    /// Whether both invocations should print the same lines.
    pub has_same_output: bool,
}

impl Comparison {
    /// Counts the lines that differ, if the outputs should be equal. It fails if `etld` printed both.
    pub fn compare_outputs(&self) -> Result<Option<usize>> {
        if !self.has_same_output {
            return Ok(None);
        }
        let count = count_differences(&self.subject, &self.baseline_invocation)?;
        if count > 0 && !self.baseline.is_external {
            let Self { operation, input, baseline, .. } = self;
            let name = baseline.name;
            return Err(format!("{operation} on {input}: {count} lines differ from {name}").into());
        }
        Ok(Some(count))
    }
}

/// Whether `program` runs with `arguments`. If not, it says that the row is omitted.
fn check_availability(name: &str, program: &str, arguments: &[&str]) -> bool {
    let output = Command::new(program).args(arguments).output();
    let is_available = output.is_ok_and(|output| output.status.success());
    if !is_available {
        println!("{name} is not installed, so its row is omitted.\n");
    }
    is_available
}

pub fn build_comparisons(etld: &Path, inputs: &Inputs) -> Vec<Comparison> {
    let invoke_etld = |arguments: &str, input: &str, thread_count: usize| {
        inputs.build_invocation(etld, &format!("{arguments} --threads {thread_count}"), input)
    };
    let compare = |arguments: &str, input: &str, thread_count, baseline, baseline_invocation| {
        let threads = if thread_count == 1 { "one thread" } else { "two threads" };
        Comparison {
            operation: format!("`etld {arguments}`, {threads}"),
            input: input.into(),
            subject: invoke_etld(arguments, input, thread_count),
            baseline,
            baseline_invocation,
            has_same_output: false,
        }
    };
    let mut comparisons = Vec::new();

    if check_availability("libpsl's command `psl`", "psl", &["--version"]) {
        for thread_count in [1, 2] {
            let libpsl = inputs.build_invocation("psl", "-b --print-reg-domain", HOSTS);
            let baseline = Baseline::external("libpsl's `psl`, with its own list");
            comparisons.push(Comparison {
                has_same_output: true,
                ..compare("domain", HOSTS, thread_count, baseline, libpsl)
            });
        }
    }
    if check_availability("jq", "jq", &["--version"]) {
        let jq = inputs.build_invocation("jq", "-r .url", JSON_LINES);
        let baseline = Baseline::external("`jq -r .url`, without counting").with_minimum(10.0);
        comparisons.push(compare("count --field url", JSON_LINES, 1, baseline, jq));
    }
    if check_availability("psl_core with DuckDB", "python3", &["-c", "import psl_core.duckdb"]) {
        let duckdb =
            inputs.build_invocation("python3", DUCKDB_SCRIPT, JSON_LINES).excluding_startup();
        let baseline = Baseline::external("DuckDB with `registrable_domain`").with_minimum(1.6);
        comparisons.push(compare("count --field url", JSON_LINES, 1, baseline, duckdb));
    }

    for (arguments, input) in PARALLEL_ROWS {
        let one_thread = invoke_etld(arguments, input, 1);
        comparisons.push(Comparison {
            has_same_output: true,
            ..compare(arguments, input, 2, Baseline::internal("one thread"), one_thread)
        });
    }
    let form_rows =
        inputs.forms.iter().map(|(name, minimum)| ("domain", name.as_str(), Some(*minimum)));
    for (arguments, input, minimum) in form_rows.chain(OPTION_ROWS) {
        let baseline = Baseline::internal("`etld domain` on bare hosts").with_minimum(minimum);
        comparisons.push(compare(arguments, input, 1, baseline, invoke_etld("domain", HOSTS, 1)));
    }

    let [few_entries, many_entries] = [FEW_ENTRIES, MANY_ENTRIES].map(|entries| {
        invoke_etld(&format!("filter --under-file {entries}"), LONG_HOSTS, 1).excluding_startup()
    });
    comparisons.push(Comparison {
        operation: "`etld filter --under-file`, 1 million entries, less the loading".into(),
        input: HOSTS.into(),
        subject: many_entries,
        baseline: Baseline::internal("10 entries that match the same rows").with_minimum(0.5),
        baseline_invocation: few_entries,
        has_same_output: true,
    });
    comparisons
}
