//! The functions that describe the library and its built-in list.

use std::ffi::{CStr, c_char, c_int};

use libc::time_t;

use crate::latest::BUILTIN_TIME;

/// Concatenates string literals into a `&CStr` at compile time.
macro_rules! concat_c_string {
    ($($part:expr),+) => {
        const {
            match CStr::from_bytes_with_nul(concat!($($part),+, "\0").as_bytes()) {
                Ok(string) => string,
                Err(_) => panic!("the string contains NUL"),
            }
        }
    };
}

// cbindgen omits string constants, so `PSL_VERSION` is in cbindgen.toml. tests/api.c compares them.

/// The first component of `PSL_VERSION`.
pub const PSL_VERSION_MAJOR: c_int = 0;
/// The second component of `PSL_VERSION`.
pub const PSL_VERSION_MINOR: c_int = 23;
/// The third component of `PSL_VERSION`.
pub const PSL_VERSION_PATCH: c_int = 3;
/// `PSL_VERSION` with one byte for each component.
pub const PSL_VERSION_NUMBER: c_int =
    (PSL_VERSION_MAJOR << 16) | (PSL_VERSION_MINOR << 8) | PSL_VERSION_PATCH;

pub(super) const DIST_FILENAME: &CStr = concat_c_string!(env!("PSL_DIST_FILENAME"));

/// Returns `PSL_VERSION`, followed by the version of psl-core in parentheses.
#[unsafe(no_mangle)]
pub extern "C" fn psl_get_version() -> *const c_char {
    concat_c_string!("0.23.3 (psl-core/", env!("CARGO_PKG_VERSION"), ")").as_ptr()
}

/// Returns the library's `PSL_VERSION_NUMBER` if `version` is 0 or at least that number, and
/// otherwise 0.
#[unsafe(no_mangle)]
pub extern "C" fn psl_check_version_number(version: c_int) -> c_int {
    if version == 0 || version >= PSL_VERSION_NUMBER { PSL_VERSION_NUMBER } else { 0 }
}

/// Returns the time at which the built-in list was published.
#[unsafe(no_mangle)]
pub extern "C" fn psl_builtin_file_time() -> time_t {
    time_t::try_from(BUILTIN_TIME).unwrap_or(time_t::MAX)
}

/// Returns the SHA-1 digest of the built-in list's source file, in lower-case hexadecimal.
#[unsafe(no_mangle)]
pub extern "C" fn psl_builtin_sha1sum() -> *const c_char {
    concat_c_string!(env!("PSL_LIST_SHA1")).as_ptr()
}

/// Returns the name of the built-in list's source file, without a directory.
#[unsafe(no_mangle)]
pub extern "C" fn psl_builtin_filename() -> *const c_char {
    c"public_suffix_list.dat".as_ptr()
}

/// Returns 0, because the built-in list's source file is not installed and so cannot change. To use
/// a newer list if there is one, call `psl_latest`.
#[unsafe(no_mangle)]
pub extern "C" fn psl_builtin_outdated() -> c_int {
    0
}

/// Returns the path of the distribution's list, which is the build setting `DISTFILE`, or an empty
/// string.
#[unsafe(no_mangle)]
pub extern "C" fn psl_dist_filename() -> *const c_char {
    DIST_FILENAME.as_ptr()
}
