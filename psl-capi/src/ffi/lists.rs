//! The functions that load, describe and free a list.

use std::ffi::{CStr, OsStr, c_char, c_int};
use std::io::{self, Read};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::ptr::{self, NonNull};

use libc::FILE;
use psl_core::ListInfo;

use super::build_info::DIST_FILENAME;
use super::{borrow_string, call_or};
use crate::Context;
use crate::latest::load_latest;

static BUILTIN: Context = Context::Builtin;

/// Returns the list that is compiled into the library. It is never NULL, and need not be freed.
#[unsafe(no_mangle)]
pub extern "C" fn psl_builtin() -> *const Context {
    &BUILTIN
}

/// Returns the newest list among the file at `path`, the file that `psl_dist_filename` names and the
/// built-in list. Pass the result to `psl_free`.
///
/// A file's age is its modification time. `path` may be NULL, and a file that fails to load is
/// skipped, so the result is never NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn psl_latest(path: *const c_char) -> *mut Context {
    // SAFETY: the header requires a C string or null.
    let paths = unsafe { borrow_string(path) }.into_iter().chain([DIST_FILENAME]);
    call_or(psl_builtin().cast_mut(), || load_latest(paths.map(convert_path)).map(allocate_context))
}

/// Loads the text list or the DAFSA file at `path`. Pass the result to `psl_free`.
///
/// Returns NULL if `path` is NULL, or if the file is unreadable, malformed or over 16 MiB.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn psl_load_file(path: *const c_char) -> *mut Context {
    // SAFETY: the header requires a C string or null.
    let path = unsafe { borrow_string(path) };
    call_or(ptr::null_mut(), || Context::from_path(convert_path(path?)).map(allocate_context))
}

/// Like `psl_load_file`, but reads the rest of `stream`, which stays open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn psl_load_fp(stream: *mut FILE) -> *mut Context {
    let reader = NonNull::new(stream).map(StreamReader);
    call_or(ptr::null_mut(), || Context::from_reader(reader?).map(allocate_context))
}

/// Frees a list that no thread is using. It does nothing for NULL and for the built-in list.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn psl_free(psl: *mut Context) {
    if !psl.is_null() && !ptr::eq(psl, psl_builtin()) {
        // SAFETY: every other context comes from `allocate_context`, and the caller frees it once.
        drop(unsafe { Box::from_raw(psl) });
    }
}

/// Returns the number of rules that are not exceptions; -1 for NULL and for a DAFSA file.
#[unsafe(no_mangle)]
pub extern "C" fn psl_suffix_count(psl: Option<&Context>) -> c_int {
    count_rules(psl, |info| info.rules() - info.exception_rules())
}

/// Returns the number of exception rules; -1 for NULL and for a DAFSA file.
#[unsafe(no_mangle)]
pub extern "C" fn psl_suffix_exception_count(psl: Option<&Context>) -> c_int {
    count_rules(psl, ListInfo::exception_rules)
}

/// Returns the number of wildcard rules; -1 for NULL and for a DAFSA file.
#[unsafe(no_mangle)]
pub extern "C" fn psl_suffix_wildcard_count(psl: Option<&Context>) -> c_int {
    count_rules(psl, ListInfo::wildcard_rules)
}

fn count_rules(context: Option<&Context>, count: impl FnOnce(&ListInfo) -> usize) -> c_int {
    call_or(-1, || count(context?.info()?).try_into().ok())
}

fn allocate_context(context: Context) -> *mut Context {
    Box::into_raw(Box::new(context))
}

fn convert_path(path: &CStr) -> &Path {
    OsStr::from_bytes(path.to_bytes()).as_ref()
}

/// The open stream that was passed to `psl_load_fp`.
struct StreamReader(NonNull<FILE>);

impl Read for StreamReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let stream = self.0.as_ptr();
        // SAFETY: `stream` is open, and `buffer` is writable for its length.
        let (length, is_error) = unsafe {
            let length = libc::fread(buffer.as_mut_ptr().cast(), 1, buffer.len(), stream);
            (length, length < buffer.len() && libc::feof(stream) == 0)
        };
        if is_error { Err(io::ErrorKind::Other.into()) } else { Ok(length) }
    }
}
