//! The writer for commands that write rows back: it prints one header, and pads short rows.

use std::io::{self, IsTerminal};

use anyhow::{Result, ensure};
use psl_core::Escaped;

use super::Writer;
use super::stdout::write_stdout;
use crate::input::batch::FileInfo;
use crate::input::row::Padding;
use crate::input::write_back::{OutputBuffer, ResultName};

/// The maximum field count to which short rows are padded when the input has no header.
const MAX_PADDED_FIELD_COUNT: u32 = 256;

/// Padded rows are written whenever they reach this size.
const FLUSH_SIZE: usize = 256 << 10;

pub struct RowWriter {
    /// `None` if rows are written unchanged.
    result_name: Option<ResultName>,
    is_terminal: bool,
    /// The description of the first file's format, and the names in its header.
    first_schema: Option<(String, Option<Vec<String>>)>,
    /// The largest field count so far, up to [`MAX_PADDED_FIELD_COUNT`].
    max_field_count: u32,
}

impl RowWriter {
    pub fn new(result_name: Option<ResultName>) -> Self {
        Self {
            result_name,
            is_terminal: io::stdout().is_terminal(),
            first_schema: None,
            max_field_count: 0,
        }
    }

    /// On a terminal, it escapes every control character of the input but tabs and line terminators.
    fn write_bytes(&self, bytes: &[u8]) -> Result<()> {
        if !self.is_terminal {
            return write_stdout(bytes);
        }
        let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n");
        let escaped = text.split_inclusive(['\t', '\n']).map(|piece| {
            let (cell, separator) = piece.split_at(piece.trim_suffix(['\t', '\n']).len());
            format!("{}{separator}", Escaped(cell))
        });
        write_stdout(escaped.collect::<String>().as_bytes())
    }
}

impl Writer for RowWriter {
    fn start_file(&mut self, file: &FileInfo) -> Result<()> {
        let schema =
            (file.format.to_string(), file.format.header().map(|header| header.names.clone()));
        if let Some(first_schema) = &self.first_schema {
            ensure!(
                schema == *first_schema,
                "{} has a different header, delimiter or format than the first file",
                file.name.as_deref().unwrap_or("standard input")
            );
            return Ok(());
        }
        self.first_schema = Some(schema);
        let has_bom = file.had_bom && file.format.keeps_bom() && !self.is_terminal;
        let mut output = Vec::from(if has_bom { "\u{feff}" } else { "" });
        file.format.write_header(&mut output, self.result_name);
        self.write_bytes(&output)
    }

    fn write_batch(&mut self, buffer: &OutputBuffer) -> Result<()> {
        let (mut padded, mut start) = (Vec::new(), 0);
        for point in &buffer.padding_points {
            let cell_count = match point.padding {
                Padding::None => 0,
                Padding::Missing(cell_count) => cell_count,
                Padding::ToWidest(field_count) => {
                    self.max_field_count =
                        self.max_field_count.max(field_count).min(MAX_PADDED_FIELD_COUNT);
                    self.max_field_count.saturating_sub(field_count)
                }
            };
            if cell_count > 0 {
                padded.extend_from_slice(&buffer.bytes[start..point.offset]);
                let cells_start = padded.len();
                padded.push(point.delimiter);
                padded.extend_from_slice(point.blank_cell);
                let end = cells_start + (padded.len() - cells_start) * cell_count as usize;
                while padded.len() < end {
                    padded.extend_from_within(
                        cells_start..padded.len().min(cells_start + end - padded.len()),
                    );
                }
                start = point.offset;
                if padded.len() >= FLUSH_SIZE {
                    self.write_bytes(&padded)?;
                    padded.clear();
                }
            }
        }
        self.write_bytes(&padded)?;
        self.write_bytes(&buffer.bytes[start..])
    }
}
