//! Reads files through Python, so that an `OSError` has its usual attributes and Ctrl-C interrupts.

use std::io::{self, Read};

use pyo3::prelude::*;
use pyo3::types::PyBytes;

/// A binary file object, which is closed on drop.
pub struct File(Py<PyAny>);

impl File {
    /// Opens `path`, a `str` or a path-like object. Returns the file, and its name for messages.
    pub fn open(path: &Bound<'_, PyAny>) -> PyResult<(Self, String)> {
        let path = path.py().import("pathlib")?.call_method1("Path", (path,))?;
        let name = psl_core::Escaped(&path.str()?.to_string_lossy()).to_string();
        Ok((Self(path.call_method1("open", ("rb",))?.unbind()), name))
    }
}

impl Read for File {
    fn read(&mut self, mut buffer: &mut [u8]) -> io::Result<usize> {
        Python::attach(|py| {
            py.check_signals()?;
            let data = self.0.bind(py).call_method1("read", (buffer.len(),))?;
            let data = data.cast_into::<PyBytes>().map_err(PyErr::from)?;
            io::Write::write(&mut buffer, data.as_bytes())
        })
    }
}

impl Drop for File {
    fn drop(&mut self) {
        // Nothing was written, so a failure to close loses nothing.
        Python::attach(|py| drop(self.0.call_method0(py, "close")));
    }
}
