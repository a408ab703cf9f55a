//! Connects a reader, the resolver, a renderer and a writer.

mod parallel;
pub mod report;
mod sink;
pub mod worker;

use std::io::{self, IsTerminal};

use anyhow::Result;

use self::report::Report;
use self::sink::Sink;
use self::worker::{BatchOutput, Renderer, Worker};
use crate::input::batch::Batch;
use crate::input::options::InputOptions;
use crate::input::reader::BatchReader;
use crate::output::Writer;
use crate::progress::create_progress_bar;
use crate::resolver::Resolver;

/// Threads are started only after this much input, so that small input does not pay for them.
const MAX_SERIAL_BYTES: usize = 64 << 10;

/// The input and the lookup of a command, which supplies the renderer and the writer.
pub struct Pipeline {
    input: InputOptions,
    pub resolver: Resolver,
    /// `None` is one thread per core.
    pub thread_count: Option<usize>,
}

impl Pipeline {
    pub fn new(input: InputOptions, resolver: Resolver) -> Self {
        Self { input, resolver, thread_count: None }
    }

    /// Renders each row, and writes the output as soon as its batch is done.
    pub fn stream_rows(
        self,
        renderer: impl Renderer,
        writer: impl Writer + 'static,
    ) -> Result<Report> {
        // On a terminal, the rows would overwrite the progress bar.
        let shows_progress = !io::stdout().is_terminal();
        Ok(self.process_rows(renderer, Some(Box::new(writer)), shows_progress)?.1)
    }

    /// Passes each row to a clone of `accumulator`, and returns the clones.
    pub fn accumulate_rows<R: Renderer>(self, accumulator: R) -> Result<(Vec<R>, Report)> {
        self.process_rows(accumulator, None, true)
    }

    fn process_rows<R: Renderer>(
        self,
        renderer: R,
        writer: Option<Box<dyn Writer>>,
        shows_progress: bool,
    ) -> Result<(Vec<R>, Report)> {
        let selector = match &self.input {
            InputOptions::Files { columns: Some(columns), .. } => Some(columns.selector.clone()),
            _ => None,
        };
        let mut reader = BatchReader::new(self.input);
        let total_size = reader.compute_total_size()?;
        reader.progress_bar = shows_progress.then(|| create_progress_bar(total_size)).flatten();
        let mut sink = Sink::new(writer, selector, reader.progress_bar.clone());
        // Cloned before the first row, so that an accumulator starts empty on each thread.
        let initial_worker = Worker::new(self.resolver, renderer);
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
                let (renderers, sink) = parallel::process_batches(reader, workers, sink)?;
                return Ok((renderers, sink.finish()?));
            }
        }
        Ok((vec![worker.renderer], sink.finish()?))
    }
}

fn count_cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
