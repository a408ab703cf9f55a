//! The exported functions. Their contract for pointers is at the top of the header.

mod build_info;
mod lists;
mod lookups;
mod strings;

use std::ffi::{CStr, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Returns the result of `operation`, or `fallback` if that is `None` or `operation` panics. Every
/// exported function that can panic runs inside it.
#[inline]
fn call_or<T>(fallback: T, operation: impl FnOnce() -> Option<T>) -> T {
    // Contexts are immutable, so a panic cannot leave one in an inconsistent state.
    catch_unwind(AssertUnwindSafe(operation)).ok().flatten().unwrap_or(fallback)
}

/// Borrows a C string; `None` if `pointer` is null.
///
/// # Safety
///
/// `pointer` is null, or points to a NUL-terminated string that is unchanged for `'a`.
#[inline]
unsafe fn borrow_string<'a>(pointer: *const c_char) -> Option<&'a CStr> {
    // SAFETY: the caller guarantees that a non-null `pointer` is a C string.
    (!pointer.is_null()).then(|| unsafe { CStr::from_ptr(pointer) })
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_panic_gives_the_fallback() {
        assert_eq!(super::call_or(1, || Some(2)), 2);
        assert_eq!(super::call_or(1, || panic!("expected by the test")), 1);
    }
}
