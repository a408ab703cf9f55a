//! What the benchmarks share: arguments, corpora, timing and reports.
//!
//! docs/performance.md describes the method.

mod arguments;
mod corpora;
mod forms;
mod report;
mod synthetic;
mod timing;

use std::path::Path;
use std::process::Command;

pub use arguments::{CommonArguments, CorporaArgument};
pub use corpora::{Corpora, Corpus};
pub use forms::{Form, FormContent, generate_forms};
pub use report::{Baseline, Report, Row};
pub use timing::{measure_medians, measure_seconds};

/// The result type of the benchmarks.
pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The root of the workspace.
pub fn get_workspace_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("the package is in a workspace")
}

/// Runs `command` and returns its standard output. A failure is an error with its standard error.
pub fn run_command(command: &mut Command) -> Result<String> {
    let output = command.output().map_err(|error| format!("{command:?}: {error}"))?;
    if !output.status.success() {
        return Err(format!("{command:?}: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}
