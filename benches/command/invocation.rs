//! Runs a program on one input file.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use psl_benches::{Result, measure_seconds};

/// The name of an empty file in the directory of the inputs.
pub const EMPTY_FILE: &str = "empty";

pub struct Invocation {
    pub program: PathBuf,
    /// Separated by spaces. A path is relative to the directory of `stdin`.
    pub arguments: String,
    pub stdin: PathBuf,
    pub line_count: usize,
    /// Whether the time of a run on empty input is subtracted.
    pub excludes_startup: bool,
}

impl Invocation {
    pub fn excluding_startup(self) -> Self {
        Self { excludes_startup: true, ..self }
    }

    /// Runs the program to completion. Status 1 is accepted, because the corpora have invalid lines.
    fn run_process(&self, stdin: &Path, stdout: Stdio) -> Result<Vec<u8>> {
        let output = Command::new(&self.program)
            .args(self.arguments.split(' '))
            .current_dir(self.stdin.parent().ok_or("the input has no directory")?)
            .stdin(File::open(stdin)?)
            .stdout(stdout)
            .output()?;
        if !matches!(output.status.code(), Some(0 | 1)) {
            let message = String::from_utf8_lossy(&output.stderr);
            return Err(format!("{} {}: {message}", self.program.display(), self.arguments).into());
        }
        Ok(output.stdout)
    }

    pub fn capture_stdout(&self) -> Result<String> {
        Ok(String::from_utf8(self.run_process(&self.stdin, Stdio::piped())?)?)
    }

    pub fn measure_nanoseconds_per_line(&self) -> f64 {
        let measure = |stdin: &Path| {
            measure_seconds(|| {
                drop(self.run_process(stdin, Stdio::null()).expect("the program failed"))
            })
        };
        let startup_seconds = if self.excludes_startup {
            measure(&self.stdin.with_file_name(EMPTY_FILE))
        } else {
            0.0
        };
        (measure(&self.stdin) - startup_seconds) * 1e9 / self.line_count as f64
    }
}

/// Counts the output lines that differ. libpsl prints `(null)` where `etld` prints an empty line.
pub fn count_differences(subject: &Invocation, baseline: &Invocation) -> Result<usize> {
    let (actual, expected) = (subject.capture_stdout()?, baseline.capture_stdout()?);
    let line_pairs = actual.lines().zip(expected.lines());
    let equal_count = line_pairs.filter(|&(a, b)| a == b || a.is_empty() && b == "(null)").count();
    Ok(actual.lines().count().max(expected.lines().count()) - equal_count)
}
