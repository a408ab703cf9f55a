//! Selects the proxy for a URL from the environment, as curl does.
//!
//! `ureq::Proxy::try_from_env` prefers `ALL_PROXY`, applies `HTTP_PROXY` to HTTPS, and connects
//! directly if a value is invalid.
//!
//! <https://curl.se/docs/manpage.html#ENVIRONMENT>

use std::ffi::OsString;
use std::net::IpAddr;

use anyhow::{Context, Result};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use ureq::{Proxy, ProxyProtocol};
use url::{Host, Url};

/// In order of precedence. An empty variable counts as unset.
const PROXY_VARIABLES: &[&str] = &["https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY"];
const NO_PROXY_VARIABLES: &[&str] = &["no_proxy", "NO_PROXY"];

/// curl's port for an HTTP proxy without one. ureq's is 80.
const DEFAULT_PORT: u16 = 1080;

/// The bytes to escape in a user name and password, which may have percent escapes already.
const CREDENTIALS_ESCAPES: &AsciiSet = &NON_ALPHANUMERIC.remove(b'%').remove(b':');

/// Returns `None` for a direct connection. Plain HTTP is always direct, because it is on loopback.
pub fn select_proxy(
    url: &Url,
    get_variable: impl Fn(&str) -> Option<OsString>,
) -> Result<Option<Proxy>> {
    let find_variable = |names: &[&'static str]| {
        names.iter().find_map(|&name| {
            let value = get_variable(name).filter(|value| !value.is_empty())?;
            Some((name, value.to_string_lossy().into_owned()))
        })
    };
    let is_excluded = find_variable(NO_PROXY_VARIABLES)
        .zip(url.host())
        .is_some_and(|((_, no_proxy), host)| matches_no_proxy(&no_proxy, &host));
    match find_variable(PROXY_VARIABLES) {
        // The message omits the value, which may contain a password.
        Some((name, value)) if url.scheme() == "https" && !is_excluded => parse_proxy(&value)
            .map(Some)
            .with_context(|| format!("{name} is not the URL of an HTTP, HTTPS or SOCKS proxy")),
        _ => Ok(None),
    }
}

/// Converts what curl accepts into a URI: the scheme is optional, a path is ignored, and credentials
/// such as `DOMAIN\user` need no escapes.
fn normalize_proxy_url(text: &str) -> String {
    let (scheme, rest) = text.split_once("://").unwrap_or(("http", text));
    let authority = rest.split_once('/').map_or(rest, |(authority, _path)| authority);
    match authority.rsplit_once('@') {
        Some((credentials, address)) => {
            format!(
                "{scheme}://{}@{address}",
                utf8_percent_encode(credentials, CREDENTIALS_ESCAPES)
            )
        }
        None => format!("{scheme}://{authority}"),
    }
}

fn parse_proxy(text: &str) -> Option<Proxy> {
    let proxy = Proxy::new(&normalize_proxy_url(text)).ok()?;
    let authority = proxy.uri().authority()?;
    match authority.port() {
        Some(_) => Some(proxy),
        // There is text after the host, but it is not a valid port.
        None if !authority.as_str().ends_with(authority.host()) => None,
        None if proxy.protocol() == ProxyProtocol::Http => {
            Proxy::new(&format!("http://{authority}:{DEFAULT_PORT}")).ok()
        }
        None => Some(proxy),
    }
}

/// Whether `no_proxy` is `*`, or lists `host`, a parent domain of it, or a network that contains it.
fn matches_no_proxy(no_proxy: &str, host: &Host<&str>) -> bool {
    let matches_entry = |entry: &str| match *host {
        Host::Domain(name) => is_within_domain(name.trim_suffix('.'), entry.trim_matches('.')),
        Host::Ipv4(address) => is_within_network(address.into(), entry),
        Host::Ipv6(address) => is_within_network(address.into(), entry),
    };
    no_proxy == "*" || no_proxy.split([',', ' ', '\t']).any(matches_entry)
}

/// `name` is in lower case.
fn is_within_domain(name: &str, domain: &str) -> bool {
    let subdomain = name.strip_suffix(&domain.to_ascii_lowercase());
    subdomain.is_some_and(|subdomain| subdomain.is_empty() || subdomain.ends_with('.'))
}

/// `network` is an address with an optional prefix length, such as `10.0.0.0/8`.
fn is_within_network(address: IpAddr, network: &str) -> bool {
    let (base, prefix_length) = network.split_once('/').unzip();
    let (common_bit_count, bit_count) = match (address, base.unwrap_or(network).parse()) {
        (IpAddr::V4(a), Ok(IpAddr::V4(b))) => ((a.to_bits() ^ b.to_bits()).leading_zeros(), 32),
        (IpAddr::V6(a), Ok(IpAddr::V6(b))) => ((a.to_bits() ^ b.to_bits()).leading_zeros(), 128),
        _ => return false,
    };
    prefix_length.map_or(Ok(bit_count), str::parse).is_ok_and(|length| common_bit_count >= length)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the `host:port` of the proxy for `url`, or `direct`.
    fn describe_proxy(url: &str, variables: &[(&str, &str)]) -> Result<String> {
        let get_variable = |name: &str| {
            variables.iter().find(|(key, _)| *key == name).map(|(_, value)| value.into())
        };
        let proxy = select_proxy(&url.parse()?, get_variable)?;
        Ok(proxy.map_or("direct".into(), |proxy| format!("{}:{}", proxy.host(), proxy.port())))
    }

    #[test]
    fn variables_have_curls_precedence() {
        for (variables, expected) in [
            (&[("HTTP_PROXY", "a:1"), ("http_proxy", "a:1")][..], "direct"),
            (&[("ALL_PROXY", "a:1"), ("HTTPS_PROXY", "b:2")], "b:2"),
            (&[("HTTPS_PROXY", "a:1"), ("https_proxy", "b:2")], "b:2"),
            (&[("HTTPS_PROXY", ""), ("ALL_PROXY", "socks5h://a:1")], "a:1"),
            (&[("HTTPS_PROXY", "http://me:pw@a/")], "a:1080"),
        ] {
            assert_eq!(describe_proxy("https://list.example/", variables).unwrap(), expected);
        }
        assert_eq!(describe_proxy("http://localhost/", &[("ALL_PROXY", "a:1")]).unwrap(), "direct");
    }

    #[test]
    fn accepts_the_values_that_curl_accepts() {
        for (value, expected_port, expected_credentials) in [
            ("a:1/", 1, None),
            ("a/", 1080, None),
            (r"DOM\user:password@a:1", 1, Some((r"DOM\user", "password"))),
            (r"http://DOM\user:p%40:^ä%@a/", 1080, Some((r"DOM\user", "p@:^ä%"))),
        ] {
            let proxy = parse_proxy(value).expect(value);
            assert_eq!((proxy.host(), proxy.port()), ("a", expected_port));
            assert_eq!(proxy.username().zip(proxy.password()), expected_credentials);
        }
    }

    #[test]
    fn invalid_proxy_is_an_error() {
        for value in ["ftp://a:1", "http://a b", "http://a:99999", "http://"] {
            assert!(describe_proxy("https://list.example/", &[("HTTPS_PROXY", value)]).is_err());
        }
    }

    #[test]
    fn no_proxy_matches_domains_and_networks() {
        for (no_proxy, host, is_direct) in [
            ("*", "list.example", true),
            ("a.test, List.Example", "www.list.example", true),
            (".list.example", "list.example.", true),
            ("list.example", "blocklist.example", false),
            ("a.test,,", "list.example", false),
            ("192.0.2.1", "192.0.2.1", true),
            ("0.2.1", "192.0.2.1", false),
            ("192.0.2.0/25", "192.0.2.127", true),
            ("192.0.2.0/25", "192.0.2.128", false),
            ("2001:db8::/32", "[2001:db8::1]", true),
        ] {
            let variables = [("HTTPS_PROXY", "a:1"), ("NO_PROXY", no_proxy)];
            let proxy = describe_proxy(&format!("https://{host}/"), &variables).unwrap();
            assert_eq!(proxy == "direct", is_direct, "{host} under {no_proxy}");
        }
    }
}
