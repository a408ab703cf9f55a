//! Yields the batches of all inputs, in order.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;
use std::vec;

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use psl_analytics::{TextStream, decode_stream};

use super::batch::{Batch, FileInfo};
use super::chunker::Chunker;
use super::format::{Arguments, detect_format};
use super::options::{ColumnOptions, InputOptions};
use super::prefix::FilePrefix;
use super::source::{check_input, format_read_error, get_file_name, open_stream};

/// Reads the arguments, or one file after another.
#[derive(Default)]
pub struct BatchReader {
    /// Taken by the first batch.
    arguments: Option<Vec<OsString>>,
    remaining_paths: vec::IntoIter<PathBuf>,
    columns: Option<ColumnOptions>,
    current_file: Option<FileReader>,
    /// Among several files, an empty one, such as a rotated log, needs no header.
    skips_empty_files: bool,
    /// Advanced by the bytes that are read from each file.
    pub progress_bar: Option<ProgressBar>,
}

impl BatchReader {
    pub fn new(options: InputOptions) -> Self {
        match options {
            InputOptions::Arguments(arguments) => {
                Self { arguments: Some(arguments), ..Self::default() }
            }
            InputOptions::Files { paths, columns } => Self {
                skips_empty_files: paths.len() > 1,
                remaining_paths: paths.into_iter(),
                columns,
                ..Self::default()
            },
        }
    }

    /// Applies [`check_input`] to each unopened file, and returns their total size.
    pub fn check_inputs(&self) -> Result<u64> {
        self.remaining_paths.as_slice().iter().map(|path| check_input(path)).sum()
    }

    /// Refills `batch`. Returns `false` at the end of the last input.
    pub fn read_batch(&mut self, batch: &mut Batch) -> Result<bool> {
        if let Some(arguments) = self.arguments.take() {
            batch.file = Arc::new(FileInfo { format: Arc::new(Arguments), ..FileInfo::default() });
            batch.starts_file = true;
            for argument in arguments {
                batch.chunk.append(argument.as_encoded_bytes());
                batch.chunk.append(b"\0");
            }
            return Ok(true);
        }
        loop {
            if let Some(file) = &mut self.current_file
                && file.read_batch(batch)?
            {
                return Ok(true);
            }
            self.current_file = None;
            let Some(path) = self.remaining_paths.next() else { return Ok(false) };
            let name = get_file_name(&path);
            let stream = open_stream(&path, self.progress_bar.as_ref())
                .and_then(decode_stream)
                .with_context(|| format_read_error(name.as_deref()))?;
            if !(stream.is_empty && self.skips_empty_files) {
                self.current_file = Some(FileReader::open(stream, name, self.columns.as_ref())?);
            }
        }
    }
}

/// Reads the batches of one file.
pub(super) struct FileReader {
    chunker: Chunker,
    file: Arc<FileInfo>,
    is_at_start: bool,
}

impl FileReader {
    /// Reads `stream` up to its first row.
    pub fn open(
        stream: TextStream,
        name: Option<String>,
        columns: Option<&ColumnOptions>,
    ) -> Result<Self> {
        let mut chunker = Chunker::new(stream.stream);
        let mut prefix = FilePrefix::new(&mut chunker, name.as_deref());
        let format = detect_format(&mut prefix, columns)?;
        let skipped_line_count = prefix.finish();
        let file = FileInfo { name, format, skipped_line_count, had_bom: stream.had_bom };
        Ok(Self { chunker, file: Arc::new(file), is_at_start: true })
    }

    /// Refills `batch`. Returns `false` at the end of the file.
    pub fn read_batch(&mut self, batch: &mut Batch) -> Result<bool> {
        batch.file = Arc::clone(&self.file);
        batch.starts_file = std::mem::take(&mut self.is_at_start);
        if batch.starts_file {
            // An empty first batch lets the writer print the header before the next read blocks.
            batch.chunk.clear();
            return Ok(true);
        }
        self.chunker
            .read_chunk(self.file.format.framing(), &mut batch.chunk)
            .with_context(|| format_read_error(self.file.name.as_deref()))?;
        if let Some(format) = self.file.format.find_next_format(&batch.chunk) {
            Arc::make_mut(&mut self.file).format = format;
        }
        Ok(!batch.chunk.as_bytes().is_empty())
    }
}
