//! Messages on standard error.

use std::fmt::Display;
use std::io::{self, Write};

use psl_core::Escaped;

/// Prints `text` with its control characters escaped. All messages go through this function.
pub fn print_escaped_lines(text: &str) {
    let escaped: String = text.lines().map(|line| format!("{}\n", Escaped(line))).collect();
    // A failure to write to standard error cannot be reported.
    let _ = io::stderr().write_all(escaped.as_bytes());
}

/// Prints `message` after the program name.
pub fn print_diagnostic(message: impl Display) {
    print_escaped_lines(&format!("etld: {message}"));
}
