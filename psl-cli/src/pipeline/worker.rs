//! Turns one batch into output bytes and errors. Nothing here reads or prints.

use std::sync::Arc;

use psl_analytics::{Extractor, Record};

use super::report::{MAX_ERRORS_SHOWN, Omission, RowCounts};
use crate::input::batch::{Batch, FileInfo};
use crate::input::error::{RecordError, RowError};
use crate::input::format::Format;
use crate::input::row::{Row, RowKind};
use crate::input::write_back::OutputBuffer;

/// What a command does with each row. Each thread has its own clone, so the output for a row must
/// not depend on other rows.
pub trait RowProcessor: Clone + Send + 'static {
    /// Counts `row`, or appends its output. `record` is what the extractor found in its value.
    /// Returns whether the row has a result.
    fn process_row(
        &mut self,
        row: &Row,
        record: &Record,
        output: &mut RowOutput,
    ) -> Result<bool, RowError>;

    /// Called instead of `process_row` for a [`RowKind::Directive`].
    fn process_directive(&mut self, _row: &Row, _output: &mut RowOutput) {}
}

/// Where a [`RowProcessor`] writes.
pub struct RowOutput<'a> {
    pub buffer: &'a mut OutputBuffer,
    /// The format of the row's file.
    pub format: &'a dyn Format,
}

/// Everything that the sink needs to know about one batch.
#[derive(Default)]
pub(super) struct BatchOutput {
    pub file: Arc<FileInfo>,
    pub starts_file: bool,
    pub buffer: OutputBuffer,
    pub counts: RowCounts,
    /// The messages of the first [`MAX_ERRORS_SHOWN`] invalid rows, by zero-based line index.
    pub errors: Vec<(usize, String)>,
    pub line_count: usize,
    /// The malformed record at which processing stopped.
    pub record_error: Option<RecordError>,
}

#[derive(Clone)]
pub(super) struct Worker<P> {
    pub extractor: Extractor,
    pub processor: P,
}

impl<P: RowProcessor> Worker<P> {
    /// Overwrites `output`, reusing its allocations.
    pub fn process_batch(&mut self, batch: &Batch, output: &mut BatchOutput) {
        let BatchOutput { buffer, errors, .. } = output;
        buffer.bytes.clear();
        buffer.padding_points.clear();
        errors.clear();
        let mut counts = RowCounts::default();
        let mut row_output = RowOutput { buffer, format: &*batch.file.format };
        let result = batch.split_rows(&mut |rows| {
            self.extractor.extract_batch(rows.iter().map(|row| &*row.value), |index, record| {
                let row = &rows[index];
                if row.kind == RowKind::Directive {
                    return self.processor.process_directive(row, &mut row_output);
                }
                let omission = match self.processor.process_row(row, record, &mut row_output) {
                    Ok(true) => return counts.with_result += 1,
                    Ok(false) => Omission::new(row, record),
                    Err(error) => Omission::InvalidRow(error),
                };
                if counts.count_omission(omission) && counts.invalid <= MAX_ERRORS_SHOWN {
                    errors.push((row.line_index(), omission.describe(row)));
                }
            });
        });
        output.file = Arc::clone(&batch.file);
        output.starts_file = batch.starts_file;
        output.counts = counts;
        output.line_count = result.unwrap_or_default();
        output.record_error = result.err();
    }
}
