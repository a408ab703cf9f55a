//! Reads arguments, lines or columns.
//!
//! [`reader`] is the sequential part: it cuts the input into [`batch::Batch`]es of whole records.
//! [`rows`] splits one batch into rows, on any thread.

pub mod batch;
mod boundary;
mod chunker;
mod columns;
pub mod dialect;
mod header;
pub mod options;
#[cfg(test)]
mod properties;
pub mod reader;
pub mod record;
pub mod rows;
pub mod scanner;
pub mod source;
#[cfg(test)]
mod tests;
