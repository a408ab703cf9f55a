//! The unit of work: whole records of one file, and the layout that is needed to parse them.

use std::sync::Arc;

use super::chunker::Chunk;
use super::dialect::Dialect;

/// The properties of one input that all its batches share.
#[derive(Default)]
pub struct FileInfo {
    /// The path, or `None` for standard input and for arguments.
    pub name: Option<String>,
    pub layout: Layout,
    /// Whether the file starts with a byte-order mark.
    pub had_bom: bool,
}

#[derive(Default)]
pub enum Layout {
    /// Values terminated by NUL, which no command-line argument contains.
    Arguments,
    #[default]
    Lines,
    Columns(ColumnLayout),
}

pub struct ColumnLayout {
    pub dialect: Dialect,
    /// The zero-based index of the column that holds the host.
    pub index: usize,
    pub header: Option<Header>,
    /// The number of lines before the first batch.
    pub skipped_line_count: u64,
}

pub struct Header {
    pub names: Vec<Vec<u8>>,
    /// The header as it appears in the file, with its terminator. In a Zeek log, all the metadata.
    pub text: Vec<u8>,
    /// The one-based line number, if title rows above the header were skipped.
    pub line_after_titles: Option<u64>,
}

/// Whole records of one file. The reader refills a batch, so that its buffer is allocated once.
#[derive(Default)]
pub struct Batch {
    pub file: Arc<FileInfo>,
    /// Whether this is the first batch of `file`. Each file has one, which may be empty.
    pub starts_file: bool,
    pub chunk: Chunk,
}

impl FileInfo {
    pub fn get_columns(&self) -> Option<&ColumnLayout> {
        match &self.layout {
            Layout::Columns(columns) => Some(columns),
            Layout::Arguments | Layout::Lines => None,
        }
    }

    /// Formats the location of the row with the one-based `line` number, for a message.
    pub fn format_location(&self, line: u64) -> String {
        match self.layout {
            Layout::Arguments => format!("argument {line}"),
            _ => format_line_location(self.name.as_deref(), line),
        }
    }
}

pub(super) fn format_line_location(file_name: Option<&str>, line: u64) -> String {
    match file_name {
        Some(name) => format!("{name}: line {line}"),
        None => format!("line {line}"),
    }
}
