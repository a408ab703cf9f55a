//! Receives batches in input order, writes their output and reports their errors.

use anyhow::{Result, bail};
use indicatif::ProgressBar;

use super::report::{MAX_ERRORS_SHOWN, Report, RowCounts};
use super::worker::BatchOutput;
use crate::exit::ExitStatus;
use crate::input::batch::FileInfo;
use crate::input::options::ColumnSelector;
use crate::output::Writer;
use crate::stderr::print_diagnostic;

pub(super) struct Sink {
    /// `None` for a command that prints only after the last row.
    writer: Option<Box<dyn Writer>>,
    /// The column and the format of the current file, for messages.
    selector: Option<ColumnSelector>,
    format_description: String,
    progress_bar: Option<ProgressBar>,
    /// The number of lines of the current file that precede the next batch.
    line_offset: u64,
    counts: RowCounts,
}

impl Sink {
    pub fn new(
        writer: Option<Box<dyn Writer>>,
        selector: Option<ColumnSelector>,
        progress_bar: Option<ProgressBar>,
    ) -> Self {
        Self {
            writer,
            selector,
            format_description: String::new(),
            progress_bar,
            line_offset: 0,
            counts: RowCounts::default(),
        }
    }

    pub fn write_output(&mut self, output: &BatchOutput) -> Result<()> {
        if output.starts_file {
            self.start_file(&output.file)?;
        }
        let first_line = self.line_offset + 1;
        let format_location =
            |line_index: usize| output.file.format_location(first_line + line_index as u64);
        let remaining_count = MAX_ERRORS_SHOWN.saturating_sub(self.counts.invalid) as usize;
        for (line_index, message) in output.errors.iter().take(remaining_count) {
            self.print_message(&format!("{}: {message}", format_location(*line_index)));
        }
        if let Some(writer) = &mut self.writer {
            writer.write_batch(&output.buffer)?;
        }
        if let Some(error) = output.record_error {
            bail!("{}: {}", format_location(error.line_index), error.kind);
        }
        self.counts += output.counts;
        self.line_offset += output.line_count as u64;
        Ok(())
    }

    pub fn finish(mut self) -> Result<Report> {
        if let Some(writer) = &mut self.writer {
            writer.finish()?;
        }
        let counts = self.counts;
        if counts.invalid > MAX_ERRORS_SHOWN {
            self.print_message(&format!(
                "{} invalid inputs; the first {MAX_ERRORS_SHOWN} are shown",
                counts.invalid
            ));
        }
        // A column without any result is probably the wrong column, or was split incorrectly.
        if let Some(selector) = &self.selector
            && counts.total() > 0
            && counts.with_result == 0
        {
            self.print_message(&format!(
                "no row has a result in the field `{selector}` with {}; check --field and the options of the format",
 self.format_description
            ));
            return Ok(Report { counts, status: ExitStatus::Failure });
        }
        Ok(Report { counts, status: ExitStatus::from_success(counts.invalid == 0) })
    }

    fn start_file(&mut self, file: &FileInfo) -> Result<()> {
        self.line_offset = file.skipped_line_count;
        self.format_description = file.format.to_string();
        if let Some(line) = file.format.header().and_then(|header| header.line_after_titles) {
            self.print_message(&format!(
                "{}: this line is the header; the rows above it are skipped",
                file.format_location(line)
            ));
        }
        self.writer.as_mut().map_or(Ok(()), |writer| writer.start_file(file))
    }

    fn print_message(&self, message: &str) {
        match &self.progress_bar {
            Some(bar) => bar.suspend(|| print_diagnostic(message)),
            None => print_diagnostic(message),
        }
    }
}

impl Drop for Sink {
    fn drop(&mut self) {
        if let Some(bar) = &self.progress_bar {
            bar.finish_and_clear();
        }
    }
}
