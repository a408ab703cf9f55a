//! Imports and exports columns through the Arrow PyCapsule interface.
//!
//! <https://arrow.apache.org/docs/format/CDataInterface/PyCapsuleInterface.html>

use std::ffi::CStr;

use arrow_array::ArrayRef;
use arrow_array::ffi::{FFI_ArrowArray, FFI_ArrowSchema, to_ffi};
use arrow_array::ffi_stream::FFI_ArrowArrayStream;
use arrow_schema::ArrowError;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyCapsule;

use super::chunks::Chunks;

const SCHEMA_CAPSULE: &CStr = c"arrow_schema";
const ARRAY_CAPSULE: &CStr = c"arrow_array";
const STREAM_CAPSULE: &CStr = c"arrow_array_stream";

type CapsulePair<'py> = (Bound<'py, PyCapsule>, Bound<'py, PyCapsule>);

/// Imports `column`, an array or a stream, without copying it.
#[expect(unsafe_code, reason = "the Arrow C data interface passes raw pointers")]
pub fn import_column(column: &Bound<'_, PyAny>) -> PyResult<Chunks> {
    let py = column.py();
    if let Some(export_array) = column.getattr_opt(intern!(py, "__arrow_c_array__"))? {
        let (schema_capsule, array_capsule): CapsulePair = export_array.call0()?.extract()?;
        let schema = schema_capsule.pointer_checked(Some(SCHEMA_CAPSULE))?.cast();
        let array = array_capsule.pointer_checked(Some(ARRAY_CAPSULE))?.cast();
        // SAFETY: capsules with these names hold an `ArrowSchema`, which outlives the reference, and an
        // `ArrowArray` of that type, which the consumer may move out.
        let chunks = unsafe {
            let schema: &FFI_ArrowSchema = schema.as_ref();
            Chunks::from_array(schema, FFI_ArrowArray::from_raw(array.as_ptr()))
        };
        return chunks.map_err(convert_schema_error);
    }
    if let Some(export_stream) = column.getattr_opt(intern!(py, "__arrow_c_stream__"))? {
        let capsule = export_stream.call0()?.cast_into::<PyCapsule>()?;
        let stream = capsule.pointer_checked(Some(STREAM_CAPSULE))?.cast();
        // SAFETY: a capsule with this name holds an `ArrowArrayStream`, which the consumer may move out.
        let stream = unsafe { FFI_ArrowArrayStream::from_raw(stream.as_ptr()) };
        return Chunks::from_stream(stream).map_err(convert_schema_error);
    }
    Err(PyTypeError::new_err(format!(
        "expected an Arrow array or chunked array, got {}",
        column.get_type().fully_qualified_name()?
    )))
}

fn convert_schema_error(error: ArrowError) -> PyErr {
    PyTypeError::new_err(format!("cannot read the type of the column: {error}"))
}

pub fn convert_arrow_error(error: ArrowError) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// One array of a result, which any Arrow library can import.
#[pyclass(module = "psl_core._native", frozen)]
pub struct ResultChunk(pub ArrayRef);

#[pymethods]
impl ResultChunk {
    #[pyo3(signature = (requested_schema = None))]
    fn __arrow_c_array__<'py>(
        &self,
        py: Python<'py>,
        requested_schema: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<CapsulePair<'py>> {
        // The interface lets a producer ignore the request.
        let _ = requested_schema;
        let (array, schema) = to_ffi(&self.0.to_data()).map_err(convert_arrow_error)?;
        Ok((
            PyCapsule::new_with_value(py, schema, SCHEMA_CAPSULE)?,
            PyCapsule::new_with_value(py, array, ARRAY_CAPSULE)?,
        ))
    }
}
