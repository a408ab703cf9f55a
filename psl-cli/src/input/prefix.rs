//! The first lines of a file, buffered so that each format can inspect them.

use anyhow::{Context, Result, anyhow};
use memchr::memchr2;
use psl_core::limits::MAX_INPUT_BYTES;

use super::batch::format_location;
use super::chunker::{Chunk, Chunker, Framing};
use super::error::RecordError;
use super::source::format_read_error;

pub(super) struct FilePrefix<'a> {
    chunker: &'a mut Chunker,
    file_name: Option<&'a str>,
    /// Whole lines, of which the first `consumed_size` bytes have been consumed.
    buffer: Vec<u8>,
    consumed_size: usize,
    consumed_line_count: u64,
    /// Reused by each read.
    chunk: Chunk,
}

/// A line of the prefix.
pub(super) struct PrefixLine<'a> {
    pub text: &'a [u8],
    /// The size including the terminator.
    pub size: usize,
}

impl<'a> FilePrefix<'a> {
    pub fn new(chunker: &'a mut Chunker, file_name: Option<&'a str>) -> Self {
        let (buffer, chunk) = Default::default();
        Self { chunker, file_name, buffer, consumed_size: 0, consumed_line_count: 0, chunk }
    }

    /// Buffers at least one more line. Returns `false` if the file has ended, or the unconsumed
    /// lines are too large to be only a header.
    pub fn read_more(&mut self, framing: Framing) -> Result<bool> {
        self.buffer.drain(..std::mem::take(&mut self.consumed_size));
        if self.buffer.len() > 2 * MAX_INPUT_BYTES {
            return Ok(false);
        }
        self.chunker
            .read_chunk(framing, &mut self.chunk)
            .with_context(|| format_read_error(self.file_name))?;
        self.buffer.extend_from_slice(self.chunk.as_bytes());
        Ok(!self.chunk.as_bytes().is_empty())
    }

    /// The lines that have been read and not consumed.
    pub fn as_bytes(&self) -> &[u8] {
        &self.buffer[self.consumed_size..]
    }

    pub fn cr_is_terminator(&self) -> bool {
        self.chunk.cr_is_terminator
    }

    /// Returns the line at `offset` in [`as_bytes`](Self::as_bytes), and reads it if necessary.
    /// `line_index` is the number of unconsumed lines before it.
    pub fn peek_line_at(
        &mut self,
        offset: usize,
        line_index: usize,
    ) -> Result<Option<PrefixLine<'_>>> {
        if offset == self.as_bytes().len() && !self.read_more(Framing::Header)? {
            return Ok(None);
        }
        let bytes = &self.as_bytes()[offset..];
        let (text, rest) = bytes.split_at(memchr2(b'\r', b'\n', bytes).unwrap_or(bytes.len()));
        RecordError::check_size(text.len(), line_index)
            .map_err(|error| self.describe_error(error))?;
        let terminator_size = match rest {
            [b'\r', b'\n', ..] => 2,
            [b'\r', b'\r', b'\n', ..] => 3,
            _ => rest.len().min(1),
        };
        Ok(Some(PrefixLine { text, size: text.len() + terminator_size }))
    }

    pub fn peek_line(&mut self) -> Result<Option<PrefixLine<'_>>> {
        self.peek_line_at(0, 0)
    }

    /// Consumes the leading lines for which `predicate` is true.
    pub fn skip_lines(&mut self, predicate: impl Fn(&[u8]) -> bool) -> Result<()> {
        while let Some(PrefixLine { text, size }) = self.peek_line()?
            && predicate(text)
        {
            self.consume(size, 1);
        }
        Ok(())
    }

    pub fn consume(&mut self, size: usize, line_count: usize) {
        self.consumed_size += size;
        self.consumed_line_count += line_count as u64;
    }

    /// Returns the one-based number of the line with `line_index` in [`as_bytes`](Self::as_bytes).
    pub fn to_line_number(&self, line_index: usize) -> u64 {
        self.consumed_line_count + line_index as u64 + 1
    }

    pub fn format_location(&self, line_index: usize) -> String {
        format_location(self.file_name, "line", self.to_line_number(line_index))
    }

    pub fn describe_error(&self, error: RecordError) -> anyhow::Error {
        anyhow!("{}: {}", self.format_location(error.line_index), error.kind)
    }

    /// Returns the unconsumed lines to the chunker, and the number of consumed lines to the caller.
    pub fn finish(self) -> u64 {
        self.chunker.unread(&self.buffer[self.consumed_size..]);
        self.consumed_line_count
    }
}
