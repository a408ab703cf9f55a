//! Runs the `etld` binary.

mod cases;
mod check;
mod columns;
#[cfg(unix)]
mod docs;
mod filter;
mod formats;
mod lines;
mod lists;
mod logs;
mod streaming;
mod sums;
mod support;
mod sync;
#[cfg(target_os = "linux")]
mod terminal;
mod values;
mod write_back;
