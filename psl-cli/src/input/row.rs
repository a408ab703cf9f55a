//! One argument, line or record, as every format yields it.

use std::borrow::Cow;

use super::error::RowError;

/// The number of rows per group: enough for a batch lookup, and few enough for the L1 cache.
const GROUP_SIZE: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RowKind {
    Data,
    /// Metadata between the rows, such as a `#Fields:` line. It is written back, but not counted.
    Directive,
    Invalid(RowError),
}

/// The cells that a row needs before its result, so that the result is in its column.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Padding {
    None,
    /// The row is this many cells shorter than its header.
    Missing(u32),
    /// The row has this many cells and no header, so the widest row so far decides.
    ToWidest(u32),
}

/// A row of a chunk, which is under 4 GiB.
pub struct Row<'a> {
    /// The selected value, without the format's quoting and escapes. It is empty if the row has none.
    pub value: Cow<'a, [u8]>,
    /// The text of the field that `--sum` selects, if the row has that field.
    pub amount: Option<&'a [u8]>,
    pub kind: RowKind,
    /// The row as the input has it, with its line terminator if it has one.
    pub bytes: &'a [u8],
    text_size: u32,
    line_index: u32,
    /// The index in [`text`](Self::text) at which the result is inserted.
    pub(super) result_offset: u32,
    pub(super) padding: Padding,
}

/// The position of a line or a record, before it is known to be a row.
#[derive(Clone, Copy)]
pub(super) struct RawRecord<'a> {
    /// With the line terminator.
    pub bytes: &'a [u8],
    /// `bytes` without the line terminator.
    pub text: &'a [u8],
    /// The zero-based index, in the chunk, of the first line.
    pub line_index: usize,
}

impl<'a> Row<'a> {
    /// The row without its line terminator.
    #[inline]
    pub fn text(&self) -> &'a [u8] {
        &self.bytes[..self.text_size as usize]
    }

    /// The zero-based index, in the chunk, of the row's first line.
    #[inline]
    pub fn line_index(&self) -> usize {
        self.line_index as usize
    }

    /// Marks the row as invalid, and removes its value.
    pub(super) fn reject(&mut self, error: RowError) {
        (self.kind, self.value) = (RowKind::Invalid(error), Cow::default());
    }
}

/// Receives the rows of a chunk from a format, and passes them on in groups.
pub struct RowCollector<'a, 'callback> {
    rows: Vec<Row<'a>>,
    callback: &'callback mut dyn FnMut(&[Row]),
}

impl<'a, 'callback> RowCollector<'a, 'callback> {
    pub(super) fn new(callback: &'callback mut dyn FnMut(&[Row])) -> Self {
        Self { rows: Vec::with_capacity(GROUP_SIZE), callback }
    }

    /// Adds a row with `value`, and returns it for the format to complete.
    #[inline]
    pub(super) fn push(&mut self, record: RawRecord<'a>, value: &'a [u8]) -> &mut Row<'a> {
        if self.rows.len() == GROUP_SIZE {
            self.flush();
        }
        self.rows.push_mut(Row {
            value: Cow::Borrowed(value),
            amount: None,
            kind: RowKind::Data,
            bytes: record.bytes,
            text_size: record.text.len() as u32,
            line_index: record.line_index as u32,
            result_offset: record.text.len() as u32,
            padding: Padding::None,
        })
    }

    #[inline(never)]
    pub(super) fn flush(&mut self) {
        (self.callback)(&self.rows);
        self.rows.clear();
    }
}
