//! Hosts that are IP addresses.

use core::net::{IpAddr, Ipv6Addr};

/// Parses an IPv6 address, bare or in brackets.
pub fn parse_ipv6(host: &str) -> Option<Ipv6Addr> {
    host.strip_circumfix('[', ']').unwrap_or(host).parse().ok()
}

/// Parses a dotted-decimal IPv4 address, or an IPv6 address that is bare or in brackets.
pub fn parse_ip_address(host: &str) -> Option<IpAddr> {
    host.parse().map(IpAddr::V4).ok().or_else(|| parse_ipv6(host).map(IpAddr::V6))
}

/// Whether a browser parses a host that ends in the non-empty `label` as an IPv4 address.
///
/// <https://url.spec.whatwg.org/#ends-in-a-number-checker>
#[inline]
pub(super) fn is_number(label: &[u8]) -> bool {
    match label {
        [b'0', b'x' | b'X', digits @ ..] => digits.iter().all(u8::is_ascii_hexdigit),
        digits => digits.iter().all(u8::is_ascii_digit),
    }
}
