//! Downloads a list over HTTPS.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use psl_core::read_list_bytes;
use ureq::tls::{RootCerts, TlsConfig};
use url::{Host, Url};

use super::proxy::select_proxy;

const MAX_REDIRECTS: usize = 5;

/// Returns the response body of `start_url`. Redirects are followed here and not by ureq, so that
/// each URL is validated, and its proxy selected, before any connection to it.
pub fn download_list(start_url: &Url, timeout: Duration) -> Result<Vec<u8>> {
    let deadline = Instant::now() + timeout;
    #[expect(deprecated, reason = "ring lacks post-quantum key exchange, but the list is public")]
    let provider = rustls::crypto::ring::default_provider();
    let tls_config = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(provider.into())
        .build();
    let mut url = start_url.clone();
    for _ in 0..=MAX_REDIRECTS {
        ensure!(
            is_allowed_url(start_url, &url),
            "the URL and its redirects must use HTTPS, unless all of them are on loopback"
        );
        let proxy = select_proxy(&url, |name| std::env::var_os(name))?;
        let context = if proxy.is_some() { "the request through the proxy" } else { "the request" };
        let response = ureq::get(url.as_str())
            .config()
            .timeout_global(Some(deadline.saturating_duration_since(Instant::now())))
            .max_redirects(0)
            .http_status_as_error(false)
            .tls_config(tls_config.clone())
            .proxy(proxy)
            .user_agent(concat!("etld/", env!("CARGO_PKG_VERSION")))
            .build()
            .call()
            .with_context(|| format!("{context} failed"))?;
        let status = response.status();
        match response.headers().get("location") {
            Some(location) if status.is_redirection() => url = url.join(location.to_str()?)?,
            _ if status == 200 => {
                return read_list_bytes(response.into_body().into_reader())
                    .context("failed to read the response body");
            }
            _ => bail!("the server returned status {status}"),
        }
    }
    bail!("more than {MAX_REDIRECTS} redirects")
}

/// Plain HTTP is allowed for a mirror on loopback, but a remote server must not redirect to one.
fn is_allowed_url(start_url: &Url, url: &Url) -> bool {
    url.scheme() == "https" || url.scheme() == "http" && is_loopback(start_url) && is_loopback(url)
}

fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(ip)) => ip.is_loopback(),
        Some(Host::Ipv6(ip)) => ip.is_loopback(),
        host => host == Some(Host::Domain("localhost")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_allowed(start_url: &str, url: &str) -> bool {
        is_allowed_url(&start_url.parse().unwrap(), &url.parse().unwrap())
    }

    #[test]
    fn only_https_is_allowed_except_on_loopback() {
        for url in
            ["https://list.example/", "http://127.0.0.1:8/", "http://[::1]/", "HTTP://LocalHost/"]
        {
            assert!(is_allowed(url, url), "{url}");
        }
        for url in [
            "http://list.example/",
            "http://localhost.example/",
            "http://127.0.0.1.example/",
            "http://127.0.0.1@list.example/",
            "http://192.0.2.1/",
            "ftp://127.0.0.1/",
            "file:///list.dat",
        ] {
            assert!(!is_allowed(url, url), "{url}");
        }
    }

    #[test]
    fn a_redirect_cannot_leave_https() {
        assert!(is_allowed("https://list.example/", "https://mirror.example/"));
        assert!(!is_allowed("https://list.example/", "http://list.example/"));
        assert!(!is_allowed("https://list.example/", "http://127.0.0.1/"));
        assert!(!is_allowed("http://127.0.0.1/", "http://list.example/"));
    }
}
