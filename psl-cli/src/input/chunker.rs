//! Cuts a byte stream into chunks of whole records, in bounded memory.

use std::io::{self, ErrorKind, Read};

use memchr::{memchr2, memrchr, memrchr2};
use psl_core::limits::MAX_INPUT_BYTES;

use super::delimited::{Dialect, find_last_record_end};

/// The size of one read. A chunk and its output fit in a core's L2 cache.
const READ_SIZE: usize = 128 << 10;

/// A record of this size is over the limit, even if it ends in the CR of a CRLF.
const OVERSIZED_RECORD_BYTES: usize = MAX_INPUT_BYTES + 2;

/// What ends a record, and what happens to an oversized one.
#[derive(Clone, Copy)]
pub enum Framing {
    /// An oversized line is truncated to a size that is still over the limit, and reading resumes.
    Lines,
    /// A line terminator between quotes does not end a record. An oversized record ends the input.
    QuotedRecords(Dialect),
    /// Each line is a record. An oversized record ends the input.
    UnquotedRecords,
    /// Any CR or LF may end the chunk, because the dialect is not known yet. An oversized line ends
    /// the input.
    Header,
}

/// Whole records, each with a terminator.
#[derive(Default)]
pub struct Chunk {
    /// Initialized beyond `length`, so that a read needs no zeroing.
    buffer: Vec<u8>,
    length: usize,
    /// Whether a CR without an LF terminates a line.
    pub(super) cr_is_terminator: bool,
}

impl Chunk {
    #[inline]
    pub fn as_bytes(&self) -> &[u8] {
        &self.buffer[..self.length]
    }

    pub(super) fn clear(&mut self) {
        self.length = 0;
    }

    pub(super) fn append(&mut self, bytes: &[u8]) {
        self.reserve_tail(bytes.len()).copy_from_slice(bytes);
        self.length += bytes.len();
    }

    /// Returns the `size` bytes after `length`, growing the buffer if necessary.
    fn reserve_tail(&mut self, size: usize) -> &mut [u8] {
        let end = self.length + size;
        if self.buffer.len() < end {
            self.buffer.resize(end, 0);
        }
        &mut self.buffer[self.length..end]
    }
}

pub(super) struct Chunker {
    reader: Box<dyn Read + Send>,
    /// Bytes that were read, but belong to the next chunk.
    pending: Vec<u8>,
    /// Decided by the first line terminator. In a file of LFs a lone CR is data, so that the output
    /// has one line for each line that `paste` reads.
    cr_is_terminator: Option<bool>,
    is_at_end: bool,
}

impl Chunker {
    pub fn new(reader: Box<dyn Read + Send>) -> Self {
        Self { reader, pending: Vec::new(), cr_is_terminator: None, is_at_end: false }
    }

    /// Puts `bytes` back in front of the unread input.
    pub fn unread(&mut self, bytes: &[u8]) {
        self.pending = [bytes, &self.pending].concat();
    }

    /// Fills `chunk`, which is left empty at the end of the input. It returns as soon as it has one
    /// whole record, so that `tail -f` gets a result for each line.
    pub fn read_chunk(&mut self, framing: Framing, chunk: &mut Chunk) -> io::Result<()> {
        chunk.clear();
        chunk.append(&self.pending);
        self.pending.clear();
        let mut search_start = 0;
        loop {
            let bytes = chunk.as_bytes();
            if let Some(end) = self.find_chunk_end(framing, bytes, search_start) {
                self.pending.extend_from_slice(&bytes[end..]);
                chunk.length = end;
                break;
            }
            if chunk.length > OVERSIZED_RECORD_BYTES {
                if let Framing::Lines = framing {
                    // The last byte is kept, because it may be a CR that terminates the line.
                    chunk.buffer[OVERSIZED_RECORD_BYTES] = chunk.buffer[chunk.length - 1];
                    chunk.length = OVERSIZED_RECORD_BYTES + 1;
                } else {
                    self.is_at_end = true;
                }
            }
            if self.is_at_end {
                if chunk.length > 0 {
                    chunk.append(b"\n");
                }
                break;
            }
            search_start = chunk.length.saturating_sub(1);
            match self.reader.read(chunk.reserve_tail(READ_SIZE)) {
                Ok(0) => self.is_at_end = true,
                Ok(size) => chunk.length += size,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        chunk.cr_is_terminator = self.cr_is_terminator == Some(true);
        Ok(())
    }

    /// Returns the end of the last whole record. No record ends before `search_start`.
    fn find_chunk_end(
        &mut self,
        framing: Framing,
        bytes: &[u8],
        search_start: usize,
    ) -> Option<usize> {
        let first_terminator = search_start + memchr2(b'\r', b'\n', &bytes[search_start..])?;
        // Final CRs may be the start of a CRLF or a CR CR LF.
        let searched = bytes.trim_suffix(b"\r").trim_suffix(b"\r");
        if let Framing::QuotedRecords(dialect) = framing {
            return find_last_record_end(searched, dialect);
        }
        if self.cr_is_terminator.is_none() {
            // CR CR LF, the result of a double conversion, counts as LF.
            let byte_after_crs = bytes[first_terminator..].iter().find(|&&byte| byte != b'\r')?;
            self.cr_is_terminator = Some(*byte_after_crs != b'\n');
        }
        let last_terminator = match (framing, self.cr_is_terminator) {
            (Framing::Header, _) | (_, Some(true)) => memrchr2(b'\r', b'\n', searched),
            _ => memrchr(b'\n', searched),
        };
        Some(last_terminator? + 1)
    }
}
