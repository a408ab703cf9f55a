//! Reads the bytes of a list file.

extern crate std;

use alloc::vec::Vec;
use std::io::{self, Read};

use crate::limits::MAX_LIST_BYTES;

/// Reads a list file into memory, for `RuntimeList::from_bytes` or `ListFile::parse`.
///
/// It stops one byte after [`MAX_LIST_BYTES`], which is enough for the parser to reject the list, so
/// `reader` may be endless.
///
/// # Errors
///
/// `reader` fails.
pub fn read_list_bytes(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(MAX_LIST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
