//! The functions that normalize a string.

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;

use icu_normalizer::ComposingNormalizerBorrowed;

use super::{borrow_string, call_or};
use crate::iconv::convert_to_utf8;

/// The status of `psl_str_to_utf8lower`.
#[repr(C)]
#[expect(non_camel_case_types, reason = "libpsl defines the names")]
#[expect(dead_code, reason = "C programs refer to the values that are never returned")]
pub enum psl_error_t {
    /// The conversion succeeded.
    PSL_SUCCESS = 0,
    /// The input is NULL.
    PSL_ERR_INVALID_ARG = -1,
    /// Never returned.
    PSL_ERR_CONVERTER = -2,
    /// Never returned.
    PSL_ERR_TO_UTF16 = -3,
    /// An internal error occurred.
    PSL_ERR_TO_LOWER = -4,
    /// The encoding is unknown, or the input is invalid in it.
    PSL_ERR_TO_UTF8 = -5,
    /// The result could not be allocated.
    PSL_ERR_NO_MEM = -6,
}

/// Converts `input` to lower-case UTF-8 in Normalization Form KC.
///
/// `encoding` is the name that iconv has for the encoding of `input`, or NULL for that of the current
/// locale. It is ignored for ASCII input, and `locale` is always ignored. On success, and unless
/// `output` is NULL, `*output` is set to a string to pass to `psl_free_string`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn psl_str_to_utf8lower(
    input: *const c_char,
    encoding: *const c_char,
    #[expect(unused_variables)] locale: *const c_char,
    output: *mut *mut c_char,
) -> psl_error_t {
    // SAFETY: the header requires C strings and a writable pointer, or null.
    let (input, encoding, output) = unsafe {
        let output = output.cast::<MaybeUninit<*mut c_char>>().as_mut();
        (borrow_string(input), borrow_string(encoding), output)
    };
    call_or(psl_error_t::PSL_ERR_TO_LOWER, || {
        Some(write_lowercase(input, encoding, output).err().unwrap_or(psl_error_t::PSL_SUCCESS))
    })
}

/// Frees a string from `psl_str_to_utf8lower`. It does nothing for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn psl_free_string(string: *mut c_char) {
    // SAFETY: `string` is null or comes from `strndup`, and the caller frees it once.
    unsafe { libc::free(string.cast()) }
}

fn write_lowercase(
    input: Option<&CStr>,
    encoding: Option<&CStr>,
    output: Option<&mut MaybeUninit<*mut c_char>>,
) -> Result<(), psl_error_t> {
    let input = input.ok_or(psl_error_t::PSL_ERR_INVALID_ARG)?.to_bytes();
    let lowercase = if input.is_ascii() {
        input.to_ascii_lowercase()
    } else {
        let text = convert_to_utf8(input, encoding).ok_or(psl_error_t::PSL_ERR_TO_UTF8)?;
        ComposingNormalizerBorrowed::new_nfkc().normalize(&text.to_lowercase()).into_owned().into()
    };
    if let Some(output) = output {
        // Programs that predate `psl_free_string` call `free`, so the C allocator must own the copy.
        // SAFETY: `lowercase` is readable for its length.
        let copy = unsafe { libc::strndup(lowercase.as_ptr().cast(), lowercase.len()) };
        (!copy.is_null()).ok_or(psl_error_t::PSL_ERR_NO_MEM)?;
        output.write(copy);
    }
    Ok(())
}
