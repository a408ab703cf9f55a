//! The keyword arguments that scalar and column calls share.

use std::borrow::Cow;

use psl_core::{Domain, InputKind, Parts, RuntimeList};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};

/// Selects the rules that apply, and the form of the resulting names.
#[derive(Clone, Copy)]
pub struct ResultOptions {
    /// Whether only the ICANN rules apply. If true, the list has sections.
    pub icann: bool,
    /// Whether names are in Unicode instead of Punycode.
    pub unicode: bool,
}

impl ResultOptions {
    #[inline]
    pub fn new(list: &RuntimeList, icann: bool, unicode: bool) -> PyResult<Self> {
        if icann && list.info().icann_rules().is_none() {
            return Err(PyValueError::new_err(
                "icann=True needs a list with section markers, and this list has none",
            ));
        }
        Ok(Self { icann, unicode })
    }

    pub fn to_keywords(self, py: Python<'_>) -> PyResult<Bound<'_, PyDict>> {
        [("icann", self.icann), ("unicode", self.unicode)].into_py_dict(py)
    }

    #[inline]
    pub fn select_parts<'a>(self, domain: &'a Domain<'_>) -> Parts<'a> {
        domain.icann().filter(|_| self.icann).unwrap_or(domain.parts())
    }

    /// Formats a canonical `name`, or a part of one.
    #[inline]
    pub fn format_name(self, name: &str) -> Cow<'_, str> {
        if self.unicode { psl_core::to_reversible_unicode(name) } else { Cow::Borrowed(name) }
    }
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
