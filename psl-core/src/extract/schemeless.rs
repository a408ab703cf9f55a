//! Finds the host in input that has no scheme: `host:port/path`, `user@host` or `user@host:path`.

use alloc::borrow::Cow;

use super::authority::{
    contains_byte, ends_inside_password, is_port, is_separator, parse_authority_host,
    split_at_byte, strip_path,
};
use crate::ErrorKind;

/// Returns the host of `input`, unless it may be an email address or a DNS name of another owner.
pub(super) fn detect_host<'a>(
    input: &'a str,
    has_known_domain: &dyn Fn(&str) -> bool,
) -> Result<Cow<'a, str>, ErrorKind> {
    if is_file_path(input) {
        return Err(ErrorKind::NoHost);
    }
    // A certificate name starts with `*.`, and a cookie domain with `.`.
    let input = input.strip_prefix("*.").unwrap_or_else(|| input.trim_prefix('.'));
    let (authority, path) = split_authority(input)?;
    if !path.is_empty() {
        if starts_with_dns_escape(path) || is_classless_reverse_name(input) {
            return Err(ErrorKind::InvalidCharacter);
        }
        if find_email_host(path).is_some_and(has_known_domain) {
            return Err(ErrorKind::AmbiguousInput);
        }
        if ends_inside_password(authority, path) {
            return Err(ErrorKind::InvalidUrl);
        }
    }
    match find_scp_host(authority) {
        Some(host) if !path.contains('@') => Ok(Cow::Borrowed(host)),
        _ => parse_authority_host(authority),
    }
}

/// Returns the host of `input` as if it followed `http://`.
pub(super) fn parse_url_host(input: &str) -> Result<Cow<'_, str>, ErrorKind> {
    if is_file_path(input) {
        return Err(ErrorKind::NoHost);
    }
    parse_authority_host(split_authority(input)?.0)
}

fn is_file_path(input: &str) -> bool {
    matches!(
        input.as_bytes(),
        [b'/', ..] | [b'\\', b'\\', ..] | [b'.', b'/' | b'\\', ..] | [b'.', b'.', b'/' | b'\\', ..]
    )
}

/// Splits `input` where its path starts. A separator before that is an error, so that two values
/// on a line are not read as user information and a host.
fn split_authority(input: &str) -> Result<(&str, &str), ErrorKind> {
    let authority = strip_path(input);
    let is_suspect =
        |byte: u8| !byte.is_ascii_graphic() | matches!(byte, b',' | b';' | b'<' | b'>' | b'|');
    if contains_byte(authority, is_suspect)
        && authority.contains(|character| is_separator(character) || character == '|')
    {
        return Err(ErrorKind::InvalidCharacter);
    }
    Ok(input.split_at(authority.len()))
}

/// Whether `path` starts with `\DDD` or an escaped punctuation character, as in [RFC 1035, section
/// 5.1], or with `\xHH`, which log writers use instead.
///
/// [RFC 1035, section 5.1]: https://www.rfc-editor.org/rfc/rfc1035#section-5.1
fn starts_with_dns_escape(path: &str) -> bool {
    match path.as_bytes() {
        [b'\\', b'0'..=b'3', b'0'..=b'9', b'0'..=b'9', ..] => true,
        [b'\\', b'x', high, low, ..] => high.is_ascii_hexdigit() && low.is_ascii_hexdigit(),
        [b'\\', escaped, ..] => escaped.is_ascii_punctuation() || *escaped == b' ',
        _ => false,
    }
}

/// Whether `input` is a reverse DNS name whose labels may contain `/`, as in [RFC 2317].
///
/// [RFC 2317]: https://www.rfc-editor.org/rfc/rfc2317#section-4
fn is_classless_reverse_name(input: &str) -> bool {
    let mut labels = input.trim_suffix('.').rsplit('.');
    let mut pop_label = || labels.next().unwrap_or_default();
    if !pop_label().eq_ignore_ascii_case("arpa") {
        return false;
    }
    let zone = pop_label();
    (zone.eq_ignore_ascii_case("in-addr") || zone.eq_ignore_ascii_case("ip6"))
        && !input.contains(['?', '#'])
}

/// Returns the host that the input has if `path` is the end of an email address. It is `None` if
/// `path` has no `@`, or has `/@` or `?key=`, which mark a URL.
fn find_email_host(path: &str) -> Option<&str> {
    let (before_at, after_at) = path.rsplit_once('@')?;
    let query = before_at.split_once('?').map_or("", |(_, query)| query);
    let has_query_key = query.find('=').is_some_and(|key_length| key_length > 0);
    if has_query_key || path.contains("/@") {
        return None;
    }
    after_at.split(is_separator).next()
}

/// Returns the host of `user@host:path`, the form that scp and git accept.
fn find_scp_host(authority: &str) -> Option<&str> {
    let (user_and_host, path) = split_at_byte(authority, b':')?;
    let (_user, host) = split_at_byte(user_and_host, b'@')?;
    let is_name = !host.is_empty() && !host.starts_with('[');
    (is_name && !is_port(path) && !path.contains('@')).then_some(host)
}
