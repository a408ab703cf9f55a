//! The keyword arguments that select psl-analytics's options.

use psl_analytics::{Extractor, Options};
use psl_core::InputKind;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};

use crate::error::convert_options_error;
use crate::suffix_list::SuffixList;

pub fn build_options(kind: InputKind, icann: bool, unicode: bool, strict: bool) -> Options {
    Options { icann_only: icann, unicode, strict, ..Options::new(kind) }
}

/// The argument `input_type`.
#[derive(Default)]
pub struct InputType(pub InputKind);

impl FromPyObject<'_, '_> for InputType {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let kind = value.extract::<&str>()?.parse();
        kind.map(Self).map_err(|error| PyValueError::new_err(format!("input_type: {error}")))
    }
}

/// The `**options` of a column call or a set.
pub struct ColumnOptions {
    pub extractor: Extractor,
    /// The owner of the list of `extractor`, for pickling.
    suffix_list: Py<SuffixList>,
}

impl ColumnOptions {
    pub fn from_keywords(py: Python<'_>, keywords: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        let (mut icann, mut unicode, mut strict) = (false, false, false);
        let (mut input_type, mut suffix_list) = (InputType::default(), None);
        for (key, value) in keywords.into_iter().flatten() {
            match key.extract()? {
                "icann" => icann = value.extract()?,
                "unicode" => unicode = value.extract()?,
                "strict" => strict = value.extract()?,
                "input_type" => input_type = value.extract()?,
                "suffix_list" => suffix_list = value.extract::<Option<Py<SuffixList>>>()?,
                _ => {
                    return Err(PyTypeError::new_err(format!(
                        "unexpected keyword argument {key:?}"
                    )));
                }
            }
        }
        let suffix_list = suffix_list.map_or_else(|| SuffixList::pinned(py), Ok)?;
        let options = build_options(input_type.0, icann, unicode, strict);
        let extractor = Extractor::new(suffix_list.get().list.clone(), options);
        Ok(Self { extractor: extractor.map_err(convert_options_error)?, suffix_list })
    }

    pub fn to_keywords<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let Options { input_kind, icann_only, unicode, strict, .. } = self.extractor.options();
        let keywords =
            [("icann", icann_only), ("unicode", unicode), ("strict", strict)].into_py_dict(py)?;
        keywords.set_item("input_type", input_kind.as_str())?;
        keywords.set_item("suffix_list", &self.suffix_list)?;
        Ok(keywords)
    }
}
