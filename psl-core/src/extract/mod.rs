//! Finds the host in a URL, an email address, `host:port` or a certificate name.
//!
//! `tokenizer` reads the ordinary forms. [`find_host`] reads every form, from one pass over its
//! [`Authority`]. Neither depends on the type of the list.

mod authority;
mod email;
mod schemeless;
mod text;
mod tokenizer;
mod url;

use psl_rules::limits::MAX_INPUT_BYTES;
use psl_rules::{contains_byte, is_any_of};

pub(crate) use self::tokenizer::{find_host_token, find_url_token};
use crate::{ErrorKind, InputKind};

/// A subslice of the input, in which `%` starts an escape.
type HostResult<'a> = Result<&'a [u8], ErrorKind>;

/// Whether a name has a registrable domain under a known TLD. It is called only for input that may
/// be either a URL or an email address.
type DomainTest<'a> = &'a dyn Fn(&[u8]) -> bool;

/// Returns the host in `input`, which the caller must still validate. `kind` is `Auto`, `Url` or
/// `Email`.
pub(crate) fn find_host<'a>(
    input: &'a [u8],
    kind: InputKind,
    has_known_domain: DomainTest<'_>,
) -> HostResult<'a> {
    if input.len() > MAX_INPUT_BYTES {
        return Err(ErrorKind::InputTooLong);
    }
    let mut input =
        Some(text::trim(input)).filter(|text| !text.is_empty()).ok_or(ErrorKind::Empty)?;
    if kind != InputKind::Email && is_bare_host(input) {
        return Ok(input);
    }
    let url = &input[..input.iter().rposition(|&byte| byte > b' ').map_or(0, |index| index + 1)];
    let url_result = if kind == InputKind::Email { None } else { url::parse_host(url, kind) };
    let result = match url_result {
        Some(result) => {
            input = url;
            result
        }
        None if kind == InputKind::Email => email::parse_host(input),
        None => parse_without_slashes(input, kind, has_known_domain),
    };
    if !contains_byte(input, |byte| byte < b' ') {
        return result;
    }
    // A browser deletes tabs and line breaks, which would join two values into one host. Mail folds
    // a display name over several lines.
    let host_end = result.map_or(0, |host| host.as_ptr_range().end.addr() - input.as_ptr().addr());
    let display_name_length = email::measure_display_name(input);
    let start = if host_end > display_name_length && url_result.is_none() {
        display_name_length
    } else {
        0
    };
    let has_line_break = input[start..].iter().any(|byte| b"\n\r".contains(byte));
    if has_line_break || input[start..host_end].contains(&b'\t') {
        return Err(ErrorKind::InvalidCharacter);
    }
    result
}

/// Returns the host of an `input` that has neither a special scheme nor `//`, under `Auto` or `Url`.
fn parse_without_slashes<'a>(
    input: &'a [u8],
    kind: InputKind,
    has_known_domain: DomainTest<'_>,
) -> HostResult<'a> {
    let is_auto = kind == InputKind::Auto;
    if let Some(result) = email::parse_mailto_host(input) {
        return if is_auto { result } else { Err(ErrorKind::NoHost) };
    }
    if is_auto && let Some(result) = email::detect_host(input) {
        return result;
    }
    if let Some(address) = authority::find_bare_ipv6(input) {
        return Ok(address);
    }
    // `about:blank` has a scheme. `user:password@host` has one only for a browser, which reads
    // `javascript:a@example.com` as a scheme and a path.
    let has_scheme = |(scheme, path): (&[u8], &[u8])| {
        if path.contains(&b'@') { !is_auto } else { !scheme.contains(&b'.') }
    };
    if url::split_opaque_url(input).is_some_and(has_scheme) {
        return Err(ErrorKind::NoHost);
    }
    schemeless::parse_host(input, kind, has_known_domain)
}

/// Whether no form has a delimiter in `input`, so that all of it is the host, valid or not.
fn is_bare_host(input: &[u8]) -> bool {
    let is_delimiter = |byte| is_any_of(b"/\\?#:@")(byte) | !(b' '..=b'~').contains(&byte);
    !matches!(input, [b'.' | b'*' | b'[', ..]) && !contains_byte(input, is_delimiter)
}
