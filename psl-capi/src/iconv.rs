//! Conversion to UTF-8 with the C library's `iconv`.

use std::ffi::CStr;
use std::io;

/// Converts `input` from `encoding`, or from that of the current locale if `encoding` is `None`. The
/// result is `None` if the encoding is unknown or `input` is invalid in it.
pub(crate) fn convert_to_utf8(input: &[u8], encoding: Option<&CStr>) -> Option<String> {
    // SAFETY: `CODESET` is a valid item, and both arguments of `iconv_open` end in NUL.
    let descriptor = unsafe {
        let encoding =
            encoding.map_or_else(|| libc::nl_langinfo(libc::CODESET).cast_const(), CStr::as_ptr);
        libc::iconv_open(c"UTF-8".as_ptr(), encoding)
    };
    if descriptor.addr() == usize::MAX {
        return None;
    }
    let mut converter = Converter(descriptor);
    let mut output = Vec::new();
    converter.append_converted(Some(input), &mut output)?;
    converter.append_converted(None, &mut output)?;
    String::from_utf8(output).ok()
}

/// An open conversion descriptor.
struct Converter(libc::iconv_t);

impl Converter {
    /// Appends the conversion of `input` to `output`. If `input` is `None`, it appends the character
    /// that some converters buffer until they can rule out a combining mark.
    fn append_converted(&mut self, input: Option<&[u8]>, output: &mut Vec<u8>) -> Option<()> {
        let mut input_pointer = input.map_or(std::ptr::null(), <[u8]>::as_ptr).cast_mut().cast();
        let mut input_length = input.map_or(0, <[u8]>::len);
        let mut buffer = [0_u8; 256];
        loop {
            let (mut buffer_pointer, mut free_length) = (buffer.as_mut_ptr().cast(), buffer.len());
            // SAFETY: the descriptor is open, each pointer is valid for the length after it, and
            // `iconv` does not write to its input.
            let status = unsafe {
                libc::iconv(
                    self.0,
                    &mut input_pointer,
                    &mut input_length,
                    &mut buffer_pointer,
                    &mut free_length,
                )
            };
            let error = (status == usize::MAX).then(io::Error::last_os_error);
            output.extend_from_slice(&buffer[..buffer.len() - free_length]);
            match error {
                None => return Some(()),
                Some(error) if error.raw_os_error() == Some(libc::E2BIG) => {}
                Some(_) => return None,
            }
        }
    }
}

impl Drop for Converter {
    fn drop(&mut self) {
        // SAFETY: the descriptor is open, and is not used again.
        unsafe { libc::iconv_close(self.0) };
    }
}
