//! The Python class through which the adapters call the kernel.

use arrow_array::{ArrayReader, ArrayRef};
use arrow_schema::{ArrowError, DataType};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::builder::{Layout, Offsets, Views};
use super::capsule::{ResultChunk, convert_arrow_error, import_column};
use super::lookup::{Lookup, NameCollector, PartsCollector};
use crate::options::{InputType, ResultOptions};
use crate::suffix_list::SuffixList;

#[derive(Clone, Copy)]
enum Output {
    Domains,
    Suffixes,
    Parts,
}

impl Output {
    fn as_str(self) -> &'static str {
        match self {
            Self::Domains => "domains",
            Self::Suffixes => "suffixes",
            Self::Parts => "parts",
        }
    }
}

type CollectFn = fn(&ColumnKernel, &mut dyn ArrayReader) -> Result<Vec<ArrayRef>, ArrowError>;

/// A function from an Arrow column to a list of result arrays, with validated options.
///
/// `output` is "domains", "suffixes" or "parts". A call releases the GIL and starts no threads.
/// It is picklable, so that an engine can send it to other processes.
#[pyclass(module = "psl_core._native", frozen)]
pub struct ColumnKernel {
    output: Output,
    lookup: Lookup,
    /// The owner of `lookup.rules`, for pickling.
    suffix_list: Py<SuffixList>,
}

impl ColumnKernel {
    /// Selects the string layout of the result, which is that of `input_type`.
    fn select_layout(input_type: &DataType) -> Option<CollectFn> {
        let value_type = match input_type {
            DataType::Dictionary(_, value_type) => value_type,
            other => other,
        };
        match value_type {
            DataType::Utf8 | DataType::Binary | DataType::Null => {
                Some(Self::collect::<Offsets<i32>>)
            }
            DataType::LargeUtf8 | DataType::LargeBinary => Some(Self::collect::<Offsets<i64>>),
            DataType::Utf8View | DataType::BinaryView => Some(Self::collect::<Views>),
            _ => None,
        }
    }

    fn collect<L: Layout>(
        &self,
        chunks: &mut dyn ArrayReader,
    ) -> Result<Vec<ArrayRef>, ArrowError> {
        match self.output {
            Output::Domains => self.lookup.collect_column::<NameCollector<L, false>>(chunks),
            Output::Suffixes => self.lookup.collect_column::<NameCollector<L, true>>(chunks),
            Output::Parts => self.lookup.collect_column::<PartsCollector<L>>(chunks),
        }
    }
}

#[pymethods]
impl ColumnKernel {
    #[new]
    #[pyo3(signature = (output, *, icann = false, unicode = false, input_type = InputType::default(), suffix_list = None))]
    fn new(
        py: Python<'_>,
        output: &str,
        icann: bool,
        unicode: bool,
        input_type: InputType,
        suffix_list: Option<Py<SuffixList>>,
    ) -> PyResult<Self> {
        let output = [Output::Domains, Output::Suffixes, Output::Parts]
            .into_iter()
            .find(|candidate| candidate.as_str() == output)
            .ok_or_else(|| PyValueError::new_err("output must be domains, suffixes or parts"))?;
        let suffix_list = suffix_list.map_or_else(|| SuffixList::get_pinned(py), Ok)?;
        let rules = suffix_list.get().rules.clone();
        let options = ResultOptions::new(&rules.list, icann, unicode)?;
        let input_kind = input_type.0;
        Ok(Self { output, lookup: Lookup { rules, input_kind, options }, suffix_list })
    }

    fn __call__(&self, column: &Bound<'_, PyAny>) -> PyResult<Vec<ResultChunk>> {
        let mut chunks = import_column(column)?;
        let input_type = chunks.field().data_type();
        let collect = Self::select_layout(input_type).ok_or_else(|| {
            PyTypeError::new_err(format!("expected a string or binary column, got {input_type}"))
        })?;
        let arrays = column.py().detach(|| collect(self, &mut chunks));
        Ok(arrays.map_err(convert_arrow_error)?.into_iter().map(ResultChunk).collect())
    }

    fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> PyResult<((&str,), Bound<'py, PyDict>)> {
        let keywords = self.lookup.options.to_keywords(py)?;
        keywords.set_item("input_type", self.lookup.input_kind.as_str())?;
        keywords.set_item("suffix_list", &self.suffix_list)?;
        Ok(((self.output.as_str(),), keywords))
    }
}
