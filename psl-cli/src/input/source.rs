//! Opens a file or standard input as a stream of UTF-8.

use std::fs::File;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytes;
use flate2::read::MultiGzDecoder;
use indicatif::ProgressBar;

use super::chunker::READ_SIZE;

/// The size of the longest magic number or byte-order mark.
const SIGNATURE_SIZE: usize = 4;

pub type Stream = Box<dyn Read + Send>;

/// Decompressed UTF-8, without a byte-order mark.
pub struct TextStream {
    pub stream: Stream,
    pub had_bom: bool,
    pub is_empty: bool,
}

/// Returns the name of `path` for messages, or `None` if it denotes standard input.
pub(super) fn get_file_name(path: &Path) -> Option<String> {
    (path != "-").then(|| path.display().to_string())
}

pub(super) fn format_read_error(file_name: Option<&str>) -> String {
    format!("cannot read {}", file_name.unwrap_or("standard input"))
}

/// Returns the size of `path` in bytes. It is 0 for a pipe.
pub(super) fn get_file_size(path: &Path) -> io::Result<u64> {
    if path == "-" {
        return Ok(Path::new("/dev/stdin").metadata().map_or(0, |metadata| metadata.len()));
    }
    Ok(path.metadata()?.len())
}

/// Opens `path`. Reads advance `progress_bar` by the bytes of the file, before decompression.
pub(super) fn open_stream(path: &Path, progress_bar: Option<&ProgressBar>) -> io::Result<Stream> {
    let stream: Stream =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    Ok(match progress_bar {
        Some(bar) => Box::new(bar.wrap_read(stream)),
        None => stream,
    })
}

/// Decompresses and transcodes `stream`, as its first bytes indicate.
///
/// The `niffler` crate does not fit: it rejects input of under five bytes, and takes a first line
/// such as `BZ.example` for bzip2.
pub fn decode_stream(mut stream: Stream) -> io::Result<TextStream> {
    let mut prefix = read_prefix(&mut stream)?;
    match prefix.get_ref()[..] {
        [0x1f, 0x8b, ..] => {
            stream = Box::new(MultiGzDecoder::new(prefix.chain(stream)));
            prefix = read_prefix(&mut stream)?;
        }
        // A zstd frame, or the skippable frame that `pzstd` writes first.
        [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => {
            stream = Box::new(zstd::Decoder::new(prefix.chain(stream))?);
            prefix = read_prefix(&mut stream)?;
        }
        [0xfd, b'7', b'z', b'X', ..]
        | [b'P', b'K', 3, 4, ..]
        | [b'B', b'Z', b'h', _, b'1', b'A', b'Y', b'&', ..] => {
            return Err(io::Error::other(
                "it is an xz, ZIP or bzip2 file; only gzip and zstd are supported",
            ));
        }
        _ => {}
    }
    let (bom_size, is_utf16) = match prefix.get_ref()[..] {
        [0xef, 0xbb, 0xbf, ..] => (3, false),
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => (2, true),
        _ => (0, false),
    };
    let is_empty = prefix.get_ref().len() == bom_size;
    let stream: Stream = if is_utf16 {
        Box::new(DecodeReaderBytes::new(prefix.chain(stream)))
    } else {
        prefix.set_position(bom_size as u64);
        Box::new(prefix.chain(stream))
    };
    Ok(TextStream { stream, had_bom: bom_size > 0, is_empty })
}

/// Reads until it has [`SIGNATURE_SIZE`] bytes or `stream` ends.
fn read_prefix(stream: &mut Stream) -> io::Result<Cursor<Vec<u8>>> {
    let (mut prefix, mut length) = (vec![0; READ_SIZE], 0);
    while length < SIGNATURE_SIZE {
        match stream.read(&mut prefix[length..]) {
            Ok(0) => {
                // A terminal would block on another read.
                *stream = Box::new(io::empty());
                break;
            }
            Ok(size) => length += size,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    prefix.truncate(length);
    Ok(Cursor::new(prefix))
}
