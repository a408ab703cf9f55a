//! Reads rows from arguments and files, and writes them back with a result.
//!
//! [`reader`] is the sequential part: it detects the [`format`](mod@format) of each file, and cuts
//! the file into [`batch::Batch`]es of whole records. On any thread, the format then splits a batch
//! into [`row::Row`]s, each with the bytes of its value.

pub mod batch;
mod chunker;
mod columns;
mod delimited;
pub mod error;
pub mod format;
mod header;
pub mod options;
mod prefix;
pub mod properties;
pub mod reader;
pub mod row;
pub mod scanner;
pub mod source;
#[cfg(test)]
mod tests;
pub mod write_back;
