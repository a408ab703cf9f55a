//! Decompresses and transcodes a stream of text.

use std::io::{self, BufRead, BufReader, Cursor, ErrorKind, Read};
use std::{fmt, mem};

use encoding_rs_io::DecodeReaderBytes;
use flate2::bufread::GzDecoder;
use zstd::zstd_safe::zstd_sys::ZSTD_ErrorCode::ZSTD_error_frameParameter_windowTooLarge;

/// The size of the longest magic number or byte-order mark.
const SIGNATURE_SIZE: usize = 4;

const BUFFER_SIZE: usize = 128 << 10;

type Stream = Box<dyn Read + Send>;

/// The result of [`decode_stream`].
pub struct TextStream {
    /// The decompressed text, without a byte-order mark. It is not validated as UTF-8.
    pub stream: Box<dyn Read + Send>,
    /// Whether the text started with a byte-order mark.
    pub had_bom: bool,
    /// Whether `stream` has no bytes.
    pub is_empty: bool,
}

impl fmt::Debug for TextStream {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TextStream")
            .field("had_bom", &self.had_bom)
            .field("is_empty", &self.is_empty)
            .finish_non_exhaustive()
    }
}

/// Decompresses gzip and zstd, and converts UTF-16 to UTF-8, as the first bytes of `stream` indicate.
///
/// ```
/// let text = psl_analytics::decode_stream(Box::new(&b"\xff\xfea\0.\0d\0e\0"[..]))?;
/// assert_eq!(std::io::read_to_string(text.stream)?, "a.de");
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
///
/// `stream` fails, or is an xz, ZIP or bzip2 file. This call or a later read also fails if compressed
/// data is truncated or corrupt, or if a zstd frame has a window of over 128 MiB.
// The `niffler` crate does not fit: it rejects input of under five bytes, and takes a first line
// such as `BZ.example` for bzip2.
pub fn decode_stream(mut stream: Box<dyn Read + Send>) -> io::Result<TextStream> {
    let mut prefix = read_prefix(&mut stream)?;
    match prefix.get_ref()[..] {
        [0x1f, 0x8b, ..] => {
            let input = BufReader::with_capacity(BUFFER_SIZE, prefix.chain(stream));
            stream = Box::new(GzipReader(GzDecoder::new(Box::new(input))));
            prefix = read_prefix(&mut stream)?;
        }
        // A zstd frame, or the skippable frame that `pzstd` writes first.
        [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => {
            stream = Box::new(ZstdReader(zstd::Decoder::new(prefix.chain(stream))?));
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
    let (mut prefix, mut length) = (vec![0; BUFFER_SIZE], 0);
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

/// Reads concatenated gzip members. Unlike flate2's `MultiGzDecoder`, it accepts the zeros with which
/// block devices and `tar` pad a file.
struct GzipReader(GzDecoder<Box<dyn BufRead + Send>>);

impl Read for GzipReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let size = self.0.read(buffer)?;
            if size > 0 || buffer.is_empty() || !skip_zeros(self.0.get_mut())? {
                return Ok(size);
            }
            let input = mem::replace(self.0.get_mut(), Box::new(io::empty()));
            self.0.reset(input);
        }
    }
}

/// Consumes the leading zeros of `input`, and returns whether another byte follows them.
fn skip_zeros(input: &mut impl BufRead) -> io::Result<bool> {
    loop {
        let bytes = input.fill_buf()?;
        match bytes.iter().take_while(|&&byte| byte == 0).count() {
            0 => return Ok(!bytes.is_empty()),
            zero_count => input.consume(zero_count),
        }
    }
}

/// Adds the limit and the remedy to the error for a large window.
struct ZstdReader<R>(R);

impl<R: Read> Read for ZstdReader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|error| {
            match error.get_ref().and_then(|source| source.downcast_ref::<zstd::Error>()) {
                Some(source) if source.is(ZSTD_error_frameParameter_windowTooLarge) => {
                    io::Error::other(
                        "its zstd window is over the limit of 128 MiB; \
                         decompress it first with `zstd --decompress --long=31`",
                    )
                }
                _ => error,
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    fn compress_gzip(text: &str) -> Vec<u8> {
        let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        encoder.write_all(text.as_bytes()).unwrap();
        encoder.finish().unwrap()
    }

    fn decode_bytes(bytes: Vec<u8>) -> io::Result<String> {
        io::read_to_string(decode_stream(Box::new(Cursor::new(bytes)))?.stream)
    }

    #[test]
    fn skips_zero_padding_after_each_gzip_member() {
        for padding_size in [0, 1, 512, 3 * BUFFER_SIZE] {
            let members = ["a.com\n", "", "b.com\n"]
                .map(|text| [compress_gzip(text), vec![0; padding_size]].concat());
            assert_eq!(decode_bytes(members.concat()).unwrap(), "a.com\nb.com\n");
        }
    }

    #[test]
    fn rejects_other_bytes_after_a_gzip_member() {
        for trailer in [&b"b.com\n"[..], b"\0\0\0x", b"\x1f"] {
            assert!(decode_bytes([&compress_gzip("a.com\n"), trailer].concat()).is_err());
        }
    }

    #[test]
    fn states_the_zstd_window_limit() {
        // A frame header with a window descriptor, and one raw block (RFC 8878, section 3.1.1).
        let build_frame = |window_log: u8| {
            vec![0x28, 0xb5, 0x2f, 0xfd, 0, (window_log - 10) << 3, 1 << 3 | 1, 0, 0, b'a']
        };
        assert_eq!(decode_bytes(build_frame(27)).unwrap(), "a");
        let message = decode_bytes(build_frame(28)).unwrap_err().to_string();
        assert!(message.contains("128 MiB") && message.contains("--long=31"), "{message}");
    }
}
