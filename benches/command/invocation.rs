//! Runs a program on one input file.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use psl_benches::{Result, measure_seconds};

#[derive(Clone)]
pub struct Invocation {
    pub program: PathBuf,
    /// Separated by spaces. A path is relative to the directory of `stdin`.
    pub arguments: String,
    pub stdin: PathBuf,
}

impl Invocation {
    pub fn new(program: &Path, arguments: &str, stdin: PathBuf) -> Self {
        Self { program: program.into(), arguments: arguments.into(), stdin }
    }

    /// Runs the program to completion. Status 1 is accepted, because the corpora have invalid lines.
    fn run_with_stdout(&self, stdout: Stdio) -> Result<Vec<u8>> {
        let output = Command::new(&self.program)
            .args(self.arguments.split(' '))
            .current_dir(self.stdin.parent().ok_or("the input has no directory")?)
            .stdin(File::open(&self.stdin)?)
            .stdout(stdout)
            .output()?;
        if !matches!(output.status.code(), Some(0 | 1)) {
            let message = String::from_utf8_lossy(&output.stderr);
            return Err(format!("{} {}: {message}", self.program.display(), self.arguments).into());
        }
        Ok(output.stdout)
    }

    pub fn capture_stdout(&self) -> Result<String> {
        Ok(String::from_utf8(self.run_with_stdout(Stdio::piped())?)?)
    }

    pub fn measure_seconds(&self) -> f64 {
        measure_seconds(|| drop(self.run_with_stdout(Stdio::null()).expect("the program failed")))
    }
}

/// Counts the output lines that differ. libpsl prints `(null)` where `etld` prints an empty line.
pub fn count_differences(subject: &Invocation, baseline: &Invocation) -> Result<usize> {
    let (actual, expected) = (subject.capture_stdout()?, baseline.capture_stdout()?);
    let line_pairs = actual.lines().zip(expected.lines());
    let equal_count = line_pairs.filter(|&(a, b)| a == b || a.is_empty() && b == "(null)").count();
    Ok(actual.lines().count().max(expected.lines().count()) - equal_count)
}
