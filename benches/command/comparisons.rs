//! The rows of the benchmark, and their targets.

use std::path::Path;
use std::process::Command;

use psl_benches::SpeedupTarget;

use crate::inputs::{
    CSV_ROWS, DUCKDB_SCRIPT, FEW_ENTRIES, GZIP_HOSTS, HOSTS, Inputs, JSON_LINES, LONG_HOSTS,
    MANY_ENTRIES, SQUID_LOG, URLS, ZSTD_HOSTS,
};
use crate::invocation::Invocation;

const PARALLEL_TARGET: SpeedupTarget = SpeedupTarget::new(1.5, 1.9);

/// Arguments and input of the calls that are timed on two threads against one.
const PARALLEL_ROWS: [(&str, &str); 5] = [
    ("domain", HOSTS),
    ("domain", URLS),
    ("count", HOSTS),
    ("domain --field 2", CSV_ROWS),
    ("parse --format json", HOSTS),
];

/// Arguments, input and target of the calls that are timed against `etld domain` on bare hosts.
const OPTION_ROWS: [(&str, &str, SpeedupTarget); 10] = [
    ("domain --strict", HOSTS, SpeedupTarget::new(0.85, 1.0)),
    ("domain --unicode", HOSTS, SpeedupTarget::new(0.85, 1.0)),
    ("suffix", HOSTS, SpeedupTarget::NONE),
    ("site", HOSTS, SpeedupTarget::NONE),
    ("parse", HOSTS, SpeedupTarget::NONE),
    ("parse --format table", HOSTS, SpeedupTarget::NONE),
    ("count --distinct", HOSTS, SpeedupTarget::NONE),
    ("domain", GZIP_HOSTS, SpeedupTarget::NONE),
    ("domain", ZSTD_HOSTS, SpeedupTarget::NONE),
    ("count --field 7 --sum 5 --delimiter whitespace", SQUID_LOG, SpeedupTarget::NONE),
];

pub struct Comparison {
    pub operation: String,
    pub input: String,
    pub subject: Invocation,
    pub baseline_name: &'static str,
    pub baseline: Invocation,
    pub target: SpeedupTarget,
    /// Whether both invocations should print the same lines.
    pub has_same_output: bool,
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
    let compare =
        |arguments: &str, input: &str, thread_count, (baseline_name, baseline), target| {
            Comparison {
                operation: format!(
                    "`etld {arguments}`, {}",
                    if thread_count == 1 { "one thread" } else { "two threads" }
                ),
                input: input.into(),
                subject: invoke_etld(arguments, input, thread_count),
                baseline_name,
                baseline,
                target,
                has_same_output: false,
            }
        };
    let mut comparisons = Vec::new();

    if check_availability("libpsl's command `psl`", "psl", &["--version"]) {
        let libpsl = inputs.build_invocation("psl", "-b --print-reg-domain", HOSTS);
        let baseline = ("libpsl, with its own list", libpsl);
        comparisons.push(Comparison {
            operation: "`etld domain`, default threads".into(),
            subject: inputs.build_invocation(etld, "domain", HOSTS),
            has_same_output: true,
            ..compare("domain", HOSTS, 1, baseline, SpeedupTarget::new(30.0, 50.0))
        });
    }
    if check_availability("jq", "jq", &["--version"]) {
        let baseline = (
            "`jq -r .url`, without counting",
            inputs.build_invocation("jq", "-r .url", JSON_LINES),
        );
        comparisons.push(compare(
            "count --field url",
            JSON_LINES,
            1,
            baseline,
            SpeedupTarget::new(10.0, 20.0),
        ));
    }
    if check_availability("psl_core with DuckDB", "python3", &["-c", "import psl_core.duckdb"]) {
        let duckdb =
            inputs.build_invocation("python3", DUCKDB_SCRIPT, JSON_LINES).excluding_startup();
        let baseline = ("DuckDB with `registrable_domain`", duckdb);
        comparisons.push(compare(
            "count --field url",
            JSON_LINES,
            1,
            baseline,
            SpeedupTarget::new(1.6, 3.0),
        ));
    }

    for (arguments, input) in PARALLEL_ROWS {
        let baseline = ("one thread", invoke_etld(arguments, input, 1));
        comparisons.push(Comparison {
            has_same_output: true,
            ..compare(arguments, input, 2, baseline, PARALLEL_TARGET)
        });
    }
    let form_rows = inputs.forms.iter().map(|(name, target)| ("domain", name.as_str(), *target));
    for (arguments, input, target) in form_rows.chain(OPTION_ROWS) {
        let baseline = ("`etld domain` on bare hosts", invoke_etld("domain", HOSTS, 1));
        comparisons.push(compare(arguments, input, 1, baseline, target));
    }

    let [few_entries, many_entries] = [FEW_ENTRIES, MANY_ENTRIES].map(|entries| {
        invoke_etld(&format!("filter --under-file {entries}"), LONG_HOSTS, 1).excluding_startup()
    });
    comparisons.push(Comparison {
        operation: "`etld filter --under-file`, 1 million entries, less the loading".into(),
        input: HOSTS.into(),
        subject: many_entries,
        baseline_name: "10 entries that match the same rows",
        baseline: few_entries,
        target: SpeedupTarget::new(0.5, 0.8),
        has_same_output: true,
    });
    comparisons
}
