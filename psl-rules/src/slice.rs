//! Slicing without a branch on the start offset.

use core::ops::{Index, Range};

/// `&text[start..]`.
///
/// Indexing a `str` branches on whether the start is zero. That branch is mispredicted wherever only
/// some hosts have a subdomain. After a test that the byte at `start` is ASCII, the optimizer removes it.
#[inline(always)]
pub fn slice_from<T>(text: &T, start: usize) -> &T
where
    T: ?Sized + AsRef<[u8]> + Index<Range<usize>, Output = T>,
{
    let bytes = text.as_ref();
    match bytes.get(start) {
        Some(byte) if byte.is_ascii() => &text[start..bytes.len()],
        _ => slice_range(text, start..bytes.len()),
    }
}

/// Not inlined, or else the optimizer merges both arms above.
#[cold]
#[inline(never)]
fn slice_range<T: ?Sized + Index<Range<usize>, Output = T>>(text: &T, range: Range<usize>) -> &T {
    &text[range]
}
