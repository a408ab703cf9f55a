//! Finds the host in input that has no scheme: `host:port/path`, `user@host` or `user@host:path`.

use psl_rules::{contains_byte, is_any_of};

use super::authority::{Authority, parse_address_literal, reject_escapes};
use super::text::{find_character, is_separator, split_at_first, split_at_last, take_until};
use super::{DomainTest, HostResult};
use crate::{ErrorKind, InputKind};

/// Returns the host of `input` as if it followed `http://`. Under `Auto`, it is an error if `input`
/// may also be an email address or a DNS name of another owner.
pub(super) fn parse_host<'a>(
    input: &'a [u8],
    kind: InputKind,
    has_known_domain: DomainTest<'_>,
) -> HostResult<'a> {
    let authority = &Authority::scan(match input {
        [b'/', ..]
        | [b'\\', b'\\', ..]
        | [b'.', b'/' | b'\\', ..]
        | [b'.', b'.', b'/' | b'\\', ..] => {
            return Err(ErrorKind::NoHost);
        }
        // A certificate name starts with `*.`, and a cookie domain with `.`.
        [b'*', b'.', name @ ..] | [b'.', name @ ..] if kind == InputKind::Auto => name,
        _ => input,
    });
    // Otherwise two values on a line would be read as user information and a host.
    if authority.has_other_bytes && has_separator(authority.bytes) {
        return Err(ErrorKind::InvalidCharacter);
    }
    // An invisible character has kept a scheme from being recognized.
    if authority.resembles_scheme() {
        return Err(ErrorKind::InvalidUrl);
    }
    if kind != InputKind::Auto {
        return authority.select_host();
    }
    let path = authority.path;
    if !path.is_empty() && (starts_with_dns_escape(path) || is_classless_reverse_name(input)) {
        return Err(ErrorKind::InvalidCharacter);
    }
    if contains_byte(path, |byte| byte == b'@') {
        if find_email_host(path).is_some_and(has_known_domain) {
            return Err(ErrorKind::AmbiguousInput);
        }
        (!authority.ends_inside_password(path)).ok_or(ErrorKind::InvalidUrl)?;
        return authority.select_host();
    }
    match authority.select_host() {
        Err(ErrorKind::InvalidUrl) => select_scp_host(authority),
        result => result,
    }
}

fn has_separator(authority: &[u8]) -> bool {
    let is_ascii_separator = |byte| (byte <= b' ') | is_any_of(b",;<>|\x7f")(byte);
    contains_byte(authority, is_ascii_separator)
        || !authority.is_ascii() && find_character(authority, is_separator).is_some()
}

/// Whether `path` starts with `\DDD` or an escaped punctuation character, as in [RFC 1035, section
/// 5.1], or with `\xHH`, which log writers use instead.
///
/// [RFC 1035, section 5.1]: https://www.rfc-editor.org/rfc/rfc1035#section-5.1
fn starts_with_dns_escape(path: &[u8]) -> bool {
    match path {
        [b'\\', b'0'..=b'3', b'0'..=b'9', b'0'..=b'9', ..] => true,
        [b'\\', b'x', high, low, ..] => high.is_ascii_hexdigit() && low.is_ascii_hexdigit(),
        [b'\\', escaped, ..] => escaped.is_ascii_punctuation() || *escaped == b' ',
        _ => false,
    }
}

/// Whether `input` is a reverse DNS name whose labels may contain `/`, as in [RFC 2317].
///
/// [RFC 2317]: https://www.rfc-editor.org/rfc/rfc2317#section-4
fn is_classless_reverse_name(input: &[u8]) -> bool {
    let mut labels = input.trim_suffix(b".").rsplit(|&byte| byte == b'.').skip(1);
    let is_reverse_zone =
        |zone: &[u8]| zone.eq_ignore_ascii_case(b"in-addr") || zone.eq_ignore_ascii_case(b"ip6");
    may_be_reverse_name(input)
        && labels.next().is_some_and(is_reverse_zone)
        && take_until(input, b"?#") == input
}

/// Whether `text` ends in the label `arpa`.
#[inline(always)]
pub(super) fn may_be_reverse_name(text: &[u8]) -> bool {
    matches!(text.trim_suffix(b"."), [.., b'.', b'a' | b'A', b'r' | b'R', b'p' | b'P', b'a' | b'A'])
}

/// Returns the host that the input has if `path` is the end of an email address. It is `None` if
/// `path` has no `@`, or has `/@` or `?key=`, which mark a URL.
fn find_email_host(path: &[u8]) -> Option<&[u8]> {
    let (before_at, after_at) = split_at_last(path, b'@')?;
    let query = split_at_first(before_at, b'?').unwrap_or_default().1;
    let has_query_key = split_at_first(query, b'=').is_some_and(|(key, _)| !key.is_empty());
    if has_query_key || path.array_windows().any(|pair| pair == b"/@") {
        return None;
    }
    Some(&after_at[..find_character(after_at, is_separator).unwrap_or(after_at.len())])
}

/// Returns the host of an `authority` without a valid port, if it is `user@host:path`, the form that
/// scp and git accept.
fn select_scp_host<'a>(authority: &Authority<'a>) -> HostResult<'a> {
    let is_scp = authority.has_user() && take_until(authority.user(), b":@") == authority.user();
    match authority.host_and_port() {
        _ if !is_scp => Err(ErrorKind::InvalidUrl),
        text @ [b'[', ..] => parse_address_literal(&text[..=take_until(text, b"]").len()]),
        _ => reject_escapes(authority.host()),
    }
}
