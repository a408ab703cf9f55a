//! Output formats.
//!
//! A format has two halves. Formatting appends to an [`OutputBuffer`], on any thread. A [`Writer`]
//! receives the buffers in input order, and holds the state that spans batches.

pub mod counts;
pub mod csv;
pub mod json;
pub mod lines;
pub mod records;
pub mod stdout;
pub mod table;

use std::borrow::Cow;

use anyhow::Result;

use crate::input::batch::FileInfo;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum ParseFormat {
    Table,
    Tsv,
    Json,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum CountFormat {
    Tsv,
    Csv,
    Json,
}

/// The formatted rows of one batch.
#[derive(Default)]
pub struct OutputBuffer {
    pub bytes: Vec<u8>,
    /// One entry per record of a file without a header, in order.
    pub padding_points: Vec<PaddingPoint>,
}

/// Where the writer pads a record that is narrower than one in an earlier batch.
pub struct PaddingPoint {
    /// The index in [`OutputBuffer::bytes`] after the record's last field.
    pub offset: usize,
    pub field_count: usize,
}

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

/// Formats a canonical `name`, or a part of one, for output.
#[inline(always)]
pub fn format_name(name: &[u8], unicode: bool) -> Cow<'_, [u8]> {
    if unicode { convert_to_unicode(name) } else { Cow::Borrowed(name) }
}

#[inline(never)]
fn convert_to_unicode(name: &[u8]) -> Cow<'_, [u8]> {
    match str::from_utf8(name).map(psl_core::to_reversible_unicode) {
        Ok(Cow::Owned(text)) => Cow::Owned(text.into_bytes()),
        _ => Cow::Borrowed(name),
    }
}
