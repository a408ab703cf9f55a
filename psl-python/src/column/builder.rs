//! Builds string arrays. Unlike arrow-rs's builders, this one avoids branches on the length of a value,
//! which would be mispredicted.

use std::hint::select_unpredictable;

use arrow_array::{ArrayRef, make_array};
use arrow_buffer::{BooleanBufferBuilder, NullBuffer};
use arrow_data::{ArrayDataBuilder, MAX_INLINE_VIEW_LEN};
use arrow_schema::DataType;
use psl_analytics::append_text;

use super::allocation::reserve_buffer;

/// Above the mean length of a registrable domain, so that the data buffer is rarely reallocated.
const ESTIMATED_VALUE_BYTES: usize = 16;

const MAX_INLINE_BYTES: usize = MAX_INLINE_VIEW_LEN as usize;

/// The per-row entries of a string array, which locate each value in its data buffer.
#[derive(Clone)]
pub enum Layout {
    Offsets(Vec<i32>),
    LargeOffsets(Vec<i64>),
    Views(Vec<u128>),
}

impl Layout {
    /// Returns the empty layout that corresponds to `value_type`, if that is a supported input.
    pub fn select(value_type: &DataType) -> Option<Self> {
        match value_type {
            DataType::Utf8 | DataType::Binary | DataType::FixedSizeBinary(_) | DataType::Null => {
                Some(Self::Offsets(vec![0]))
            }
            DataType::LargeUtf8 | DataType::LargeBinary => Some(Self::LargeOffsets(vec![0])),
            DataType::Utf8View | DataType::BinaryView => Some(Self::Views(Vec::new())),
            _ => None,
        }
    }
}

/// Builds an array of strings, in batches. An empty string becomes null, as no result is empty.
pub struct StringBuilder {
    layout: Layout,
    data: Vec<u8>,
    validity: BooleanBufferBuilder,
    /// The offset in `data` of the current batch, and then the end of each of its rows.
    batch_offsets: Vec<usize>,
}

impl StringBuilder {
    pub fn new(layout: Layout) -> Self {
        Self {
            layout,
            data: Vec::new(),
            validity: BooleanBufferBuilder::new(0),
            batch_offsets: vec![0],
        }
    }

    pub fn reserve(&mut self, row_count: usize) {
        match &mut self.layout {
            Layout::Offsets(offsets) => reserve_buffer(offsets, row_count),
            Layout::LargeOffsets(offsets) => reserve_buffer(offsets, row_count),
            Layout::Views(views) => reserve_buffer(views, row_count),
        }
        reserve_buffer(&mut self.data, row_count * ESTIMATED_VALUE_BYTES);
    }

    /// Returns whether `byte_count` more bytes are addressable by the layout's offsets.
    pub fn has_capacity_for(&self, byte_count: usize) -> bool {
        matches!(self.layout, Layout::LargeOffsets(_))
            || self.data.len() + byte_count <= i32::MAX as usize
    }

    #[inline(always)]
    pub fn push(&mut self, value: Option<&str>) {
        if let Some(value) = value {
            append_text(&mut self.data, value.as_bytes());
        }
        self.batch_offsets.push(self.data.len());
    }

    /// Adds the rows of the current batch to the layout and the null buffer.
    pub fn finish_batch(&mut self) {
        let (data_size, offsets) = (self.data.len(), &self.batch_offsets[..]);
        let (starts, ends) = (&offsets[..offsets.len() - 1], &offsets[1..]);
        match &mut self.layout {
            Layout::Offsets(entries) => entries.extend(ends.iter().map(|&end| end as i32)),
            Layout::LargeOffsets(entries) => entries.extend(ends.iter().map(|&end| end as i64)),
            Layout::Views(entries) => {
                self.data.extend_from_slice(&[0; MAX_INLINE_BYTES]);
                let data = &self.data[..];
                entries.extend(
                    starts.iter().zip(ends).map(|(&start, &end)| build_view(data, start, end)),
                );
                self.data.truncate(data_size);
            }
        }
        for (starts, ends) in starts.chunks(64).zip(ends.chunks(64)) {
            let rows = starts.iter().zip(ends);
            let word = rows.rfold(0, |word, (start, end)| 2 * word + u64::from(start != end));
            self.validity.append_word(word, ends.len());
        }
        self.batch_offsets.clear();
        self.batch_offsets.push(data_size);
    }

    /// Returns the array of the finished batches.
    #[expect(unsafe_code, reason = "validating the result would cost a third of the run time")]
    pub fn finish(mut self) -> ArrayRef {
        assert!(self.has_capacity_for(0), "the data buffer exceeds the maximum offset");
        if self.data.len() < self.data.capacity() / 2 {
            self.data.shrink_to_fit();
        }
        let (data_type, entries) = match self.layout {
            Layout::Offsets(offsets) => (DataType::Utf8, offsets.into()),
            Layout::LargeOffsets(offsets) => (DataType::LargeUtf8, offsets.into()),
            Layout::Views(views) => (DataType::Utf8View, views.into()),
        };
        let builder = ArrayDataBuilder::new(data_type)
            .len(self.validity.len())
            .nulls(Some(NullBuffer::new(self.validity.finish())))
            .buffers(vec![entries, self.data.into()]);
        // SAFETY: `entries` and `validity` have the same rows. Each entry locates the copy of a `str` that
        // `push` made, and the assertion shows that no offset was truncated.
        make_array(unsafe { builder.build_unchecked() })
    }
}

/// Builds the view of `data[start..end]`. `data` has at least [`MAX_INLINE_BYTES`] from `start`.
///
/// A view has the length and a 4-byte prefix, and then either the rest of an inline value, padded with
/// zeros, or the buffer index (here 0) and the offset.
#[inline]
fn build_view(data: &[u8], start: usize, end: usize) -> u128 {
    /// Element `n` selects the first `n` bytes of a 4-byte word and the next 8-byte word.
    static BYTE_MASKS: [[u64; 2]; MAX_INLINE_BYTES + 1] = {
        let (mut masks, mut length) = ([[0; 2]; _], 0);
        while length <= MAX_INLINE_BYTES {
            let mask = (1_u128 << (8 * length)) - 1;
            masks[length] = [mask as u32 as u64, (mask >> 32) as u64];
            length += 1;
        }
        masks
    };
    let (window, length) = (&data[start..][..MAX_INLINE_BYTES], end - start);
    let [prefix_mask, rest_mask] = BYTE_MASKS[length.min(MAX_INLINE_BYTES)];
    let load_word = |offset: usize| u64::from_le_bytes(window[offset..].as_chunks().0[0]);
    let low = length as u64 | (load_word(0) & prefix_mask) << 32;
    let high = select_unpredictable(
        length <= MAX_INLINE_BYTES,
        load_word(4) & rest_mask,
        (start as u64) << 32,
    );
    u128::from(low) | u128::from(high) << 64
}
