//! Finds the host in a URL, an email address, `host:port` or a certificate name.
//!
//! One pass over the tokens of the input finds its [`Authority`], and the punctuation between those
//! tokens tells the form. Nothing here allocates, or depends on the type of the list.

mod authority;
mod email;
mod schemeless;
mod text;
mod url;

use psl_rules::contains_byte;
use psl_rules::host::{InstructionSet, Token};
use psl_rules::limits::MAX_INPUT_BYTES;

use self::authority::Authority;
use crate::input::Location;
use crate::{ErrorKind, InputKind};

/// A subslice of the input, in which `%` starts an escape.
type HostResult<'a> = Result<&'a [u8], ErrorKind>;

/// Whether a name has a registrable domain under a known TLD. It is called only for input that may
/// be either a URL or an email address.
type DomainTest<'a> = &'a dyn Fn(&[u8]) -> bool;

/// Returns the host in `input`, which the caller must still validate, and its first token. `kind` is
/// `Auto`, `Url` or `Email`. It sets `location.is_printable`.
#[inline(always)]
pub(crate) fn find_host<'a>(
    input: &'a [u8],
    kind: InputKind,
    cpu: InstructionSet,
    location: &mut Location,
    has_known_domain: DomainTest<'_>,
) -> Result<(&'a [u8], Token<'a>), ErrorKind> {
    if input.len() > MAX_INPUT_BYTES {
        return Err(ErrorKind::InputTooLong);
    }
    let mut start = Start::scan(input, kind, cpu);
    location.is_printable = true;
    if start.token.as_str().len() == input.len() && kind != InputKind::Email {
        return Ok((input, start.token));
    }
    let host = if contains_byte(input, |byte| !byte.is_ascii_graphic()) || input.is_empty() {
        location.is_printable = false;
        parse_unprintable(input, kind, cpu, has_known_domain)?
    } else {
        parse_form(input, &mut start, kind, cpu, has_known_domain)?
    };
    let text = start.token.as_str();
    let is_scanned = text.as_ptr() == host.as_ptr() && text.len() <= host.len();
    Ok((host, if is_scanned { start.token } else { Token::scan_any(host) }))
}

/// The first token of an input, after the most common prefixes of a host.
#[derive(Clone, Copy)]
struct Start<'a> {
    /// Whether the prefix is `http://` or `https://`, instead of `*.`, `.` or nothing.
    is_http: bool,
    offset: usize,
    token: Token<'a>,
}

impl<'a> Start<'a> {
    #[inline(always)]
    fn scan(input: &'a [u8], kind: InputKind, cpu: InstructionSet) -> Self {
        let scheme_length = url::measure_http_scheme(input);
        // A path is usually longer than its host, so after a scheme the smaller window is faster.
        let (offset, window_length) = match input {
            _ if scheme_length > 0 => (scheme_length, 32),
            // A certificate name starts with `*.`, and a cookie domain with `.`.
            [b'*', b'.', ..] if kind == InputKind::Auto => (2, 64),
            [b'.', ..] if kind == InputKind::Auto => (1, 64),
            _ => (0, 64),
        };
        let token = Token::scan(&input[offset..], window_length, cpu);
        Self { is_http: scheme_length > 0, offset, token }
    }
}

/// Finds the host in an `input` without surrounding white space. It advances `start.token` past any
/// user information.
#[inline(always)]
fn parse_form<'a>(
    input: &'a [u8],
    start: &mut Start<'a>,
    kind: InputKind,
    cpu: InstructionSet,
    has_known_domain: DomainTest<'_>,
) -> HostResult<'a> {
    if kind == InputKind::Email {
        return email::parse_host(input);
    }
    let rest = &input[start.offset..];
    let first_token = start.token;
    let authority = Authority::scan(rest, &mut start.token, cpu);
    if start.is_http && !authority.bytes.is_empty() {
        return url::select_web_host(&authority, kind);
    }
    let may_have_other_form = match &rest[first_token.as_str().len()..] {
        [b':', b'/', b'/', ..] | [b'+', ..] | [.., b'>' | b')'] => true,
        // No scheme that lacks `//` has a dot, and no IPv6 address has one in its first group.
        [b':', ..] => authority.has_user() || !first_token.is_short_with_dot(),
        _ => authority.bytes.is_empty(),
    };
    if may_have_other_form && let Some(result) = parse_other_form(input, kind, cpu) {
        return result;
    }
    schemeless::select_host(input, &authority, kind, has_known_domain)
}

/// Returns the host of an `input` that has a scheme, angle brackets or a comment, or is an IPv6
/// address. It is `None` if `input` starts with its authority.
#[inline(never)]
fn parse_other_form(input: &[u8], kind: InputKind, cpu: InstructionSet) -> Option<HostResult<'_>> {
    if let Some(result) = url::parse_host(input, kind, cpu) {
        return Some(result);
    }
    let is_auto = kind == InputKind::Auto;
    match email::parse_mailto_host(input) {
        Some(_) if !is_auto => return Some(Err(ErrorKind::NoHost)),
        Some(result) => return Some(result),
        None if is_auto && let Some(result) = email::detect_host(input) => return Some(result),
        None => {}
    }
    if let Some(address) = authority::find_bare_ipv6(input) {
        return Some(Ok(address));
    }
    let (scheme, path) = url::split_opaque_url(input)?;
    // `about:blank` has a scheme. `user:password@host` has one only for a browser, which reads
    // `javascript:a@example.com` as a scheme and a path.
    let has_scheme = if path.contains(&b'@') { !is_auto } else { !scheme.contains(&b'.') };
    has_scheme.then_some(Err(ErrorKind::NoHost))
}

/// Trims `input`, and rejects the tabs and line breaks that a browser would delete, because that
/// would join two values into one host.
#[inline(never)]
fn parse_unprintable<'a>(
    input: &'a [u8],
    kind: InputKind,
    cpu: InstructionSet,
    has_known_domain: DomainTest<'_>,
) -> HostResult<'a> {
    let mut input = text::trim(input);
    if input.is_empty() {
        return Err(ErrorKind::Empty);
    }
    let trailing_count = input.iter().rev().take_while(|&&byte| byte <= b' ').count();
    let url = &input[..input.len() - trailing_count];
    // Mail folds a display name over several lines, so its white space is not checked.
    let mut display_name_length = 0;
    let result = if kind != InputKind::Email
        && let Some(result) = url::parse_host(url, kind, cpu)
    {
        input = url;
        result
    } else {
        display_name_length = email::measure_display_name(input);
        parse_form(input, &mut Start::scan(input, kind, cpu), kind, cpu, has_known_domain)
    };
    let host_end =
        result.map_or(0, |host| host.as_ptr_range().end.addr() - input.as_ptr().addr());
    let start = if host_end > display_name_length { display_name_length } else { 0 };
    let has_line_break = contains_byte(&input[start..], |byte| (byte == b'\n') | (byte == b'\r'));
    if has_line_break || input[start..host_end].contains(&b'\t') {
        return Err(ErrorKind::InvalidCharacter);
    }
    result
}
