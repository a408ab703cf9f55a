//! Connects a reader, the extractor, a command's row processor and a writer.

mod parallel;
pub mod report;
mod sink;
pub mod worker;

use std::io::{self, IsTerminal};

use anyhow::{Context, Result};
use psl_analytics::{Cleaning, Extractor, Options};
use psl_core::RuntimeList;

use self::report::Report;
use self::sink::Sink;
use self::worker::{BatchOutput, RowProcessor, Worker};
use crate::input::batch::Batch;
use crate::input::options::InputOptions;
use crate::input::reader::BatchReader;
use crate::output::Writer;
use crate::progress::create_progress_bar;

/// Threads are started only after this much input, so that small input does not pay for them.
const MAX_SERIAL_BYTES: usize = 64 << 10;

/// The input and the lookup of a command, which supplies the row processor and the writer.
pub struct Pipeline {
    pub input: InputOptions,
    pub extractor: Extractor,
    /// `None` is one thread per core.
    pub thread_count: Option<usize>,
}

impl Pipeline {
    /// The kind of `input` decides `options.cleaning`.
    pub fn new(input: InputOptions, list: RuntimeList, options: Options) -> Result<Self> {
        let cleaning = match input {
            InputOptions::Files { columns: None, .. } => Cleaning::Lines,
            _ => Cleaning::Values,
        };
        let extractor = Extractor::new(list, Options { cleaning, ..options })
            .context("--icann needs a list with sections")?;
        Ok(Self { input, extractor, thread_count: None })
    }

    /// Passes each row to a clone of `processor`, and writes the output as soon as its batch is
    /// done. Returns the clones.
    pub fn stream_rows<P: RowProcessor>(
        self,
        processor: P,
        writer: impl Writer + 'static,
    ) -> Result<(Vec<P>, Report)> {
        // On a terminal, the rows would overwrite the progress bar.
        let shows_progress = !io::stdout().is_terminal();
        self.process_rows(processor, Some(Box::new(writer)), shows_progress)
    }

    /// [`stream_rows`](Self::stream_rows) for a `processor` without output.
    pub fn accumulate_rows<P: RowProcessor>(self, processor: P) -> Result<(Vec<P>, Report)> {
        self.process_rows(processor, None, true)
    }

    fn process_rows<P: RowProcessor>(
        self,
        processor: P,
        writer: Option<Box<dyn Writer>>,
        shows_progress: bool,
    ) -> Result<(Vec<P>, Report)> {
        let selector = self.input.columns().map(|columns| columns.selector.clone());
        let mut reader = BatchReader::new(self.input);
        let total_size = reader.check_inputs()?;
        reader.progress_bar = shows_progress.then(|| create_progress_bar(total_size)).flatten();
        let mut sink = Sink::new(writer, selector, reader.progress_bar.clone());
        // Cloned before the first row, so that a counter starts empty on each thread.
        let initial_worker = Worker { extractor: self.extractor, processor };
        let mut worker = initial_worker.clone();

        let (mut batch, mut output) = (Batch::default(), BatchOutput::default());
        let mut remaining_serial_size = Some(MAX_SERIAL_BYTES);
        while reader.read_batch(&mut batch)? {
            worker.process_batch(&batch, &mut output);
            sink.write_output(&output)?;
            let Some(size) = remaining_serial_size else { continue };
            remaining_serial_size = size.checked_sub(batch.chunk.as_bytes().len());
            if remaining_serial_size.is_none()
                && let thread_count @ 2.. = self.thread_count.unwrap_or_else(count_cores)
            {
                let mut workers = vec![initial_worker; thread_count - 1];
                workers.push(worker);
                let (processors, sink) = parallel::process_batches(reader, workers, sink)?;
                return Ok((processors, sink.finish()?));
            }
        }
        Ok((vec![worker.processor], sink.finish()?))
    }
}

fn count_cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
