//! Finds the host of a URL that has a scheme or starts with `//`.
//!
//! This follows the states of the [URL Standard's parser] that determine the host, and skips the
//! rest. The tests compare it with the `url` crate.
//!
//! [URL Standard's parser]: https://url.spec.whatwg.org/#concept-basic-url-parser

use percent_encoding::percent_decode;
use psl_rules::contains_byte;
use psl_rules::host::is_name_byte;

use super::HostResult;
use super::authority::{Authority, PATH_STARTS, is_port, parse_address_literal};
use super::text::{split_at_first, split_at_last, take_until};
use crate::{ErrorKind, InputKind};

/// The [special schemes](https://url.spec.whatwg.org/#special-scheme) other than `file`.
const WEB_SCHEMES: &[&str] = &["https", "http", "wss", "ws", "ftp"];

/// Schemes that are followed by another URL.
const WRAPPER_SCHEMES: &[&str] = &["blob", "view-source", "jdbc"];

/// Schemes whose authority names an application, a content provider or a page of the browser.
/// So does that of every scheme that ends in `extension`.
const NON_DNS_SCHEMES: &[&str] = &[
    "android-app",
    "android.resource",
    "content",
    "ios-app",
    "ms-appx",
    "ms-appx-web",
    "chrome",
    "edge",
    "resource",
];

/// Returns the host of `input`, or `None` if `input` has neither a special scheme nor `//`.
pub(super) fn parse_host(input: &[u8], kind: InputKind) -> Option<HostResult<'_>> {
    let (mut scheme, mut rest) =
        if input.starts_with(b"//") { (&b"https"[..], input) } else { split_scheme(input)? };
    while is_one_of(scheme, WRAPPER_SCHEMES) && !rest.starts_with(b"//") {
        if is_one_of(scheme, &["jdbc"]) {
            // There may be several subprotocols, as in `jtds:sqlserver://host;a=b`.
            while let Some((_subprotocol, after_colon)) = split_scheme(rest) {
                rest = after_colon;
            }
            // Oracle's form is `oracle:thin:@//host`.
            let rest = rest.trim_prefix(b"@").strip_prefix(b"//")?;
            return Some(select_opaque_host(rest, Authority::scan(take_until(rest, b";"))));
        }
        (scheme, rest) = split_scheme(rest)?;
        (is_one_of(scheme, WRAPPER_SCHEMES) != rest.starts_with(b"//")).then_some(())?;
    }
    if is_one_of(scheme, WEB_SCHEMES) {
        // <https://url.spec.whatwg.org/#special-authority-ignore-slashes-state>
        let slash_count = rest.iter().take_while(|byte| b"/\\".contains(byte)).count();
        return Some(select_web_host(&Authority::scan(&rest[slash_count..]), kind));
    }
    if is_one_of(scheme, &["file"]) {
        return Some(parse_file_host(rest));
    }
    let rest = rest.strip_prefix(b"//")?;
    let last_word = split_at_last(scheme, b'-').map_or(scheme, |(_, word)| word);
    if is_one_of(last_word, &["extension"]) || is_one_of(scheme, NON_DNS_SCHEMES) {
        return Some(Err(ErrorKind::NoHost));
    }
    Some(select_opaque_host(rest, Authority::scan(rest)))
}

/// Splits `input` around the colon that ends its scheme.
///
/// <https://url.spec.whatwg.org/#scheme-state>
fn split_scheme(input: &[u8]) -> Option<(&[u8], &[u8])> {
    let (scheme, rest) = split_at_first(input, b':')?;
    let is_other_byte = |byte: u8| !is_name_byte(byte) & (byte != b'+') | (byte == b'_');
    let is_scheme = scheme.first()?.is_ascii_alphabetic() && !contains_byte(scheme, is_other_byte);
    is_scheme.then_some((scheme, rest))
}

/// Splits `scheme:path` into the scheme and the first path segment, unless it is `host:port`.
pub(super) fn split_opaque_url(input: &[u8]) -> Option<(&[u8], &[u8])> {
    let (scheme, rest) = split_scheme(input)?;
    let path = take_until(rest, PATH_STARTS);
    (path.is_empty() || !is_port(path)).then_some((scheme, path))
}

fn is_one_of(scheme: &[u8], schemes: &[&str]) -> bool {
    schemes.iter().any(|candidate| candidate.as_bytes().eq_ignore_ascii_case(scheme))
}

/// Returns the host that a browser would contact. Under `Auto`, a repeated scheme is an error.
fn select_web_host<'a>(authority: &Authority<'a>, kind: InputKind) -> HostResult<'a> {
    if authority.resembles_scheme() && kind == InputKind::Auto && authority.path.starts_with(b"//")
    {
        return Err(ErrorKind::InvalidUrl);
    }
    authority.select_host()
}

/// `authority` starts `rest`, which follows the `//` of a scheme that is not special.
fn select_opaque_host<'a>(rest: &[u8], authority: Authority<'a>) -> HostResult<'a> {
    let path = &rest[authority.bytes.len()..];
    // URL parsers disagree on whether a backslash ends the authority.
    let has_backslash = path.starts_with(b"\\");
    let has_host_list = authority.has_other_bytes && authority.host_and_port().contains(&b',');
    if has_backslash || has_host_list || authority.ends_inside_password(path) {
        return Err(ErrorKind::InvalidUrl);
    }
    select_web_host(&authority, InputKind::Auto)
}

/// `rest` follows `file:`. A file URL has neither user information nor a port.
///
/// <https://url.spec.whatwg.org/#file-host-state>
fn parse_file_host(rest: &[u8]) -> HostResult<'_> {
    let [b'/' | b'\\', b'/' | b'\\', rest @ ..] = rest else { return Err(ErrorKind::NoHost) };
    let host = take_until(rest, PATH_STARTS);
    let is_localhost = percent_decode(host).map(|byte| byte.to_ascii_lowercase()).eq(*b"localhost");
    match host {
        [letter, b':' | b'|'] if letter.is_ascii_alphabetic() => Err(ErrorKind::NoHost),
        _ if host.is_empty() || is_localhost => Err(ErrorKind::NoHost),
        [b'[', .., b']'] => parse_address_literal(host),
        _ => Ok(host),
    }
}
