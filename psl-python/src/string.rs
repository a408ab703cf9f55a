//! Conversion between Python's and Rust's strings.

use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::error::build_surrogate_error;

/// Borrows `text` as UTF-8. Python's own error is replaced, because it holds the input.
#[inline(always)]
pub fn borrow_utf8<'a>(text: &'a Bound<'_, PyString>) -> PyResult<&'a str> {
    text.to_str().map_err(|_| build_surrogate_error(text.py()))
}

/// Converts `part` to a Python string. `source_text` is the UTF-8 form of `source`. If it is ASCII and
/// `part` is borrowed from it, `source` is sliced, which is faster than decoding `part`.
#[inline(always)]
#[expect(unsafe_code, reason = "PyO3 has no safe wrapper of `PyUnicode_Substring`")]
pub fn convert_substring<'py>(
    part: &str,
    source: &Bound<'py, PyString>,
    source_text: &str,
) -> PyResult<Bound<'py, PyString>> {
    // SAFETY: `source` is a `str`, and `PyUnicode_Substring` returns a new `str` or sets an error.
    unsafe {
        if let Some(range) = source_text.substr_range(part)
            && ffi::PyUnicode_GetLength(source.as_ptr()) as usize == source_text.len()
        {
            let slice = ffi::PyUnicode_Substring(source.as_ptr(), range.start as _, range.end as _);
            return Ok(Bound::from_owned_ptr_or_err(source.py(), slice)?.cast_into_unchecked());
        }
    }
    Ok(PyString::new(source.py(), part))
}
