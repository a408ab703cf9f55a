//! `etld completions`.

use anyhow::Result;
use clap_complete::Shell;

use crate::exit::ExitStatus;
use crate::output::stdout::write_stdout;

pub fn print_script(shell: Shell, mut command: clap::Command) -> Result<ExitStatus> {
    // `generate` panics on a write error, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "etld", &mut script);
    write_stdout(&script)?;
    Ok(ExitStatus::Success)
}
