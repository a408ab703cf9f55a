//! Aligns tab-separated rows for reading on a terminal.

use anyhow::Result;
use unicode_width::UnicodeWidthStr;

use super::Writer;
use super::stdout::write_stdout;
use crate::input::scanner::Scanner;
use crate::input::write_back::OutputBuffer;

const MIN_COLUMN_WIDTH: usize = 8;
const COLUMN_GAP: usize = 2;

/// The text of a cell, and the number of terminal columns that it occupies.
type Cell<'a> = (&'a str, usize);

/// Sizes the columns to fit the first batch. Written rows cannot be realigned, so a later row that
/// does not fit widens the columns and repeats the header.
pub struct TableWriter {
    header: Vec<Cell<'static>>,
    /// One per column but the last, which is not padded.
    column_widths: Vec<usize>,
    is_started: bool,
    output: Vec<u8>,
}

impl TableWriter {
    pub fn new(column_names: &[&'static str]) -> Self {
        let header: Vec<_> = column_names.iter().map(|&name| (name, name.width())).collect();
        let padded_columns = header.iter().take(header.len() - 1);
        let column_widths = padded_columns.map(|&(_, width)| width.max(MIN_COLUMN_WIDTH)).collect();
        Self { header, column_widths, is_started: false, output: Vec::new() }
    }

    fn write_rows(&mut self, rows: &str) -> Result<()> {
        let Self { header, column_widths, is_started, output } = self;
        output.clear();
        if !std::mem::replace(is_started, true) {
            for_each_row(rows, |row| _ = widen_columns(column_widths, row, 0));
            push_row(output, header, column_widths);
        }
        for_each_row(rows, |row| {
            // The spare width makes the next repetition less likely.
            if widen_columns(column_widths, row, MIN_COLUMN_WIDTH) {
                push_row(output, header, column_widths);
            }
            push_row(output, row, column_widths);
        });
        write_stdout(output)
    }
}

impl Writer for TableWriter {
    fn write_batch(&mut self, buffer: &OutputBuffer) -> Result<()> {
        if buffer.bytes.is_empty() {
            Ok(())
        } else {
            self.write_rows(str::from_utf8(&buffer.bytes)?)
        }
    }

    fn finish(&mut self) -> Result<()> {
        self.write_rows("")
    }
}

fn for_each_row(rows: &str, mut callback: impl FnMut(&[Cell])) {
    let is_ascii = rows.is_ascii();
    let (mut cells, mut start) = (Vec::new(), 0);
    for index in Scanner::new(rows.as_bytes(), *b"\t\n") {
        let text = &rows[start..index];
        cells.push((text, if is_ascii { text.len() } else { text.width() }));
        start = index + 1;
        if rows.as_bytes()[index] == b'\n' {
            callback(&cells);
            cells.clear();
        }
    }
}

/// Makes each column that is too narrow for `row` fit it, plus `spare_width`. Returns whether any
/// column changed.
fn widen_columns(column_widths: &mut [usize], row: &[Cell], spare_width: usize) -> bool {
    let mut is_changed = false;
    for (column_width, &(_, cell_width)) in column_widths.iter_mut().zip(row) {
        if cell_width > *column_width {
            *column_width = cell_width + spare_width;
            is_changed = true;
        }
    }
    is_changed
}

fn push_row(output: &mut Vec<u8>, row: &[Cell], column_widths: &[usize]) {
    for (index, &(text, cell_width)) in row.iter().enumerate() {
        output.extend_from_slice(text.as_bytes());
        if let Some(column_width) = column_widths.get(index) {
            output.resize(output.len() + column_width + COLUMN_GAP - cell_width, b' ');
        }
    }
    output.push(b'\n');
}
