//! Reads the rows of a string, binary or null array, which may be dictionary or run-end encoded.

use std::hint::select_unpredictable;
use std::ops::Range;
use std::slice;

use arrow_array::cast::AsArray;
use arrow_array::types::{ByteArrayType, ByteViewType};
use arrow_array::{Array, GenericByteArray, GenericByteViewArray, downcast_run_array};
use arrow_buffer::ArrowNativeType;
use arrow_data::MAX_INLINE_VIEW_LEN;
use arrow_schema::DataType;

/// The bytes of a row, or `None` if it is null. They may not be UTF-8 even in a string array, because
/// Parquet readers and Spark pass on invalid bytes.
pub type Row<'a> = Option<&'a [u8]>;

/// The type of the values of a column of `data_type`, without its encoding.
pub fn find_value_type(data_type: &DataType) -> &DataType {
    match data_type {
        DataType::Dictionary(_, value_type) => value_type,
        DataType::RunEndEncoded(_, values) => values.data_type(),
        other => other,
    }
}

/// Appends the rows of `array` in `range` to `rows`, which is empty.
pub fn read_rows<'a>(array: &'a dyn Array, range: Range<usize>, rows: &mut Vec<Row<'a>>) {
    match array.as_any_dictionary_opt() {
        Some(dictionary) if dictionary.values().is_empty() => rows.resize(range.len(), None),
        Some(dictionary) => {
            // Only the values in use are read, as many small slices can share a large dictionary.
            let keys = array.slice(range.start, range.len()).as_any_dictionary().normalized_keys();
            read_values(dictionary.values(), keys.into_iter(), rows);
            apply_nulls(array, range, rows);
        }
        None => downcast_run_array!(
            array => read_values(array.values(), range.map(|index| array.get_physical_index(index)), rows),
            _ => read_values(array, range, rows),
        ),
    }
}

/// A row whose offsets are out of bounds is null.
fn read_values<'a>(
    array: &'a dyn Array,
    indices: impl Iterator<Item = usize> + Clone,
    rows: &mut Vec<Row<'a>>,
) {
    let null_indices = array.nulls().map(|_| indices.clone());
    match array.data_type() {
        DataType::Utf8 => rows.extend(indices.map(index_offsets(array.as_string::<i32>()))),
        DataType::LargeUtf8 => rows.extend(indices.map(index_offsets(array.as_string::<i64>()))),
        DataType::Binary => rows.extend(indices.map(index_offsets(array.as_binary::<i32>()))),
        DataType::LargeBinary => rows.extend(indices.map(index_offsets(array.as_binary::<i64>()))),
        DataType::Utf8View => rows.extend(indices.map(index_views(array.as_string_view()))),
        DataType::BinaryView => rows.extend(indices.map(index_views(array.as_binary_view()))),
        DataType::FixedSizeBinary(_) => {
            rows.extend(indices.map(|index| Some(array.as_fixed_size_binary().value(index))));
        }
        // The kernel rejects every other type but `Null`.
        _ => rows.extend(indices.map(|_| None)),
    }
    if let Some(indices) = null_indices {
        apply_nulls(array, indices, rows);
    }
}

/// Sets each of `rows` to `None` if `array` is null at its index in `indices`.
fn apply_nulls(array: &dyn Array, indices: impl Iterator<Item = usize>, rows: &mut [Row<'_>]) {
    if let Some(nulls) = array.nulls() {
        for (row, index) in rows.iter_mut().zip(indices) {
            *row = select_unpredictable(nulls.is_valid(index), *row, None);
        }
    }
}

fn index_offsets<'a, T: ByteArrayType>(
    array: &'a GenericByteArray<T>,
) -> impl Fn(usize) -> Row<'a> {
    let (offsets, data) = (array.value_offsets(), array.value_data());
    move |index| {
        let [start, end] = offsets.get(index..)?.first_chunk()?.map(|offset| offset.as_usize());
        data.get(start..end)
    }
}

/// Inline and long values alternate at random, so the branch in arrow-rs's accessor is mispredicted.
///
/// <https://arrow.apache.org/docs/format/Columnar.html#variable-size-binary-view-layout>
fn index_views<'a, T: ByteViewType>(
    array: &'a GenericByteViewArray<T>,
) -> impl Fn(usize) -> Row<'a> {
    let (views, buffers) = (&array.views()[..], &array.data_buffers()[..]);
    let view_buffer = slice::from_ref(array.views().inner());
    move |index| {
        let view = *views.get(index)?;
        let [length, buffer_index, offset] =
            [0, 64, 96].map(|shift| (view >> shift) as u32 as usize);
        let is_inline = length <= MAX_INLINE_VIEW_LEN as usize;
        let buffer_index = select_unpredictable(is_inline, 0, buffer_index);
        let buffer = select_unpredictable(is_inline, view_buffer, buffers).get(buffer_index)?;
        let inline_offset = index * size_of::<u128>() + size_of::<u32>();
        buffer.get(select_unpredictable(is_inline, inline_offset, offset)..)?.get(..length)
    }
}
