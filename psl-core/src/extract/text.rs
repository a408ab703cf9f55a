//! Operations on bytes that are usually UTF-8.

/// `bytes` without the Unicode white space at either end.
pub(super) fn trim(mut bytes: &[u8]) -> &[u8] {
    bytes = bytes.trim_ascii();
    if let [first, .., last] = bytes
        && first.is_ascii_graphic()
        && last.is_ascii_graphic()
    {
        return bytes;
    }
    if let Some(chunk) = bytes.utf8_chunks().next() {
        bytes = &bytes[chunk.valid().len() - chunk.valid().trim_start().len()..];
    }
    match bytes.utf8_chunks().last() {
        Some(chunk) if chunk.invalid().is_empty() => {
            &bytes[..bytes.len() - (chunk.valid().len() - chunk.valid().trim_end().len())]
        }
        _ => bytes,
    }
}

/// The offset of the first character for which `predicate` is true. Invalid UTF-8 is skipped.
pub(super) fn find_character(bytes: &[u8], predicate: impl Fn(char) -> bool) -> Option<usize> {
    bytes.utf8_chunks().find_map(|chunk| {
        let chunk_offset = chunk.valid().as_ptr().addr() - bytes.as_ptr().addr();
        Some(chunk_offset + chunk.valid().find(&predicate)?)
    })
}

/// Whether `character` separates two values on a line, or is a control character.
pub(super) fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || character.is_control()
        || matches!(character, ',' | ';' | '<' | '>')
}

/// The bytes before and after the first `delimiter`.
pub(super) fn split_at_first(bytes: &[u8], delimiter: u8) -> Option<(&[u8], &[u8])> {
    let index = memchr::memchr(delimiter, bytes)?;
    Some((&bytes[..index], &bytes[index + 1..]))
}

/// The bytes before and after the last `delimiter`.
pub(super) fn split_at_last(bytes: &[u8], delimiter: u8) -> Option<(&[u8], &[u8])> {
    let index = memchr::memrchr(delimiter, bytes)?;
    Some((&bytes[..index], &bytes[index + 1..]))
}

/// The bytes before the first of `delimiters`, or all of them.
#[inline]
pub(super) fn take_until<'a>(bytes: &'a [u8], delimiters: &[u8]) -> &'a [u8] {
    &bytes[..bytes.iter().position(|byte| delimiters.contains(byte)).unwrap_or(bytes.len())]
}

/// The bytes after `prefix`, which is compared in any letter case.
pub(super) fn strip_prefix_in_any_case<'a>(bytes: &'a [u8], prefix: &str) -> Option<&'a [u8]> {
    let (start, rest) = bytes.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix.as_bytes()).then_some(rest)
}
