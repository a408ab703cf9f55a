//! The authority of a URL: `user:password@host:port`.
//!
//! <https://url.spec.whatwg.org/#authority-state>

use core::net::{Ipv4Addr, Ipv6Addr};

use psl_rules::contains_byte;
use psl_rules::host::{Token, is_name_byte};

use super::HostResult;
use super::text::{split_at_first, strip_prefix_in_any_case, take_until};
use crate::ErrorKind;

/// The bytes that end the authority of a web URL.
pub(super) const PATH_STARTS: &[u8] = b"/\\?#";

/// The text before the first of [`PATH_STARTS`], split at its last `@` and at the next `:`.
pub(super) struct Authority<'a> {
    pub bytes: &'a [u8],
    /// The text after `bytes`: the path, the query and the fragment.
    pub path: &'a [u8],
    /// Whether `bytes` has a byte other than those of a name, `@` and `:`.
    pub has_other_bytes: bool,
    host_start: usize,
    host_end: usize,
}

impl<'a> Authority<'a> {
    /// Scans the authority that `text` starts with.
    pub fn scan(text: &'a [u8]) -> Self {
        let (mut host_start, mut host_end, mut has_other_bytes) = (0, usize::MAX, false);
        let mut index = 0;
        loop {
            index += Token::scan_any(&text[index..]).as_str().len();
            match text.get(index) {
                None | Some(b'/' | b'\\' | b'?' | b'#') => break,
                Some(b'@') => (host_start, host_end) = (index + 1, usize::MAX),
                Some(b':') => host_end = host_end.min(index),
                Some(_) => has_other_bytes = true,
            }
            index += 1;
        }
        let (bytes, path) = text.split_at(index);
        Self { bytes, path, has_other_bytes, host_start, host_end: host_end.min(index) }
    }

    pub fn has_user(&self) -> bool {
        self.host_start > 0
    }

    /// The user information, without the `@` that ends it.
    pub fn user(&self) -> &'a [u8] {
        &self.bytes[..self.host_start.saturating_sub(1)]
    }

    pub fn host_and_port(&self) -> &'a [u8] {
        &self.bytes[self.host_start..]
    }

    /// The text between the user information and the port.
    pub fn host(&self) -> &'a [u8] {
        &self.bytes[self.host_start..self.host_end]
    }

    /// Returns the host, after validating the port.
    pub fn select_host(&self) -> HostResult<'a> {
        let host = self.host();
        match host {
            [] => Err(ErrorKind::NoHost),
            [b'[', ..] => parse_address_literal(self.host_and_port()),
            _ if self.bytes.get(self.host_end + 1..).is_none_or(is_port) => Ok(host),
            _ => Err(ErrorKind::InvalidUrl),
        }
    }

    /// Whether the authority is a single label and an empty port before a slash, as a scheme is.
    pub fn resembles_scheme(&self) -> bool {
        self.host_end + 1 == self.bytes.len()
            && matches!((self.host(), self.path), ([_, ..], [b'/' | b'\\', ..]))
            && !self.has_user()
            && !self.bytes.contains(&b'.')
    }

    /// Whether the authority is really `user:`, cut short by an unescaped delimiter in a password
    /// that continues in `path`, as in `john.doe:#secret@db.example.com`.
    pub fn ends_inside_password(&self, path: &[u8]) -> bool {
        // `john.doe:123#secret@db`: a fragment directly after a port is no more plausible than no port.
        let has_fragment_after_port = path.starts_with(b"#")
            && self.host_end < self.bytes.len()
            && !self.has_user()
            && !self.bytes.contains(&b'[');
        (self.bytes.trim_ascii_end().ends_with(b":") || has_fragment_after_port)
            && path.contains(&b'@')
    }
}

/// Whether `text` is a port number, or is empty, which means the default port. A browser ignores tabs.
pub(super) fn is_port(text: &[u8]) -> bool {
    let mut digits = text.iter().filter(|&&byte| byte != b'\t');
    let append_digit =
        |port: u16, &byte| port.checked_mul(10)?.checked_add(char::from(byte).to_digit(10)? as u16);
    digits.try_fold(0, append_digit).is_some()
}

/// Returns a `host` that is not part of a URL, and so has no percent escapes.
pub(super) fn reject_escapes(host: &[u8]) -> HostResult<'_> {
    if contains_byte(host, |byte| byte == b'%') {
        Err(ErrorKind::InvalidCharacter)
    } else {
        Ok(host)
    }
}

/// Returns the IP address in `[address]` or `[address]:port`. An IPv6 address may have the tag of
/// [RFC 5321](https://www.rfc-editor.org/rfc/rfc5321#section-4.1.3).
pub(super) fn parse_address_literal(text: &[u8]) -> HostResult<'_> {
    let (literal, after_literal) = split_at_first(&text[1..], b']').unwrap_or_default();
    let is_ipv4 = str::from_utf8(literal).is_ok_and(|literal| literal.parse::<Ipv4Addr>().is_ok());
    let ipv6 = strip_ipv6_zone(strip_prefix_in_any_case(literal, "IPv6:").unwrap_or(literal));
    let address = is_ipv4.then_some(literal).or(ipv6).ok_or(ErrorKind::InvalidCharacter)?;
    match after_literal {
        [] => Ok(address),
        [b':', port @ ..] if is_port(port) => Ok(address),
        _ => Err(ErrorKind::InvalidUrl),
    }
}

/// Returns the IPv6 address that `input` is, apart from a zone (`%eth0`) or a prefix length (`/64`).
pub(super) fn find_bare_ipv6(input: &[u8]) -> Option<&[u8]> {
    // The first group of an address has at most four digits.
    let may_be_address = input.iter().take(5).any(|&byte| byte == b':');
    may_be_address.then(|| strip_ipv6_zone(take_until(input, PATH_STARTS)))?
}

/// Returns the IPv6 address in `text`, if nothing but a zone follows it.
fn strip_ipv6_zone(text: &[u8]) -> Option<&[u8]> {
    let (address, zone) = split_at_first(text, b'%').unwrap_or((text, &[]));
    str::from_utf8(address).ok()?.parse::<Ipv6Addr>().ok()?;
    zone.iter().copied().all(is_name_byte).then_some(address)
}
