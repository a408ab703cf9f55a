//! The exception types, and the conversion of psl-core's errors to them.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::{create_exception, intern};

/// The error kind of a row that is not UTF-8, and of a `str` with a lone surrogate.
pub const INVALID_UTF8: &str = "invalid-utf8";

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
    "The text is not a valid list. The message names each invalid line."
);

#[cold]
pub fn convert_host_error(py: Python<'_>, error: psl_core::Error) -> PyErr {
    build_host_error(py, error.kind().as_str(), error.to_string())
}

#[cold]
pub fn build_surrogate_error(py: Python<'_>) -> PyErr {
    let message = "the input has a lone surrogate, so it cannot be encoded as UTF-8";
    build_host_error(py, INVALID_UTF8, message.into())
}

#[cold]
fn build_host_error(py: Python<'_>, kind: &str, message: String) -> PyErr {
    let error = HostError::new_err(message);
    error.value(py).setattr(intern!(py, "kind"), kind).err().unwrap_or(error)
}
