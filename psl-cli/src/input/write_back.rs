//! What the formats share for writing a row back with a result.

use std::collections::HashSet;

use psl_analytics::append_text;

use super::row::{Padding, Row};

/// The formatted rows of one batch.
#[derive(Default)]
pub struct OutputBuffer {
    pub bytes: Vec<u8>,
    /// The writer inserts the padding, because it may be far larger than the batch.
    pub padding_points: Vec<PaddingPoint>,
}

pub struct PaddingPoint {
    /// The index in [`OutputBuffer::bytes`] after the row's last cell.
    pub offset: usize,
    pub padding: Padding,
    /// Each added cell is `delimiter` and then `blank_cell`.
    pub delimiter: u8,
    pub blank_cell: &'static [u8],
}

impl OutputBuffer {
    /// Appends the bytes of `row`, with a cell for the result that `push_result` appends.
    #[inline]
    pub(super) fn push_row(
        &mut self,
        row: &Row,
        delimiter: u8,
        blank_cell: &'static [u8],
        push_result: impl FnOnce(&mut Vec<u8>),
    ) {
        let (leading_cells, extra_cells) = row.text().split_at(row.result_offset as usize);
        append_text(&mut self.bytes, leading_cells);
        if row.padding != Padding::None {
            let (offset, padding) = (self.bytes.len(), row.padding);
            self.padding_points.push(PaddingPoint { offset, padding, delimiter, blank_cell });
        }
        self.bytes.push(delimiter);
        push_result(&mut self.bytes);
        if !extra_cells.is_empty() {
            self.bytes.extend_from_slice(extra_cells);
        }
        self.bytes.push(b'\n');
    }
}

/// Appends a validated `name` as a cell, or `blank_cell` if `name` is empty.
#[inline]
pub fn push_name(output: &mut Vec<u8>, name: &[u8], blank_cell: &[u8]) {
    match name.first() {
        None => return output.extend_from_slice(blank_cell),
        // A spreadsheet would evaluate the name as a formula.
        Some(b'-') => output.push(b'\''),
        Some(_) => {}
    }
    append_text(output, name);
}

/// The name of the added column or key.
#[derive(Clone, Copy)]
pub struct ResultName {
    pub preferred: &'static str,
    /// Used if `preferred` is taken. If it is taken too, it gets a number: `_2`, `_3` and so on.
    pub fallback: &'static str,
}

impl ResultName {
    /// Returns the first candidate that is not among `taken_names`.
    pub(super) fn choose(self, taken_names: impl IntoIterator<Item = String>) -> String {
        let taken_names: HashSet<_> = taken_names.into_iter().collect();
        let numbered = (2_usize..).map(|number| format!("{}_{number}", self.fallback));
        let mut candidates =
            [self.preferred, self.fallback].map(String::from).into_iter().chain(numbered);
        candidates.find(|name| !taken_names.contains(name)).expect("the candidates are unbounded")
    }
}
