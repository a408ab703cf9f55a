//! Finds the host of a URL that has a scheme or starts with `//`.
//!
//! This follows the states of the [URL Standard's parser] that determine the host, and skips the
//! rest, so it allocates only for a host with escapes. The tests compare it with the `url` crate.
//!
//! [URL Standard's parser]: https://url.spec.whatwg.org/#concept-basic-url-parser

use alloc::borrow::Cow;

use super::authority::{
    ends_inside_password, parse_authority_host, percent_decode, strip_path, strip_user,
};
use crate::ErrorKind;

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

/// The characters that a URL parser deletes wherever they are.
const IGNORED_CHARACTERS: [char; 3] = ['\t', '\n', '\r'];

/// Returns the host of `input`, or `None` if `input` has neither a special scheme nor `//`.
pub(super) fn parse_url_host(input: &str) -> Option<Result<Cow<'_, str>, ErrorKind>> {
    let input = input.trim_end_matches(|character| character <= ' ');
    if input.starts_with("//") {
        return Some(parse_web_host(input));
    }
    let (scheme, rest) = split_scheme(input)?;
    if is_one_of(scheme, WRAPPER_SCHEMES) && !rest.starts_with("//") {
        return parse_wrapped_host(input);
    }
    parse_host_after_scheme(scheme, rest)
}

/// Splits `input` around the colon that ends its scheme.
///
/// <https://url.spec.whatwg.org/#scheme-state>
pub(super) fn split_scheme(input: &str) -> Option<(&str, &str)> {
    let is_scheme_byte = |byte: u8| byte.is_ascii_alphanumeric() || b"+-.".contains(&byte);
    let (scheme, rest) = input.split_at(input.bytes().position(|byte| !is_scheme_byte(byte))?);
    let rest = rest.strip_prefix(':')?;
    scheme.starts_with(|first: char| first.is_ascii_alphabetic()).then_some((scheme, rest))
}

fn is_one_of(scheme: &str, schemes: &[&str]) -> bool {
    schemes.iter().any(|candidate| candidate.eq_ignore_ascii_case(scheme))
}

fn is_non_dns_scheme(scheme: &str) -> bool {
    let last_word = scheme.rsplit_once('-').map_or(scheme, |(_, word)| word);
    last_word.eq_ignore_ascii_case("extension") || is_one_of(scheme, NON_DNS_SCHEMES)
}

fn parse_host_after_scheme<'a>(
    scheme: &str,
    rest: &'a str,
) -> Option<Result<Cow<'a, str>, ErrorKind>> {
    if is_one_of(scheme, WEB_SCHEMES) {
        return Some(parse_web_host(rest));
    }
    if scheme.eq_ignore_ascii_case("file") {
        return Some(parse_without_ignored_characters(rest, parse_file_host));
    }
    let rest = rest.strip_prefix("//")?;
    if is_non_dns_scheme(scheme) {
        return Some(Err(ErrorKind::NoHost));
    }
    Some(parse_without_ignored_characters(rest, |rest| parse_opaque_host(rest, &['/', '?', '#'])))
}

/// Returns the host of the URL inside `view-source:URL`, `blob:URL` or `jdbc:URL`.
fn parse_wrapped_host(input: &str) -> Option<Result<Cow<'_, str>, ErrorKind>> {
    let (mut scheme, mut rest) = split_scheme(input)?;
    while is_one_of(scheme, WRAPPER_SCHEMES) {
        if scheme.eq_ignore_ascii_case("jdbc") {
            return parse_jdbc_host(rest);
        }
        (scheme, rest) = split_scheme(rest)?;
    }
    if rest.starts_with("//") { parse_host_after_scheme(scheme, rest) } else { None }
}

/// `rest` follows `jdbc:`. It may have several subprotocols, as in `jtds:sqlserver://host;a=b`.
fn parse_jdbc_host(mut rest: &str) -> Option<Result<Cow<'_, str>, ErrorKind>> {
    while let Some((_subprotocol, after_colon)) = split_scheme(rest) {
        rest = after_colon;
    }
    // Oracle's form is `oracle:thin:@//host`.
    let rest = rest.trim_prefix('@').strip_prefix("//")?;
    Some(parse_without_ignored_characters(rest, |rest| {
        parse_opaque_host(rest, &['/', '?', '#', ';'])
    }))
}

/// `rest` follows the colon of a web scheme, after which any number of slashes is allowed.
///
/// <https://url.spec.whatwg.org/#special-authority-ignore-slashes-state>
fn parse_web_host(rest: &str) -> Result<Cow<'_, str>, ErrorKind> {
    let is_skipped =
        |character| matches!(character, '/' | '\\') || IGNORED_CHARACTERS.contains(&character);
    let authority = strip_path(rest.trim_start_matches(is_skipped));
    parse_without_ignored_characters(authority, parse_authority_host)
}

/// `rest` follows `file:`. A file URL has neither user information nor a port.
///
/// <https://url.spec.whatwg.org/#file-host-state>
fn parse_file_host(rest: &str) -> Result<Cow<'_, str>, ErrorKind> {
    let host = match rest.as_bytes() {
        [b'/' | b'\\', b'/' | b'\\', ..] => strip_path(&rest[2..]),
        _ => "",
    };
    let is_drive = matches!(host.as_bytes(), [letter, b':' | b'|'] if letter.is_ascii_alphabetic());
    let host = percent_decode(host);
    if is_drive || host.is_empty() || host.eq_ignore_ascii_case("localhost") {
        return Err(ErrorKind::NoHost);
    }
    Ok(host)
}

/// `rest` follows the `//` of a scheme that is not special, and any of `delimiters` ends the
/// authority.
fn parse_opaque_host<'a>(rest: &'a str, delimiters: &[char]) -> Result<Cow<'a, str>, ErrorKind> {
    let (authority, path) = rest.split_at(rest.find(delimiters).unwrap_or(rest.len()));
    // URL parsers disagree on whether a backslash ends the authority.
    let has_backslash = authority.contains('\\');
    let has_host_list = strip_user(authority).contains(',');
    if has_backslash || has_host_list || ends_inside_password(authority, path) {
        return Err(ErrorKind::InvalidUrl);
    }
    parse_authority_host(authority)
}

/// Calls `parse_host` on `text` without its [`IGNORED_CHARACTERS`].
fn parse_without_ignored_characters(
    text: &str,
    parse_host: fn(&str) -> Result<Cow<'_, str>, ErrorKind>,
) -> Result<Cow<'_, str>, ErrorKind> {
    if !text.bytes().any(|byte| IGNORED_CHARACTERS.contains(&char::from(byte))) {
        return parse_host(text);
    }
    parse_host(&text.replace(IGNORED_CHARACTERS, "")).map(|host| Cow::Owned(host.into_owned()))
}
