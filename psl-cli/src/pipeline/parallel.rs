//! Processes batches on several threads, and writes their output in input order.
//!
//! Every thread runs the same loop: read a batch under one lock, process it under none, and submit
//! the output under another. A batch thus stays in one core's cache, and no thread only waits.

use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;

use anyhow::{Context, Result};

use super::sink::Sink;
use super::worker::{BatchOutput, RowProcessor, Worker};
use crate::input::batch::Batch;
use crate::input::reader::BatchReader;

struct Shared {
    input: Mutex<InputState>,
    output: Mutex<OutputState>,
    /// Signals that `OutputState::pending` has shrunk.
    output_written: Condvar,
    /// A thread waits while this many outputs are pending, which bounds memory use.
    max_pending_count: usize,
}

struct InputState {
    /// `None` after a read error.
    reader: Option<BatchReader>,
    next_sequence: u64,
}

struct OutputState {
    /// `None` after an error.
    sink: Option<Sink>,
    /// The sequence number that `sink` receives next.
    next_sequence: u64,
    /// Outputs, and read errors, that wait for an earlier batch.
    pending: BTreeMap<u64, Result<BatchOutput>>,
    /// Written outputs, for reuse.
    free_outputs: Vec<BatchOutput>,
}

/// Processes the rest of `reader` with one thread per worker, and returns their processors.
pub(super) fn process_batches<P: RowProcessor>(
    reader: BatchReader,
    workers: Vec<Worker<P>>,
    sink: Sink,
) -> Result<(Vec<P>, Sink)> {
    let shared = Arc::new(Shared {
        input: Mutex::new(InputState { reader: Some(reader), next_sequence: 0 }),
        output: Mutex::new(OutputState {
            sink: Some(sink),
            next_sequence: 0,
            pending: BTreeMap::new(),
            free_outputs: Vec::new(),
        }),
        output_written: Condvar::new(),
        max_pending_count: workers.len(),
    });
    let (sender, receiver) = mpsc::channel();
    for worker in workers {
        let (shared, sender) = (Arc::clone(&shared), sender.clone());
        // The threads are detached, because after an error one may block in a read indefinitely.
        thread::Builder::new()
            .spawn(move || {
                sender.send(panic::catch_unwind(AssertUnwindSafe(|| run_worker(&shared, worker))))
            })
            .context("cannot start a thread; lower --threads")?;
    }
    drop(sender);
    let results = receiver
        .iter()
        .map(|result| result.unwrap_or_else(|payload| panic::resume_unwind(payload)));
    let processors = results.collect::<Result<_>>()?;
    let sink = lock(&shared.output).sink.take().context("the output was closed")?;
    Ok((processors, sink))
}

fn run_worker<P: RowProcessor>(shared: &Shared, mut worker: Worker<P>) -> Result<P> {
    let (mut batch, mut output) = (Batch::default(), BatchOutput::default());
    while let Some((sequence, read_result)) = shared.read_batch(&mut batch) {
        let result = read_result.map(|()| {
            worker.process_batch(&batch, &mut output);
            output
        });
        match shared.submit_output(sequence, result)? {
            Some(free_output) => output = free_output,
            None => break,
        }
    }
    Ok(worker.processor)
}

impl Shared {
    /// Refills `batch` and returns its sequence number, or `None` at the end of the input.
    fn read_batch(&self, batch: &mut Batch) -> Option<(u64, Result<()>)> {
        let mut input = lock(&self.input);
        let result = match input.reader.as_mut()?.read_batch(batch) {
            Ok(true) => Ok(()),
            Ok(false) => return None,
            Err(error) => {
                input.reader = None;
                Err(error)
            }
        };
        input.next_sequence += 1;
        Some((input.next_sequence - 1, result))
    }

    /// Writes `result` and the pending outputs after it, unless an earlier batch is unfinished.
    /// Returns an output to reuse, or `None` if another thread has reported an error.
    fn submit_output(
        &self,
        sequence: u64,
        result: Result<BatchOutput>,
    ) -> Result<Option<BatchOutput>> {
        let mut state = lock(&self.output);
        let Some(mut sink) = state.sink.take() else { return Ok(None) };
        state.pending.insert(sequence, result);
        let OutputState { pending, next_sequence, free_outputs, .. } = &mut *state;
        while let Some(result) = pending.remove(next_sequence) {
            let output = result?;
            sink.write_output(&output)?;
            free_outputs.push(output);
            *next_sequence += 1;
        }
        state.sink = Some(sink);
        self.output_written.notify_all();
        let is_full = |state: &mut OutputState| state.pending.len() >= self.max_pending_count;
        let mut state =
            self.output_written.wait_while(state, is_full).unwrap_or_else(PoisonError::into_inner);
        Ok(Some(state.free_outputs.pop().unwrap_or_default()))
    }
}

/// Ignores poisoning, because the main thread propagates the panic that caused it.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
