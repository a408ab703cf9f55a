//! The unit of work: whole records of one file, and the format that is needed to parse them.

use std::sync::Arc;

use super::chunker::Chunk;
use super::error::RecordError;
use super::format::{Format, Lines};
use super::row::{Row, RowCollector};

/// The properties of one input that its batches share.
#[derive(Clone)]
pub struct FileInfo {
    /// The path, or `None` for standard input and for arguments.
    pub name: Option<String>,
    pub format: Arc<dyn Format>,
    /// The number of lines before the first batch.
    pub skipped_line_count: u64,
    /// Whether the file starts with a byte-order mark.
    pub had_bom: bool,
}

impl Default for FileInfo {
    fn default() -> Self {
        Self { name: None, format: Arc::new(Lines), skipped_line_count: 0, had_bom: false }
    }
}

impl FileInfo {
    /// Formats the location of the row with the one-based `number`, for a message.
    pub fn format_location(&self, number: u64) -> String {
        format_location(self.name.as_deref(), self.format.location_unit(), number)
    }
}

pub(super) fn format_location(file_name: Option<&str>, unit: &str, number: u64) -> String {
    match file_name {
        Some(name) => format!("{name}: {unit} {number}"),
        None => format!("{unit} {number}"),
    }
}

/// Whole records of one file. The reader refills a batch, so that its buffer is allocated once.
#[derive(Default)]
pub struct Batch {
    pub file: Arc<FileInfo>,
    /// Whether this is the first batch of `file`. Each file has one, which may be empty.
    pub starts_file: bool,
    pub chunk: Chunk,
}

impl Batch {
    /// Passes the rows to `callback` in groups, and returns the number of lines. The rows before a
    /// malformed record are passed too.
    pub fn split_rows(&self, callback: &mut dyn FnMut(&[Row])) -> Result<usize, RecordError> {
        let mut rows = RowCollector::new(callback);
        let result = self.file.format.split_rows(&self.chunk, &mut rows);
        rows.flush();
        result
    }
}
