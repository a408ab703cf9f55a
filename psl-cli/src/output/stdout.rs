//! Standard output, and the policy for a broken pipe.

use std::fmt;
use std::io::{self, ErrorKind, Write};

use anyhow::{Context, Result};

/// The process that read standard output has exited, as `head` does. It ends the run quietly.
#[derive(Debug)]
struct BrokenPipe;

impl fmt::Display for BrokenPipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("standard output is closed")
    }
}

impl std::error::Error for BrokenPipe {}

/// Writes and flushes `bytes`.
pub fn write_stdout(bytes: &[u8]) -> Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Err(BrokenPipe.into()),
        result => result.context("cannot write to standard output"),
    }
}

/// Writes `text` for a command whose exit status is its result, so a broken pipe is ignored.
pub fn print_result(text: &str) -> Result<()> {
    match write_stdout(text.as_bytes()) {
        Err(error) if is_broken_pipe(&error) => Ok(()),
        result => result,
    }
}

/// Whether `error` is a broken pipe from [`write_stdout`]. One from a download does not count.
pub fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.is::<BrokenPipe>()
}
