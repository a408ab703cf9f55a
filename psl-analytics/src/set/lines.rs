//! Splits a source into lines, in bounded memory.

use std::io::{BufRead, ErrorKind};

use bstr::ByteSlice;

use super::error::SourceError;

pub const MAX_LINE_BYTES: usize = 1 << 20;
pub const MAX_SOURCE_BYTES: usize = 1 << 30;
pub const MAX_SOURCE_LINES: usize = 64_000_000;

/// Calls `callback` with each line of `reader`. A line ends at LF, CRLF or CR. One that is longer than
/// [`MAX_LINE_BYTES`] is truncated to one byte more. More than `max_size` bytes in all are an error.
pub fn read_lines(
    mut reader: impl BufRead,
    max_size: usize,
    mut callback: impl FnMut(&[u8]) -> Result<(), SourceError>,
) -> Result<(), SourceError> {
    let (mut line, mut total_size, mut is_after_cr) = (Vec::new(), 0, false);
    loop {
        let bytes = match reader.fill_buf() {
            Ok([]) => return if line.is_empty() { Ok(()) } else { callback(&line) },
            Ok(bytes) => bytes,
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            Err(error) => return Err(error.into()),
        };
        let end = bytes.find_byteset(b"\r\n");
        let text = &bytes[..end.unwrap_or(bytes.len())];
        line.extend_from_slice(&text[..text.len().min(MAX_LINE_BYTES + 1 - line.len())]);
        if end.is_some() && !(is_after_cr && bytes[0] == b'\n') {
            callback(&line)?;
            line.clear();
        }
        is_after_cr = end.is_some_and(|end| bytes[end] == b'\r');
        let size = end.map_or(bytes.len(), |end| end + 1);
        reader.consume(size);
        total_size += size;
        (total_size <= max_size).ok_or(SourceError::TooLarge)?;
    }
}

#[test]
fn rejects_an_endless_source() {
    for byte in *b"a\n" {
        let reader = std::io::BufReader::new(std::io::repeat(byte));
        assert!(matches!(read_lines(reader, 100_000, |_| Ok(())), Err(SourceError::TooLarge)));
    }
}
