//! The progress bar on standard error.

use std::io::{self, IsTerminal};

use indicatif::{ProgressBar, ProgressStyle};

/// Smaller input is processed before a user could read the bar.
const MIN_TOTAL_BYTES: u64 = 8 << 20;

/// Creates a bar for `total_bytes` of input, unless the input is small or standard error is not a
/// terminal.
pub fn create_progress_bar(total_bytes: u64) -> Option<ProgressBar> {
    if total_bytes < MIN_TOTAL_BYTES || !io::stderr().is_terminal() {
        return None;
    }
    let style =
        ProgressStyle::with_template("{wide_bar} {bytes}/{total_bytes}, {eta} left").ok()?;
    Some(ProgressBar::new(total_bytes).with_style(style))
}
