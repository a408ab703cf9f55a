//! Builds string arrays. Unlike arrow-rs's builders, these copy a short value with one fixed-size
//! store, because a branch on its length would be mispredicted.

use std::hint::select_unpredictable;

use arrow_array::{ArrayRef, OffsetSizeTrait, make_array};
use arrow_buffer::{BooleanBuffer, Buffer, NullBuffer};
use arrow_data::ArrayDataBuilder;
use arrow_schema::DataType;

use super::allocation::reserve_buffer;
use super::reader::MAX_INLINE_BYTES;

/// The longest value that is copied with a fixed-size store.
const WINDOW_BYTES: usize = 32;

/// Above the mean length of a registrable domain, so that the data buffer is rarely reallocated.
const ESTIMATED_VALUE_BYTES: usize = 16;

/// The per-row entries of a string array, which locate each value in the data buffer.
pub trait Layout: Default {
    const DATA_TYPE: DataType;
    /// The largest offset that an entry can hold.
    const MAX_OFFSET: usize;

    fn reserve(&mut self, row_count: usize);

    /// Adds the entry of a value of `length` bytes, which starts with the bytes of `window` and is
    /// stored at `offset` in the data buffer. Returns how many bytes the data buffer must keep.
    fn push(&mut self, window: &[u8; WINDOW_BYTES], offset: usize, length: usize) -> usize;

    fn into_buffer(self) -> Buffer;
}

/// The layout of `string` (`i32`) and `large_string` (`i64`).
pub struct Offsets<O>(Vec<O>);

impl<O: OffsetSizeTrait> Default for Offsets<O> {
    fn default() -> Self {
        Self(vec![O::default()])
    }
}

impl<O: OffsetSizeTrait> Layout for Offsets<O> {
    const DATA_TYPE: DataType = if O::IS_LARGE { DataType::LargeUtf8 } else { DataType::Utf8 };
    const MAX_OFFSET: usize = O::MAX_OFFSET;

    fn reserve(&mut self, row_count: usize) {
        reserve_buffer(&mut self.0, row_count);
    }

    #[inline(always)]
    fn push(&mut self, _: &[u8; WINDOW_BYTES], offset: usize, length: usize) -> usize {
        self.0.push(O::usize_as(offset + length));
        length
    }

    fn into_buffer(self) -> Buffer {
        self.0.into()
    }
}

/// The layout of `string_view`, with one data buffer.
#[derive(Default)]
pub struct Views(Vec<u128>);

impl Layout for Views {
    const DATA_TYPE: DataType = DataType::Utf8View;
    const MAX_OFFSET: usize = i32::MAX as usize;

    fn reserve(&mut self, row_count: usize) {
        reserve_buffer(&mut self.0, row_count);
    }

    #[inline(always)]
    fn push(&mut self, window: &[u8; WINDOW_BYTES], offset: usize, length: usize) -> usize {
        /// Element `n` selects the first `n` bytes of a 4-byte word and the next 8-byte word.
        static BYTE_MASKS: [[u64; 2]; WINDOW_BYTES + 1] = {
            let mut masks = [[u32::MAX as u64, 0]; _];
            let mut length = 0;
            while length <= MAX_INLINE_BYTES {
                let mask = (1_u128 << (8 * length)) - 1;
                masks[length] = [mask as u32 as u64, (mask >> 32) as u64];
                length += 1;
            }
            masks
        };
        // A view has the length and a 4-byte prefix, and then either the rest of an inline value, or
        // the buffer index (here 0) and the offset. An inline value is padded with zeros.
        let is_inline = length <= MAX_INLINE_BYTES;
        let [prefix_mask, rest_mask] = BYTE_MASKS[length.min(WINDOW_BYTES)];
        let load_word = |start: usize| u64::from_le_bytes(window[start..].as_chunks().0[0]);
        let low = length as u64 | (load_word(0) & prefix_mask) << 32;
        let high = select_unpredictable(is_inline, load_word(4) & rest_mask, (offset as u64) << 32);
        self.0.push(u128::from(low) | u128::from(high) << 64);
        select_unpredictable(is_inline, 0, length)
    }

    fn into_buffer(self) -> Buffer {
        self.0.into()
    }
}

/// Builds an array of nullable strings.
#[derive(Default)]
pub struct StringBuilder<L> {
    layout: L,
    data: Vec<u8>,
    row_count: usize,
    /// One bit per row, set if the row is null. It ends at the word of the last null, so that a valid
    /// row costs nothing.
    null_words: Vec<u64>,
}

impl<L: Layout> StringBuilder<L> {
    pub fn reserve(&mut self, row_count: usize) {
        self.layout.reserve(row_count);
        reserve_buffer(&mut self.data, row_count * ESTIMATED_VALUE_BYTES + WINDOW_BYTES);
    }

    /// Returns whether `byte_count` more bytes are addressable by the layout's offsets.
    pub fn has_capacity_for(&self, byte_count: usize) -> bool {
        self.data.len() + byte_count <= L::MAX_OFFSET
    }

    /// Appends `value`. It is faster than `push` if `value` is borrowed from `source`.
    #[inline(always)]
    pub fn push_substring(&mut self, value: &str, source: &[u8]) {
        // This is out of bounds if `value` does not start in `source`.
        let start = value.as_ptr().addr().wrapping_sub(source.as_ptr().addr());
        if !self.try_push_range(source, start, value.len()) {
            self.push(value);
        }
    }

    /// Appends the `length` bytes at `start` in `source`, which must be UTF-8. Returns false, and
    /// appends nothing, if no window in `source` covers them.
    #[inline(always)]
    pub fn try_push_range(&mut self, source: &[u8], start: usize, length: usize) -> bool {
        match source.get(start..).and_then(<[u8]>::first_chunk::<WINDOW_BYTES>) {
            Some(&window) if length <= WINDOW_BYTES => {
                let offset = self.data.len();
                self.data.extend_from_slice(&window);
                self.data.truncate(offset + self.layout.push(&window, offset, length));
                self.row_count += 1;
                true
            }
            _ => false,
        }
    }

    #[inline(never)]
    pub fn push(&mut self, value: &str) {
        let offset = self.data.len();
        self.data.extend_from_slice(value.as_bytes());
        self.data.extend_from_slice(&[0; WINDOW_BYTES]);
        let window = &self.data[offset..].as_chunks().0[0];
        let stored_length = self.layout.push(window, offset, value.len());
        self.data.truncate(offset + stored_length);
        self.row_count += 1;
    }

    #[inline]
    pub fn push_null(&mut self) {
        let word_index = self.row_count / 64;
        if word_index >= self.null_words.len() {
            self.null_words.resize(word_index + 1, 0);
        }
        self.null_words[word_index] |= 1 << (self.row_count % 64);
        self.layout.push(&[0; _], self.data.len(), 0);
        self.row_count += 1;
    }

    #[inline]
    pub fn push_option(&mut self, value: Option<&str>) {
        match value {
            Some(value) => self.push(value),
            None => self.push_null(),
        }
    }

    #[expect(unsafe_code, reason = "validating the result would cost a third of the run time")]
    pub fn finish(mut self) -> ArrayRef {
        assert!(self.has_capacity_for(0), "the data buffer exceeds the maximum offset");
        let nulls = (!self.null_words.is_empty()).then(|| {
            self.null_words.resize(self.row_count.div_ceil(64), 0);
            let validity: Buffer = self.null_words.iter().map(|word| (!word).to_le()).collect();
            NullBuffer::new(BooleanBuffer::new(validity, 0, self.row_count))
        });
        if self.data.len() < self.data.capacity() / 2 {
            self.data.shrink_to_fit();
        }
        let builder = ArrayDataBuilder::new(L::DATA_TYPE)
            .len(self.row_count)
            .nulls(nulls)
            .buffers(vec![self.layout.into_buffer(), self.data.into()]);
        // SAFETY: `layout` has `row_count` entries, each of which locates a copy of UTF-8 text,
        // and the assertion shows that no offset was truncated.
        make_array(unsafe { builder.build_unchecked() })
    }
}
