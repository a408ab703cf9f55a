//! Parses the authority of a URL: `user:password@host:port`.

use alloc::borrow::Cow;
use core::net::Ipv6Addr;

use percent_encoding::percent_decode_str;

use crate::ErrorKind;

/// Whether `is_match` holds for a byte of `text`. Without an early exit, the loop is vectorized.
#[inline]
pub(super) fn contains_byte(text: &str, is_match: impl Fn(u8) -> bool) -> bool {
    text.bytes().fold(false, |has_match, byte| has_match | is_match(byte))
}

/// `str::split_once` for an ASCII `delimiter`, without the setup cost that dominates on short text.
#[inline]
pub(super) fn split_at_byte(text: &str, delimiter: u8) -> Option<(&str, &str)> {
    let index = text.bytes().position(|byte| byte == delimiter)?;
    Some((&text[..index], &text[index + 1..]))
}

/// Whether `byte` ends the authority of a web URL.
pub(super) fn is_path_start(byte: u8) -> bool {
    matches!(byte, b'/' | b'\\' | b'?' | b'#')
}

/// Returns `text` without its path, query and fragment.
pub(super) fn strip_path(text: &str) -> &str {
    text.bytes().position(is_path_start).map_or(text, |end| &text[..end])
}

/// Whether `character` separates two values on a line, or is a control character.
pub(super) fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || character.is_control()
        || matches!(character, ',' | ';' | '<' | '>')
}

/// Whether `text` is a port number, or is empty, which means the default port.
pub(super) fn is_port(text: &str) -> bool {
    text.is_empty() || !text.starts_with('+') && text.parse::<u16>().is_ok()
}

/// Whether `input` is an IPv6 address, with an optional zone (`%eth0`) and prefix length (`/64`).
pub(super) fn is_ipv6(input: &str) -> bool {
    // The first group of an address has at most four digits.
    if !input.bytes().take(5).any(|byte| byte == b':') {
        return false;
    }
    let authority = strip_path(input);
    let address = authority.split_once('%').map_or(authority, |(address, _zone)| address);
    address.parse::<Ipv6Addr>().is_ok() && !authority.contains('@')
}

/// Returns `authority` without its user information.
pub(super) fn strip_user(authority: &str) -> &str {
    authority.bytes().rposition(|byte| byte == b'@').map_or(authority, |at| &authority[at + 1..])
}

/// Returns the percent-decoded host of `authority`, after validating the port.
///
/// <https://url.spec.whatwg.org/#authority-state>
pub(super) fn parse_authority_host(authority: &str) -> Result<Cow<'_, str>, ErrorKind> {
    let host_and_port = strip_user(authority);
    if host_and_port.starts_with('[') {
        return Err(ErrorKind::IpAddress);
    }
    let (host, port) = split_at_byte(host_and_port, b':').unwrap_or((host_and_port, ""));
    if host.is_empty() {
        return Err(ErrorKind::NoHost);
    }
    if !is_port(port) {
        return Err(ErrorKind::InvalidUrl);
    }
    Ok(percent_decode(host))
}

/// Invalid UTF-8 becomes U+FFFD, which no valid host contains.
pub(super) fn percent_decode(text: &str) -> Cow<'_, str> {
    if contains_byte(text, |byte| byte == b'%') {
        percent_decode_str(text).decode_utf8_lossy()
    } else {
        Cow::Borrowed(text)
    }
}

/// Whether `authority` is really `user:`, cut short by an unescaped delimiter in a password that
/// continues in `rest`, as in `john.doe:#secret@db.example.com`.
pub(super) fn ends_inside_password(authority: &str, rest: &str) -> bool {
    // `john.doe:123#secret@db`: a fragment directly after a port is no more plausible than no port.
    let has_fragment_after_port =
        || rest.starts_with('#') && authority.contains(':') && !authority.contains(['@', '[']);
    (authority.ends_with(':') || has_fragment_after_port()) && rest.contains('@')
}
