//! Input without columns: each line or argument is one value. Its result replaces it.

use std::fmt;

use psl_analytics::append_text;

use super::Format;
use crate::input::chunker::{Chunk, Framing};
use crate::input::error::RecordError;
use crate::input::row::{RawRecord, Row, RowCollector};
use crate::input::scanner::Scanner;
use crate::input::write_back::{OutputBuffer, ResultName};

pub struct Lines;

/// Values terminated by NUL, which no command-line argument contains.
pub struct Arguments;

/// Passes each line of `chunk` to `callback`. `find_bytes` yields the indices of two given bytes.
/// Returns the number of lines.
#[inline]
pub(super) fn for_each_line<'a, I: Iterator<Item = usize>>(
    chunk: &'a Chunk,
    find_bytes: impl FnOnce(&'a [u8], [u8; 2]) -> I,
    mut callback: impl FnMut(RawRecord<'a>) -> Result<(), RecordError>,
) -> Result<usize, RecordError> {
    let bytes = chunk.as_bytes();
    let (mut start, mut line_index) = (0, 0);
    for end in find_bytes(bytes, [b'\n', if chunk.cr_is_terminator { b'\r' } else { b'\n' }]) {
        if !bytes[end..].starts_with(b"\r\n") {
            let line = &bytes[start..end + 1];
            callback(RawRecord {
                bytes: line,
                text: bytes[start..end].trim_suffix(b"\r"),
                line_index,
            })?;
            (start, line_index) = (end + 1, line_index + 1);
        }
    }
    Ok(line_index)
}

impl Format for Lines {
    fn split_rows<'a>(
        &self,
        chunk: &'a Chunk,
        rows: &mut RowCollector<'a, '_>,
    ) -> Result<usize, RecordError> {
        for_each_line(chunk, Scanner::new, |line| {
            rows.push(line, line.text);
            Ok(())
        })
    }

    #[inline]
    fn write_row(&self, buffer: &mut OutputBuffer, _: &Row, _: &ResultName, result: &[u8]) {
        append_text(&mut buffer.bytes, result);
        buffer.bytes.push(b'\n');
    }

    fn keeps_bom(&self) -> bool {
        false
    }

    fn framing(&self) -> Framing {
        Framing::Lines
    }
}

impl Format for Arguments {
    fn split_rows<'a>(
        &self,
        chunk: &'a Chunk,
        rows: &mut RowCollector<'a, '_>,
    ) -> Result<usize, RecordError> {
        let mut count = 0;
        for argument in chunk.as_bytes().trim_suffix(b"\0").split(|&byte| byte == 0) {
            rows.push(RawRecord { bytes: argument, text: argument, line_index: count }, argument);
            count += 1;
        }
        Ok(count)
    }

    fn write_row(&self, buffer: &mut OutputBuffer, row: &Row, name: &ResultName, result: &[u8]) {
        Lines.write_row(buffer, row, name, result);
    }

    fn location_unit(&self) -> &'static str {
        "argument"
    }
}

impl fmt::Display for Lines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("one value per line")
    }
}

impl fmt::Display for Arguments {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("one value per argument")
    }
}
