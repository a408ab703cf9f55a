//! Converts the C structures of a column to arrow-rs's arrays.
//!
//! <https://arrow.apache.org/docs/format/CStreamInterface.html>

#![expect(unsafe_code, reason = "the Arrow C data interface passes raw pointers")]

use std::ffi::{CStr, c_int};
use std::slice;
use std::sync::Arc;

use arrow_array::ffi::{FFI_ArrowArray, FFI_ArrowSchema, from_ffi_and_data_type};
use arrow_array::ffi_stream::FFI_ArrowArrayStream;
use arrow_array::{ArrayRef, BinaryViewArray, make_array};
use arrow_buffer::bit_util::get_bit_raw;
use arrow_data::{ByteView, MAX_INLINE_VIEW_LEN};
use arrow_schema::{ArrowError, DataType};

/// The arrays of a column. Each is converted on demand, so that the caller can reject the type first.
pub struct Chunks {
    data_type: DataType,
    array: Option<FFI_ArrowArray>,
    stream: Option<FFI_ArrowArrayStream>,
}

impl Chunks {
    /// # Safety
    ///
    /// `array` has the type in `schema`.
    pub unsafe fn from_array(
        schema: &FFI_ArrowSchema,
        array: FFI_ArrowArray,
    ) -> Result<Self, ArrowError> {
        Ok(Self { data_type: schema.try_into()?, array: Some(array), stream: None })
    }

    pub fn from_stream(mut stream: FFI_ArrowArrayStream) -> Result<Self, ArrowError> {
        let schema = call_stream(stream.get_schema(), &mut stream, FFI_ArrowSchema::empty())?;
        Ok(Self { data_type: (&schema).try_into()?, array: None, stream: Some(stream) })
    }

    pub fn data_type(&self) -> &DataType {
        &self.data_type
    }

    pub fn read_next(&mut self) -> Result<Option<ArrayRef>, ArrowError> {
        let array = match &mut self.stream {
            Some(stream) => Some(call_stream(stream.get_next(), stream, FFI_ArrowArray::empty())?),
            None => self.array.take(),
        };
        let Some(array) = array.filter(|array| !array.is_released()) else { return Ok(None) };
        // A slice lists every buffer of its parent, and importing one costs as much as copying 8 rows.
        let is_sparse = matches!(self.data_type, DataType::Utf8View | DataType::BinaryView)
            && array.num_buffers() > 4 + array.len() / 8;
        // SAFETY: the producer guarantees that `array` is a valid array of `data_type`.
        Ok(Some(unsafe {
            if is_sparse {
                Arc::new(copy_views(&array))
            } else {
                make_array(from_ffi_and_data_type(array, self.data_type.clone())?)
            }
        }))
    }
}

/// Calls `callback`, one of the functions of `stream`, and returns what it writes to `output`.
fn call_stream<T>(
    callback: Option<unsafe extern "C" fn(*mut FFI_ArrowArrayStream, *mut T) -> c_int>,
    stream: &mut FFI_ArrowArrayStream,
    mut output: T,
) -> Result<T, ArrowError> {
    let Some(callback) = callback.filter(|_| stream.release().is_some()) else {
        return Err(ArrowError::CDataInterface("the stream is already released".into()));
    };
    // SAFETY: `stream` is not released, and its message is null or valid until its next call.
    unsafe {
        let code = callback(stream, &mut output);
        if code == 0 {
            return Ok(output);
        }
        let message = stream.get_last_error().map(|get_last_error| get_last_error(stream));
        let message =
            message.filter(|message| !message.is_null()).map_or(c"", |text| CStr::from_ptr(text));
        Err(ArrowError::CDataInterface(format!(
            "error {code} of the stream: {}",
            message.to_string_lossy()
        )))
    }
}

/// Copies the rows of `array`, in a time that does not depend on its number of buffers. A row whose view
/// is out of bounds is null.
///
/// # Safety
///
/// `array` is of a view type. So its buffers are the validity bits, the views, any number of data
/// buffers, and the sizes of those.
unsafe fn copy_views(array: &FFI_ArrowArray) -> BinaryViewArray {
    let data_buffer_count = array.num_buffers() - 3;
    let (validity, views) = (array.buffer(0), array.buffer(1).cast::<u128>());
    let sizes = array.buffer(array.num_buffers() - 1).cast::<i64>();
    // SAFETY: `validity` and `views` cover the rows, and each value is checked against `sizes`.
    let read_row = |index: usize| unsafe {
        if !validity.is_null() && !get_bit_raw(validity, index) {
            return None;
        }
        let view = ByteView::from(views.add(index).read_unaligned());
        let [length, buffer_index, offset] =
            [view.length, view.buffer_index, view.offset].map(|field| field as usize);
        if view.length <= MAX_INLINE_VIEW_LEN {
            return Some(slice::from_raw_parts(views.add(index).cast::<u8>().add(4), length));
        }
        let size =
            (buffer_index < data_buffer_count).then(|| sizes.add(buffer_index).read_unaligned())?;
        (i64::from(view.offset) + i64::from(view.length) <= size)
            .then(|| slice::from_raw_parts(array.buffer(2 + buffer_index).add(offset), length))
    };
    (array.offset()..array.offset() + array.len()).map(read_row).collect()
}
