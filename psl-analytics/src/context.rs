//! Checks the text around a host for signs that the value is not one URL or address.

use std::ops::Range;

use bstr::ByteSlice;
use psl_core::{ErrorKind, InputKind};

use crate::clean::is_typographic_quote;
use crate::error::ValueError;
use crate::options::{Cleaning, Options};

/// Checks a `value` in which psl-core found a host at `host_range`.
pub(crate) fn check_context(
    value: &[u8],
    host_range: Range<usize>,
    is_printable: bool,
    options: Options,
) -> Result<(), ValueError> {
    let (before, after) = (&value[..host_range.start], &value[host_range.end..]);
    let has_user = options.input_kind == InputKind::Auto && before.ends_with(b"@");
    if has_user && has_separator_in_user(before, after) {
        return Err(ValueError::SeveralValues);
    }
    if starts_with_byte_escape(after) {
        return Err(ErrorKind::InvalidCharacter.into());
    }
    if is_printable {
        return Ok(());
    }
    // IDNA accepts typographic quotes, so an unmatched one would become part of a label.
    if value[host_range].chars().any(is_typographic_quote) {
        return Err(ErrorKind::InvalidCharacter.into());
    }
    // psl-core allows these in a display name, and in the labels that `Dns` ignores.
    let separators: &[u8] = match options {
        Options { input_kind: InputKind::Dns, .. } => b"\t\r\n",
        Options { cleaning: Cleaning::Lines, .. } => b"\r",
        _ => b"",
    };
    let has_several_values = before.find_byteset(separators).is_some() || has_second_url(after);
    (!has_several_values).ok_or(ValueError::SeveralValues)
}

/// Whether a URL parser took a separator between two values for user information, and so read
/// `https://a.example,200,user@b.example` as a URL of `b.example`.
fn has_separator_in_user(mut before: &[u8], after: &[u8]) -> bool {
    // The display name in `Name <user@host>` may contain any separator.
    if after.trim_start_with(char::is_whitespace).starts_with(b">")
        && let Some((_, user)) = before.rsplit_once_str("<")
    {
        before = user.trim_start_with(char::is_whitespace);
    }
    let is_separator = |character: char| {
        character.is_whitespace()
            || matches!(character, ',' | ';' | '|' | '，' | '；' | '｜' | '、')
    };
    let is_candidate = |&byte: &u8| !matches!(byte, b'-'..=b':' | b'@'..=b'z');
    before.iter().any(is_candidate) && before.chars().any(is_separator)
}

/// Whether the host is cut short by `\xHH`, which nginx writes for a byte that is not ASCII.
fn starts_with_byte_escape(after: &[u8]) -> bool {
    matches!(after, [b'\\', b'x', high, low, ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit())
}

/// Whether white space and another `scheme://` follow the host, before any query or fragment.
fn has_second_url(after: &[u8]) -> bool {
    let path = &after[..after.find_byteset(b"?#").unwrap_or(after.len())];
    let is_scheme_byte = |byte: &u8| byte.is_ascii_alphanumeric() || b"+-.".contains(byte);
    let starts_with_scheme = |word: &[u8]| {
        let word = word.trim_start_with(|character| !character.is_alphanumeric());
        word.split_once_str("://").is_some_and(|(scheme, _)| scheme.iter().all(is_scheme_byte))
    };
    let first_word_length = path
        .fields_with(char::is_whitespace)
        .next()
        .filter(|word| path.starts_with(word))
        .map_or(0, <[u8]>::len);
    path.contains_str("://")
        && path[first_word_length..].fields_with(char::is_whitespace).any(starts_with_scheme)
}
