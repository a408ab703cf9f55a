//! Conversion between Python's and Rust's strings.

use std::borrow::Cow;

use psl_core::ErrorKind;
use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use crate::error::convert_host_error;

pub type OptionalName<'py> = PyResult<Option<Bound<'py, PyString>>>;

/// Borrows the host name `text` as UTF-8. Python's own error is replaced, because it holds the input.
#[inline]
pub fn borrow_utf8<'a>(text: &'a Bound<'_, PyString>) -> PyResult<&'a str> {
    text.to_str().map_err(|_| convert_host_error(text.py(), ErrorKind::InvalidUtf8))
}

/// Returns `text` as UTF-8, except that a lone surrogate becomes invalid bytes, as in a column.
#[inline]
pub fn encode_value<'a>(text: &'a Bound<'_, PyString>) -> PyResult<Cow<'a, [u8]>> {
    #[cold]
    fn encode_surrogates(text: &Bound<'_, PyString>) -> PyResult<Vec<u8>> {
        let bytes = text.call_method1("encode", ("utf-8", "surrogatepass"))?;
        Ok(bytes.cast::<PyBytes>()?.as_bytes().into())
    }
    match text.to_str() {
        Ok(text) => Ok(text.as_bytes().into()),
        Err(_) => encode_surrogates(text).map(Cow::Owned),
    }
}

/// Converts `part` to a Python string. `source_bytes` is the UTF-8 form of `source`. If it is ASCII and
/// `part` is borrowed from it, `source` is sliced, which is faster than decoding `part`.
#[inline]
#[expect(unsafe_code, reason = "PyO3 has no safe wrapper of `PyUnicode_Substring`")]
pub fn convert_substring<'py>(
    part: &str,
    source: &Bound<'py, PyString>,
    source_bytes: &[u8],
) -> PyResult<Bound<'py, PyString>> {
    // SAFETY: `source` is a `str`, and `PyUnicode_Substring` returns a new `str` or sets an error.
    unsafe {
        if let Some(range) = source_bytes.subslice_range(part.as_bytes())
            && ffi::PyUnicode_GetLength(source.as_ptr()) as usize == source_bytes.len()
        {
            let slice = ffi::PyUnicode_Substring(source.as_ptr(), range.start as _, range.end as _);
            return Ok(Bound::from_owned_ptr_or_err(source.py(), slice)?.cast_into_unchecked());
        }
    }
    Ok(PyString::new(source.py(), part))
}
