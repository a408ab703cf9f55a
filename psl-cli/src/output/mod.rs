//! Writes results to standard output.
//!
//! A command appends the output of a batch to an [`OutputBuffer`], on any thread. A [`Writer`]
//! receives the buffers in input order, and holds the state that spans batches.

pub mod json;
pub mod lines;
pub mod rows;
pub mod stdout;
pub mod table;

use anyhow::Result;

use crate::input::batch::FileInfo;
use crate::input::write_back::OutputBuffer;

/// Writes formatted batches to standard output, and flushes after each.
pub trait Writer: Send {
    /// Called before the first batch of each input.
    fn start_file(&mut self, _file: &FileInfo) -> Result<()> {
        Ok(())
    }

    fn write_batch(&mut self, buffer: &OutputBuffer) -> Result<()> {
        stdout::write_stdout(&buffer.bytes)
    }

    /// Called after the last batch, unless an error stopped the run.
    fn finish(&mut self) -> Result<()> {
        Ok(())
    }
}
