//! The rows of the benchmark, and their targets.

use std::path::{Path, PathBuf};
use std::process::Command;

use psl_benches::SpeedupTarget;
use psl_benches::release::RELEASE_NAME;

use crate::inputs::{
    CSV_ROWS, FEW_ENTRIES, GZIP_HOSTS, HOSTS, Inputs, MANY_ENTRIES, PADDED_ENTRIES, SQUID_LOG,
    URLS, ZSTD_HOSTS,
};
use crate::invocation::Invocation;

const SERIAL_TARGET: SpeedupTarget = SpeedupTarget::new(1.3, 2.0);
const PARALLEL_TARGET: SpeedupTarget = SpeedupTarget::new(1.5, 1.9);

/// Arguments, input, and the target against the release. These are also timed on two threads.
const MAIN_ROWS: [(&str, &str, SpeedupTarget); 5] = [
    ("domain", HOSTS, SERIAL_TARGET),
    ("domain", URLS, SERIAL_TARGET),
    ("count", HOSTS, SERIAL_TARGET),
    ("domain --field 2", CSV_ROWS, SpeedupTarget::new(2.5, 4.0)),
    ("parse --format json", HOSTS, SERIAL_TARGET),
];

/// Arguments and input of other calls that the release supports.
const OTHER_ROWS: [(&str, &str); 3] =
    [("suffix", HOSTS), ("parse", HOSTS), ("parse --format table", HOSTS)];

/// Arguments and input of calls that the release lacks. Their baseline is `etld domain` on hosts.
const NEW_ROWS: [(&str, &str); 4] = [
    ("domain", GZIP_HOSTS),
    ("domain", ZSTD_HOSTS),
    ("count --distinct", HOSTS),
    ("count --field 7 --delimiter whitespace", SQUID_LOG),
];

pub struct Programs {
    pub etld: PathBuf,
    /// `None` if the git history lacks the release.
    pub release: Option<PathBuf>,
}

pub struct Comparison {
    pub operation: String,
    pub input: &'static str,
    pub subject: Invocation,
    pub baseline_name: &'static str,
    pub baseline: Invocation,
    pub target: SpeedupTarget,
    /// Whether both invocations should print the same lines.
    pub has_same_output: bool,
}

pub fn build_comparisons(programs: &Programs, inputs: &Inputs) -> Vec<Comparison> {
    let invoke_etld = |arguments: &str, input, thread_count: usize| {
        Invocation::new(
            &programs.etld,
            &format!("{arguments} --threads {thread_count}"),
            inputs.get_path(input),
        )
    };
    let compare =
        |arguments: &str, input, thread_count, (baseline_name, baseline), target| Comparison {
            operation: format!(
                "`etld {arguments}`, {}",
                if thread_count == 1 { "one thread" } else { "two threads" }
            ),
            input,
            subject: invoke_etld(arguments, input, thread_count),
            baseline_name,
            baseline,
            target,
            has_same_output: true,
        };
    let mut comparisons = Vec::new();

    if let Some(release) = &programs.release {
        let other_rows =
            OTHER_ROWS.map(|(arguments, input)| (arguments, input, SpeedupTarget::NONE));
        for (arguments, input, target) in MAIN_ROWS.into_iter().chain(other_rows) {
            let baseline =
                (RELEASE_NAME, Invocation::new(release, arguments, inputs.get_path(input)));
            // The column widths of a table differ between the versions.
            let has_same_output = !arguments.ends_with("table");
            comparisons.push(Comparison {
                has_same_output,
                ..compare(arguments, input, 1, baseline, target)
            });
        }
    }
    for (arguments, input, _) in MAIN_ROWS {
        let baseline = ("one thread", invoke_etld(arguments, input, 1));
        comparisons.push(compare(arguments, input, 2, baseline, PARALLEL_TARGET));
    }

    if Command::new("psl").arg("--version").output().is_ok() {
        let libpsl =
            Invocation::new(Path::new("psl"), "-b --print-reg-domain", inputs.get_path(HOSTS));
        comparisons.push(Comparison {
            operation: "`etld domain`, default threads".into(),
            subject: Invocation::new(&programs.etld, "domain", inputs.get_path(HOSTS)),
            ..compare(
                "domain",
                HOSTS,
                1,
                ("libpsl, with its own list", libpsl),
                SpeedupTarget::new(30.0, 50.0),
            )
        });
    } else {
        println!("libpsl's command `psl` is not installed, so its row is omitted.\n");
    }

    for entries in [MANY_ENTRIES, PADDED_ENTRIES] {
        let baseline =
            ("10 entries", invoke_etld(&format!("filter --within-file {FEW_ENTRIES}"), HOSTS, 1));
        let arguments = format!("filter --within-file {entries}");
        comparisons.push(Comparison {
            has_same_output: entries == PADDED_ENTRIES,
            ..compare(&arguments, HOSTS, 1, baseline, SpeedupTarget::new(0.5, 0.8))
        });
    }
    for (arguments, input) in NEW_ROWS {
        let baseline = ("`etld domain` on hosts", invoke_etld("domain", HOSTS, 2));
        comparisons.push(Comparison {
            has_same_output: false,
            ..compare(arguments, input, 2, baseline, SpeedupTarget::NONE)
        });
    }
    comparisons
}
