//! Sets of hosts.

use std::borrow::Cow;
use std::ffi::CString;

use psl_analytics::{
    EntryError, HostSetBuilder, InvalidLine, MatchMode, SkippedLines, SourceError,
};
use pyo3::exceptions::{PyTypeError, PyUserWarning, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyString};

use crate::error::ListError;
use crate::file::File;
use crate::options::ColumnOptions;
use crate::string::encode_value;

/// An immutable set of names and IP addresses. It is thread-safe and picklable.
///
/// With `mode="within"`, for an allow-list, an entry matches itself and its subdomains that have the
/// same owner, and an invalid entry raises `ListError`. With `mode="under"`, for a block list, it
/// matches all of its subdomains, and invalid entries are skipped with a warning.
///
/// `entries` are names, addresses, or lines of a hosts, Adblock or dnsmasq file. The options are
/// `icann`, `unicode`, `strict` and `input_type`, as for `extract`, and `suffix_list`.
#[pyclass(module = "psl_core", frozen)]
pub struct HostSet {
    pub set: psl_analytics::HostSet,
    options: ColumnOptions,
    /// The number of invalid entries that were skipped.
    #[pyo3(get)]
    skipped_count: usize,
}

impl HostSet {
    /// Builds a set from the source that `add_source` adds. `name` identifies it in messages.
    fn build(
        py: Python<'_>,
        name: &str,
        mode: &str,
        keywords: Option<&Bound<'_, PyDict>>,
        add_source: impl FnOnce(&mut HostSetBuilder) -> PyResult<Result<SkippedLines, SourceError>>,
    ) -> PyResult<Self> {
        let options = ColumnOptions::from_keywords(py, keywords)?;
        let mut builder = HostSetBuilder::new(options.extractor.clone(), parse_mode(mode)?);
        let (skipped, set) = add_source(&mut builder)?
            .and_then(|skipped| Ok((skipped, builder.build()?)))
            .map_err(|error| convert_source_error(name, error))?;
        if let SkippedLines { count, first: Some(line) } = skipped {
            let message =
                format!("{name}: invalid lines were skipped: {count}, and the first is {line}");
            PyErr::warn(py, &py.get_type::<PyUserWarning>(), &CString::new(message)?, 1)?;
        }
        Ok(Self { set, options, skipped_count: skipped.count })
    }
}

fn parse_mode(mode: &str) -> PyResult<MatchMode> {
    mode.parse().map_err(|error| PyValueError::new_err(format!("mode: {error}")))
}

fn convert_source_error(name: &str, error: SourceError) -> PyErr {
    match error {
        SourceError::Io(error) if error.get_ref().is_some_and(|source| source.is::<PyErr>()) => {
            error.into()
        }
        SourceError::InvalidLine(InvalidLine { error: EntryError::PublicSuffix, .. }) => {
            ListError::new_err(format!("{name}: {error}; for a block list, pass mode=\"under\""))
        }
        _ => ListError::new_err(format!("{name}: {error}")),
    }
}

/// Returns the bytes of one of `entries`. None is blank, as in a column.
fn encode_entry(entry: &Bound<'_, PyAny>) -> PyResult<Vec<u8>> {
    entry.py().check_signals()?;
    match entry.cast::<PyString>() {
        Ok(text) => Ok(encode_value(text)?.into_owned()),
        _ if let Ok(bytes) = entry.cast::<PyBytes>() => Ok(bytes.as_bytes().into()),
        _ if entry.is_none() => Ok(Vec::new()),
        _ => Err(PyTypeError::new_err(format!(
            "expected each of `entries` to be str, bytes or None, got {}",
            entry.get_type().fully_qualified_name()?
        ))),
    }
}

#[pymethods]
impl HostSet {
    #[new]
    #[pyo3(signature = (entries, *, mode, **options))]
    fn new(
        entries: &Bound<'_, PyAny>,
        mode: &str,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        // These iterate over characters and column names, which would become top-level domains.
        if entries.is_instance_of::<PyString>() || entries.hasattr("columns")? {
            return Err(PyTypeError::new_err(format!(
                "expected `entries` to be a list or a column, got {}; for a path, call from_file",
                entries.get_type().name()?
            )));
        }
        Self::build(entries.py(), "`entries`", mode, options, |builder| {
            let mut failure = None;
            let entries = entries.try_iter()?.map(|entry| encode_entry(&entry?));
            let result = builder.add_entries(
                entries.map_while(|entry| entry.map_err(|error| failure = Some(error)).ok()),
            );
            failure.map_or(Ok(result), Err)
        })
    }

    /// Load a set from the file at `path`, which may be compressed with gzip or zstd.
    ///
    /// A single label is an entry only as `.zip`, `*.zip` or `||zip^`. Raise `OSError` or `ListError`
    /// on failure.
    #[staticmethod]
    #[pyo3(signature = (path, *, mode, **options))]
    fn from_file(
        path: &Bound<'_, PyAny>,
        mode: &str,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let (file, name) = File::open(path)?;
        Self::build(path.py(), &name, mode, options, |builder| {
            Ok(path.py().detach(|| builder.add_source(file)))
        })
    }

    /// "within" or "under".
    #[getter]
    fn mode(&self) -> &'static str {
        self.set.mode().as_str()
    }

    /// Return the longest entry that matches the host in `value`, or None. An invalid value has none.
    fn find(&self, value: &Bound<'_, PyString>) -> PyResult<Option<Cow<'_, str>>> {
        Ok(self.set.find(&self.set.extractor().extract(&encode_value(value)?)).into_entry())
    }

    fn __contains__(&self, value: &Bound<'_, PyString>) -> PyResult<bool> {
        Ok(self.find(value)?.is_some())
    }

    fn __len__(&self) -> usize {
        self.set.len()
    }

    fn __repr__(&self) -> String {
        format!("<HostSet of {} entries, mode {}>", self.set.len(), self.mode())
    }

    #[staticmethod]
    fn _restore(
        text: &str,
        mode: &str,
        keywords: &Bound<'_, PyDict>,
        skipped_count: usize,
    ) -> PyResult<Self> {
        let options = ColumnOptions::from_keywords(keywords.py(), Some(keywords))?;
        let set =
            psl_analytics::HostSet::deserialize(options.extractor.clone(), parse_mode(mode)?, text);
        let set = set.map_err(|error| convert_source_error("the pickle", error))?;
        Ok(Self { set, options, skipped_count })
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<impl IntoPyObject<'py>> {
        let restore = py.get_type::<Self>().getattr("_restore")?;
        let keywords = self.options.to_keywords(py)?;
        Ok((restore, (self.set.serialize(), self.mode(), keywords, self.skipped_count)))
    }
}
