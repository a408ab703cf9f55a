//! The Python class through which the adapters call the kernel.

use std::mem;
use std::time::{Duration, Instant};

use psl_core::limits::MAX_NAME_BYTES;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::builder::Layout;
use super::capsule::{ResultChunk, convert_arrow_error, import_column};
use super::chunks::Chunks;
use super::output::{Collector, Output};
use super::reader::{find_value_type, read_rows};
use crate::host_set::HostSet;
use crate::options::ColumnOptions;

/// Small enough for a batch's rows and results to stay in the L1 cache.
const BATCH_ROW_COUNT: usize = 256;

/// The most that one batch adds to a data buffer. A Punycode byte decodes to at most 4 bytes.
const MAX_BATCH_OUTPUT_BYTES: usize = BATCH_ROW_COUNT * MAX_NAME_BYTES * 4;

/// The time between checks for Ctrl-C. A check takes the GIL, which may take 5 ms.
const SIGNAL_CHECK_INTERVAL: Duration = Duration::from_millis(100);

/// A function from an Arrow column to a list of result arrays, with validated options.
///
/// `output` is "domains", "suffixes", "sites", "parts" or "matches". The last needs `host_set`, which
/// has its own options. A call releases the GIL and starts no threads. It is picklable, so that an
/// engine can send it to other processes.
#[pyclass(module = "psl_core._native", frozen)]
pub struct ColumnKernel {
    output: Output,
    output_name: String,
    options: ColumnOptions,
}

impl ColumnKernel {
    /// Resolves every row of `chunks`. The result is one array, unless its offsets would overflow.
    fn collect(&self, mut chunks: Chunks, layout: &Layout) -> PyResult<Vec<ResultChunk>> {
        let extractor = match &self.output {
            Output::Matches(host_set) => host_set.get().set.extractor(),
            _ => &self.options.extractor,
        };
        let finish_array =
            |collector: Collector| collector.finish().map(ResultChunk).map_err(convert_arrow_error);
        let (mut results, mut collector) = (Vec::new(), Collector::new(&self.output, layout));
        let mut last_signal_check = Instant::now();
        while let Some(chunk) = chunks.read_next().map_err(convert_arrow_error)? {
            collector.strings.iter_mut().for_each(|builder| builder.reserve(chunk.len()));
            let mut rows = Vec::with_capacity(BATCH_ROW_COUNT.min(chunk.len()));
            for start in (0..chunk.len()).step_by(BATCH_ROW_COUNT) {
                if !collector
                    .strings
                    .iter()
                    .all(|builder| builder.has_capacity_for(MAX_BATCH_OUTPUT_BYTES))
                {
                    let empty = Collector::new(&self.output, layout);
                    results.push(finish_array(mem::replace(&mut collector, empty))?);
                }
                rows.clear();
                read_rows(&*chunk, start..chunk.len().min(start + BATCH_ROW_COUNT), &mut rows);
                collector.push_batch(extractor, &rows);
                if last_signal_check.elapsed() > SIGNAL_CHECK_INTERVAL {
                    Python::attach(|py| py.check_signals())?;
                    last_signal_check = Instant::now();
                }
            }
        }
        results.push(finish_array(collector)?);
        Ok(results)
    }
}

#[pymethods]
impl ColumnKernel {
    #[new]
    #[pyo3(signature = (output, host_set = None, /, **options))]
    fn new(
        py: Python<'_>,
        output: String,
        host_set: Option<Py<HostSet>>,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        Ok(Self {
            output: match &*output {
                "domains" => Output::Domains,
                "suffixes" => Output::Suffixes,
                "sites" => Output::Sites,
                "parts" => Output::Parts,
                "matches" => Output::Matches(
                    host_set.ok_or_else(|| PyTypeError::new_err("expected a HostSet, got None"))?,
                ),
                _ => return Err(PyValueError::new_err(format!("unknown output {output:?}"))),
            },
            output_name: output,
            options: ColumnOptions::from_keywords(py, options)?,
        })
    }

    fn __call__(&self, column: &Bound<'_, PyAny>) -> PyResult<Vec<ResultChunk>> {
        let chunks = import_column(column)?;
        let input_type = chunks.data_type();
        let layout = Layout::select(find_value_type(input_type)).ok_or_else(|| {
            PyTypeError::new_err(format!("expected a string or binary column, got {input_type}"))
        })?;
        column.py().detach(|| self.collect(chunks, &layout))
    }

    fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> PyResult<impl IntoPyObject<'py>> {
        let host_set = match &self.output {
            Output::Matches(host_set) => Some(host_set),
            _ => None,
        };
        Ok(((&self.output_name, host_set), self.options.to_keywords(py)?))
    }
}
