//! Builds the executable to time.

use std::path::PathBuf;
use std::process::Command;

use psl_benches::{Result, get_workspace_root, run_command};

/// Builds the `etld` of this checkout in release mode, and returns its path.
pub fn build_etld() -> Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(get_workspace_root());
    cargo.args(["build", "--release", "--message-format=json", "--package=psl-cli"]);
    for line in run_command(&mut cargo)?.lines() {
        let message: serde_json::Value = serde_json::from_str(line)?;
        if let Some(path) = message["executable"].as_str() {
            return Ok(path.into());
        }
    }
    Err("psl-cli has no executable".into())
}
