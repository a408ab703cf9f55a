//! Turns one batch into output bytes and errors. Nothing here reads or prints.

use std::sync::Arc;

use psl_core::BatchBuffer;

use super::report::{MAX_ERRORS_SHOWN, RowCounts};
use crate::error::LookupError;
use crate::input::batch::{Batch, FileInfo};
use crate::input::record::RecordError;
use crate::input::rows::{Row, RowGroup, split_rows};
use crate::output::OutputBuffer;
use crate::resolver::Resolver;
use crate::resolver::host::HostResult;

/// What a command does with each row. Each thread has its own clone, so the output for a row must
/// not depend on other rows.
pub trait Renderer: Clone + Send + 'static {
    /// Whether `render_row` reads the `rule` of its host.
    const NEEDS_RULE: bool = false;

    /// Appends the output for `row` to `buffer`, and returns whether the row has a result.
    fn render_row(&mut self, row: Row, host: HostResult, buffer: &mut OutputBuffer) -> bool;

    /// Called after the last row of `group`, for work that `render_row` has deferred.
    fn finish_group(&mut self, _group: &RowGroup, _buffer: &mut OutputBuffer) {}
}

/// Everything that the sink needs to know about one batch.
#[derive(Default)]
pub(super) struct BatchOutput {
    pub file: Arc<FileInfo>,
    pub starts_file: bool,
    pub buffer: OutputBuffer,
    pub counts: RowCounts,
    /// The first [`MAX_ERRORS_SHOWN`] invalid rows, by zero-based line index in the batch.
    pub errors: Vec<(usize, LookupError)>,
    pub line_count: usize,
    /// The malformed record at which processing stopped.
    pub record_error: Option<RecordError>,
}

#[derive(Clone)]
pub(super) struct Worker<R> {
    resolver: Resolver,
    lookup_buffer: BatchBuffer,
    pub renderer: R,
}

impl<R: Renderer> Worker<R> {
    pub fn new(resolver: Resolver, renderer: R) -> Self {
        Self { resolver, lookup_buffer: BatchBuffer::new(), renderer }
    }

    /// Overwrites `output`, reusing its allocations.
    pub fn process_batch(&mut self, batch: &Batch, output: &mut BatchOutput) {
        let BatchOutput { buffer, errors, .. } = output;
        buffer.bytes.clear();
        buffer.padding_points.clear();
        errors.clear();
        let mut counts = RowCounts::default();
        let result = split_rows(batch, &mut |group| {
            let mut result_count = 0;
            self.resolver.resolve_group(
                group,
                R::NEEDS_RULE,
                &mut self.lookup_buffer,
                #[inline(always)]
                |row, host| {
                    if let Err(error) = host
                        && counts.count_error(error)
                        && counts.invalid <= MAX_ERRORS_SHOWN
                    {
                        errors.push((row.get_record().get_line_index(), error));
                    }
                    result_count += u64::from(self.renderer.render_row(row, host, buffer));
                },
            );
            self.renderer.finish_group(group, buffer);
            counts.total += group.simple_values.len() as u64;
            counts.with_result += result_count;
        });
        output.file = Arc::clone(&batch.file);
        output.starts_file = batch.starts_file;
        output.counts = counts;
        output.line_count = result.unwrap_or_default();
        output.record_error = result.err();
    }
}
