//! Reads the rows of a string, binary, dictionary or null array as validated UTF-8.
//!
//! String arrays are validated too, because Parquet readers and Spark pass on invalid bytes.

use std::hint::select_unpredictable;
use std::ops::Range;
use std::slice;

use arrow_array::cast::AsArray;
use arrow_array::types::{ByteArrayType, ByteViewType};
use arrow_array::{Array, GenericByteArray, GenericByteViewArray};
use arrow_buffer::{ArrowNativeType, NullBuffer};
use arrow_schema::DataType;

/// The size of a view in a `string_view` array, and the longest value that it stores inline.
const VIEW_BYTES: usize = 16;
pub const MAX_INLINE_BYTES: usize = 12;

/// The longest row that is checked for ASCII without a branch on its length.
const WINDOW_BYTES: usize = 64;

/// Consecutive rows of an array. `texts` and `tails` have one element per row.
#[derive(Default)]
pub struct Batch<'a> {
    /// The text of each row; empty if the row is null or not UTF-8.
    pub texts: Vec<&'a str>,
    /// The bytes from the start of each row to the end of its buffer; `None` if the row is null.
    /// They allow fixed-size loads that extend past the row.
    pub tails: Vec<Option<&'a [u8]>>,
    /// The indices of the rows that are not UTF-8, in ascending order.
    pub invalid_indices: Vec<usize>,
}

/// The location of a value: the first `length` bytes of `tail`.
#[derive(Clone, Copy)]
struct Value<'a> {
    tail: &'a [u8],
    length: usize,
}

impl<'a> Batch<'a> {
    /// Replaces the contents with the rows of `array` in `range`.
    pub fn read(&mut self, array: &'a dyn Array, range: Range<usize>) {
        self.invalid_indices.clear();
        // The previous rows are not cleared, as each is overwritten.
        self.texts.resize(range.len(), "");
        self.tails.resize(range.len(), None);
        let Some(dictionary) = array.as_any_dictionary_opt() else {
            return self.read_indices(array, range);
        };
        if dictionary.values().is_empty() {
            return self.fill_with_nulls();
        }
        // Only the values in use are read, as many small slices can share a large dictionary.
        let slice = array.slice(range.start, range.len());
        let keys = slice.as_any_dictionary().normalized_keys();
        self.read_indices(dictionary.values(), keys.into_iter());
        if let Some(nulls) = slice.nulls() {
            for index in (0..range.len()).filter(|&index| nulls.is_null(index)) {
                (self.texts[index], self.tails[index]) = ("", None);
            }
        }
    }

    fn fill_with_nulls(&mut self) {
        self.texts.fill("");
        self.tails.fill(None);
    }

    fn read_indices(&mut self, array: &'a dyn Array, indices: impl Iterator<Item = usize>) {
        match array.data_type() {
            DataType::Utf8 => self.read_offsets(array.as_string::<i32>(), indices),
            DataType::LargeUtf8 => self.read_offsets(array.as_string::<i64>(), indices),
            DataType::Binary => self.read_offsets(array.as_binary::<i32>(), indices),
            DataType::LargeBinary => self.read_offsets(array.as_binary::<i64>(), indices),
            DataType::Utf8View => self.read_views(array.as_string_view(), indices),
            DataType::BinaryView => self.read_views(array.as_binary_view(), indices),
            // The kernel rejects every other type but `Null`.
            _ => self.fill_with_nulls(),
        }
    }

    fn read_offsets<T: ByteArrayType>(
        &mut self,
        array: &'a GenericByteArray<T>,
        indices: impl Iterator<Item = usize>,
    ) {
        let (offsets, data) = (array.value_offsets(), array.value_data());
        self.read_values(array.nulls(), indices, |index| {
            let [start, end] = offsets.get(index..)?.first_chunk()?.map(|offset| offset.as_usize());
            Some(Value { tail: data.get(start..)?, length: end.wrapping_sub(start) })
        });
    }

    /// <https://arrow.apache.org/docs/format/Columnar.html#variable-size-binary-view-layout>
    fn read_views<T: ByteViewType>(
        &mut self,
        array: &'a GenericByteViewArray<T>,
        indices: impl Iterator<Item = usize>,
    ) {
        let (views, buffers) = (&array.views()[..], &array.data_buffers()[..]);
        let view_buffer = array.views().inner();
        // Inline and long values alternate at random, so a branch between them would be mispredicted.
        self.read_values(array.nulls(), indices, |index| {
            let view = *views.get(index)?;
            let [length, buffer_index, offset] =
                [0, 64, 96].map(|shift| (view >> shift) as u32 as usize);
            let is_inline = length <= MAX_INLINE_BYTES;
            let buffer_index = select_unpredictable(is_inline, 0, buffer_index);
            let candidates = select_unpredictable(is_inline, slice::from_ref(view_buffer), buffers);
            let buffer = candidates.get(buffer_index)?;
            let inline_offset = index * VIEW_BYTES + (VIEW_BYTES - MAX_INLINE_BYTES);
            let start = select_unpredictable(is_inline, inline_offset, offset);
            Some(Value { tail: buffer.get(start..)?, length })
        });
    }

    /// `locate_value` returns `None` for an offset that is out of bounds; that row is null.
    #[inline(always)]
    fn read_values(
        &mut self,
        nulls: Option<&NullBuffer>,
        indices: impl Iterator<Item = usize>,
        locate_value: impl Fn(usize) -> Option<Value<'a>>,
    ) {
        let rows = self.texts.iter_mut().zip(&mut self.tails).zip(indices);
        for (row_index, ((text, tail), index)) in rows.enumerate() {
            if nulls.is_none_or(|nulls| nulls.is_valid(index))
                && let Some(value) = locate_value(index)
            {
                *tail = Some(value.tail);
                *text = decode_utf8(value).unwrap_or_else(|| {
                    self.invalid_indices.push(row_index);
                    ""
                });
            } else {
                (*text, *tail) = ("", None);
            }
        }
    }
}

#[inline(always)]
#[expect(unsafe_code, reason = "`str::from_utf8` costs as much as the lookup on a short row")]
fn decode_utf8(value: Value<'_>) -> Option<&str> {
    let bytes = value.tail.get(..value.length)?;
    let is_ascii = match value.tail.first_chunk() {
        Some(window) if bytes.len() <= WINDOW_BYTES => is_ascii_prefix(window, bytes.len()),
        // Whole windows, the last of which overlaps, avoid a loop over the remaining bytes.
        _ if let Some(last) = bytes.last_chunk() => {
            let mut windows = bytes.as_chunks().0.iter().chain([last]);
            windows.all(|window| is_ascii_prefix(window, WINDOW_BYTES))
        }
        _ => false,
    };
    if is_ascii {
        // SAFETY: every byte of `bytes` is ASCII, which is valid UTF-8.
        return Some(unsafe { str::from_utf8_unchecked(bytes) });
    }
    str::from_utf8(bytes).ok()
}

/// Returns whether the first `length` bytes of `window` are ASCII. It compiles to a few vector
/// instructions without a branch.
#[inline(always)]
fn is_ascii_prefix(window: &[u8; WINDOW_BYTES], length: usize) -> bool {
    static MASKS: [[u8; WINDOW_BYTES]; 2] = [[0x80; WINDOW_BYTES], [0; WINDOW_BYTES]];
    // `mask` has the high bit set in its first `length` bytes.
    let mask = &MASKS.as_flattened()[WINDOW_BYTES - length..][..WINDOW_BYTES];
    window.iter().zip(mask).fold(0, |high_bits, (byte, mask)| high_bits | byte & mask) == 0
}
