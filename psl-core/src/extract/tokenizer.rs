//! Finds the host in `[scheme://][*.][user@]host[:port][/path]`, in one pass.
//!
//! Each step branches on the byte that ended a token. The scheme is `http` or `https`, the user is a
//! single token, and the path is printable ASCII.

use psl_rules::contains_byte;
use psl_rules::host::{InstructionSet, Token};
use psl_rules::limits::MAX_INPUT_BYTES;

use super::authority::is_port;
use super::schemeless::may_be_reverse_name;
use crate::InputKind;

/// Returns the token that is the host of `input`, if `input` has that form and no other reading.
#[inline(always)]
pub(crate) fn find_host_token(
    input: &[u8],
    kind: InputKind,
    cpu: InstructionSet,
) -> Option<Token<'_>> {
    let scheme_length = measure_http_scheme(input);
    let has_scheme = scheme_length > 0;
    let mut rest = match input {
        [b'*', b'.', name @ ..] if kind == InputKind::Auto => name,
        _ => input.get(scheme_length..)?,
    };
    let mut has_user = false;
    let token = loop {
        let token = Token::scan(rest, cpu);
        match rest.get(token.as_str().len()..)? {
            [b'@', host @ ..] if !has_user => (rest, has_user) = (host, true),
            after_host => {
                rest = after_host;
                break token;
            }
        }
    };
    let is_plain = match rest {
        _ if kind == InputKind::Email => has_user && !has_scheme && rest.is_empty(),
        [] => true,
        // Without a dot, the token may be a scheme.
        [b':', port @ ..] if token.is_short_with_dot() => {
            let (port, path) =
                port.split_at(port.iter().take_while(|byte| byte.is_ascii_digit()).count());
            !port.is_empty()
                && (port.len() < 5 || is_port(port))
                && (path.is_empty() || is_plain_path(path, input, has_scheme))
        }
        path => is_plain_path(path, input, has_scheme),
    };
    (is_plain && input.len() <= MAX_INPUT_BYTES).then_some(token)
}

/// [`find_host_token`] for the fast path: `scheme://host/path` with a short host in lower case.
#[inline(always)]
pub(crate) fn find_url_token(input: &[u8], cpu: InstructionSet) -> Option<Token<'_>> {
    let scheme_length = Some(measure_http_scheme(input)).filter(|&length| length > 0)?;
    // A path is usually longer than its host, so the smaller window is faster.
    let (token, path) = Token::scan_lower_case(input.get(scheme_length..)?, 32, cpu)?;
    (matches!(path, [] | [b'/', ..]) && is_plain_url(input)).then_some(token)
}

/// The length of a URL is more predictable than that of its path, so this tests all of it.
#[inline(always)]
fn is_plain_url(url: &[u8]) -> bool {
    url.len() <= MAX_INPUT_BYTES && !contains_byte(url, |byte| !byte.is_ascii_graphic())
}

/// The length of the `http://` or `https://` that `input` starts with, or else 0.
#[inline(always)]
fn measure_http_scheme(input: &[u8]) -> usize {
    let prefix = input.first_chunk().map_or(0, |&prefix| u64::from_le_bytes(prefix));
    let is_https = prefix == u64::from_le_bytes(*b"https://");
    // The shift drops the eighth byte.
    let is_http = prefix << 8 == u64::from_le_bytes(*b"\0http://");
    // Adding avoids a branch between the two schemes, which would be mispredicted.
    usize::from(is_https) * "https://".len() + usize::from(is_http) * "http://".len()
}

/// Whether `path` ends the authority, and cannot make the input an address, a DNS name or two values.
#[inline(always)]
fn is_plain_path(path: &[u8], input: &[u8], has_scheme: bool) -> bool {
    if !matches!(path, [b'/' | b'?' | b'#', ..]) {
        return false;
    }
    if has_scheme {
        return is_plain_url(input);
    }
    !contains_byte(path, |byte| !byte.is_ascii_graphic() | (byte == b'@'))
        && !may_be_reverse_name(path)
}
