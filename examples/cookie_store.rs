//! A reqwest cookie store that rejects supercookies. reqwest's own store checks no suffix list.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::RwLock;

use anyhow::Result;
use axum::response::AppendHeaders;
use axum::{Router, routing::get};
use cookie_store::{Cookie, CookieDomain, CookieStore, RawCookie, StoreAction};
use psl_core::CookieScope;
use reqwest::Url;
use reqwest::header::{COOKIE, HeaderMap, HeaderValue, SET_COOKIE};

/// Parses a `Set-Cookie` header. Returns `None` unless the host of `url` may set its domain.
fn parse_scoped_cookie(header: &HeaderValue, url: &Url) -> Option<Cookie<'static>> {
    let mut cookie = RawCookie::parse(str::from_utf8(header.as_bytes()).ok()?).ok()?;
    // RFC 6265 removes only one leading dot. `domain()` has removed it, and `cookie_scope` expects
    // the attribute as sent, so restore the dot.
    let attribute = cookie.domain().map_or_default(|domain| format!(".{domain}"));
    match psl_core::cookie_scope(url.host_str()?, &attribute) {
        CookieScope::HostOnly => cookie.unset_domain(),
        CookieScope::Domain(domain) => cookie.set_domain(domain.into_owned()),
        CookieScope::Rejected(_) => return None,
    }
    Cookie::try_from_raw_cookie(&cookie, url).ok().map(Cookie::into_owned)
}

/// Whether the list allows `cookie` to be sent to the host of `url`, which matches its domain.
///
/// The check when a cookie is set is not enough. The host may be under a longer public suffix, as a
/// bucket is under `amazonaws.com`, and a persisted cookie may be older than the list's rule.
fn is_in_scope(cookie: &Cookie<'_>, url: &Url) -> bool {
    let CookieDomain::Suffix(domain) = &cookie.domain else { return true };
    let (host, attribute) = (url.host_str().unwrap_or_default(), format!(".{domain}"));
    !matches!(psl_core::cookie_scope(host, &attribute), CookieScope::Rejected(_))
}

/// The domain, path and name, which identify a cookie.
type CookieKey = [String; 3];

fn get_key(cookie: &Cookie<'_>) -> CookieKey {
    [String::from(&cookie.domain), String::from(&cookie.path), cookie.name().into()]
}

#[derive(Default)]
struct Jar {
    store: CookieStore,
    /// The value of `creation_count` when each cookie in `store` was first set.
    creation_indexes: HashMap<CookieKey, u64>,
    creation_count: u64,
}

impl Jar {
    fn insert(&mut self, cookie: Cookie<'static>, url: &Url) {
        let key = get_key(&cookie);
        if self.store.insert(cookie, url) == Ok(StoreAction::Inserted) {
            self.creation_indexes.insert(key, self.creation_count);
            self.creation_count += 1;
        }
    }

    /// Returns the `Cookie` header for `url`: longer paths first, then earlier cookies first.
    ///
    /// <https://www.rfc-editor.org/rfc/rfc6265#section-5.4>
    fn format_header(&self, url: &Url) -> String {
        let mut cookies = self.store.matches(url);
        cookies.retain(|cookie| is_in_scope(cookie, url));
        cookies.sort_by_cached_key(|cookie| {
            (Reverse(cookie.path.len()), self.creation_indexes.get(&get_key(cookie)))
        });
        cookies.iter().map(|cookie| cookie.stripped().to_string()).collect::<Vec<_>>().join("; ")
    }
}

#[derive(Default)]
struct SharedJar(RwLock<Jar>);

impl reqwest::cookie::CookieStore for SharedJar {
    fn set_cookies(&self, headers: &mut dyn Iterator<Item = &HeaderValue>, url: &Url) {
        let Ok(mut jar) = self.0.write() else { return };
        for cookie in headers.filter_map(|header| parse_scoped_cookie(header, url)) {
            jar.insert(cookie, url);
        }
    }

    fn cookies(&self, url: &Url) -> Option<HeaderValue> {
        let header = self.0.read().ok()?.format_header(url);
        HeaderValue::try_from(header).ok().filter(|header| !header.is_empty())
    }
}

const HOSTS: [&str; 3] = ["www.example.co.uk", "shop.example.co.uk", "third-party.co.uk"];

/// Has the first of `HOSTS` set `cookies`, and returns the `Cookie` header that each host receives
/// for the path `/account/orders`.
async fn collect_cookie_headers(cookies: &'static [&str]) -> Result<Vec<String>> {
    let set_cookies =
        async move || AppendHeaders(cookies.iter().map(|&cookie| (SET_COOKIE, cookie)));
    let echo_cookies = async |headers: HeaderMap| {
        headers.get(COOKIE).map_or_default(|value| value.as_bytes().to_vec())
    };
    let app = Router::new().route("/set", get(set_cookies)).fallback(echo_cookies);
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
    let address = listener.local_addr()?;
    tokio::spawn(axum::serve(listener, app).into_future());

    let mut builder =
        reqwest::Client::builder().cookie_provider(SharedJar::default().into()).no_proxy();
    for host in HOSTS {
        builder = builder.resolve(host, address);
    }
    let client = builder.build()?;

    let port = address.port();
    client.get(format!("http://{}:{port}/set", HOSTS[0])).send().await?;
    let mut headers = Vec::new();
    for host in HOSTS {
        let response = client.get(format!("http://{host}:{port}/account/orders")).send().await?;
        headers.push(response.text().await?);
    }
    Ok(headers)
}

const COOKIES: &[&str] = &["own=1", "site=1; Domain=example.co.uk", "super=1; Domain=co.uk"];

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    for (host, header) in HOSTS.iter().zip(collect_cookie_headers(COOKIES).await?) {
        println!("{host} receives: {header}");
    }
    Ok(())
}

#[tokio::test]
async fn rejects_a_supercookie() {
    assert_eq!(collect_cookie_headers(COOKIES).await.unwrap(), ["own=1; site=1", "site=1", ""]);
}

#[test]
fn checks_the_list_when_it_sends() {
    let parse_url = |host| Url::parse(&format!("https://{host}/")).unwrap();
    for (domain, setting_host, receiving_host, expected) in [
        ("co.uk", "a.co.uk", "b.co.uk", ""),
        ("amazonaws.com", "www.amazonaws.com", "bucket.s3.amazonaws.com", ""),
        ("amazonaws.com", "www.amazonaws.com", "api.amazonaws.com", "id=1"),
    ] {
        // This bypasses `parse_scoped_cookie`, as loading a persisted jar would.
        let (mut jar, url) = (Jar::default(), parse_url(setting_host));
        jar.insert(Cookie::parse(format!("id=1; Domain={domain}"), &url).unwrap(), &url);
        assert_eq!(jar.store.matches(&parse_url(receiving_host)).len(), 1);
        assert_eq!(jar.format_header(&parse_url(receiving_host)), expected);
    }
}

#[tokio::test]
async fn removes_only_one_leading_dot() {
    let cookies = &["one=1; Domain=.example.co.uk", "two=1; Domain=..example.co.uk"];
    assert_eq!(collect_cookie_headers(cookies).await.unwrap(), ["one=1", "one=1", ""]);
}

#[tokio::test]
async fn sorts_by_path_length_then_by_creation() {
    let cookies = &["c=1", "b=1; Domain=example.co.uk", "a=1", "z=1; Path=/account", "c=2"];
    assert_eq!(collect_cookie_headers(cookies).await.unwrap()[0], "z=1; c=2; b=1; a=1");
}
