//! The exception types, and the conversion of Rust's errors to them.

use psl_analytics::{OptionsError, ValueError};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::{create_exception, intern};

create_exception!(
    psl_core,
    HostError,
    PyValueError,
    "The input has no valid host name.\n\n\
     The attribute `kind` is a stable code, such as `ip-address`. The message never contains the input."
);
create_exception!(
    psl_core,
    ListError,
    PyValueError,
    "The text is not a valid list of rules, or of a set's entries. The message names the line."
);

#[cold]
pub fn convert_value_error(py: Python<'_>, error: ValueError) -> PyErr {
    let exception = HostError::new_err(error.to_string());
    exception.value(py).setattr(intern!(py, "kind"), error.code()).err().unwrap_or(exception)
}

#[cold]
pub fn convert_host_error(py: Python<'_>, error: impl Into<psl_core::Error>) -> PyErr {
    convert_value_error(py, ValueError::Host(error.into()))
}

#[cold]
pub fn convert_options_error(error: OptionsError) -> PyErr {
    PyValueError::new_err(format!("icann=True: {error}"))
}
