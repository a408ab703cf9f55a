//! A CORS layer that allows the origins of the server's own site, and no third party's.
//!
//! It trusts every subdomain of that site. If some of them serve content that you do not control,
//! allow a list of exact origins instead.

use anyhow::Result;
use axum::http::HeaderValue;
use axum::http::header::{ACCESS_CONTROL_ALLOW_ORIGIN, ORIGIN};
use axum::{Router, routing::get};
use tower_http::cors::{AllowOrigin, CorsLayer};
use url::Url;

/// Whether `origin` has the scheme and the site of `public_url`, on any port.
///
/// The site of `localhost` or an IP address is the host itself, so the same check serves in
/// development, where the front end runs on another port of `http://localhost`.
fn is_allowed_origin(origin: &HeaderValue, public_url: &Url) -> bool {
    // The origin `null`, which sandboxed frames send, is not a URL.
    let origin = origin.to_str().ok().and_then(|origin| Url::parse(origin).ok());
    origin.is_some_and(|origin| psl_core::is_schemeful_same_site(&origin, public_url))
}

/// Starts a loopback server that is configured with `public_url`, and returns whether it allows a
/// request from `origin`.
async fn check_origin(public_url: &str, origin: &str) -> Result<bool> {
    let public_url = Url::parse(public_url)?;
    let allow_origin =
        AllowOrigin::predicate(move |origin, _| is_allowed_origin(origin, &public_url));
    let app = Router::new()
        .route("/", get(async || "private data"))
        .layer(CorsLayer::new().allow_origin(allow_origin));
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
    let url = format!("http://{}/", listener.local_addr()?);
    tokio::spawn(axum::serve(listener, app).into_future());

    let client = reqwest::Client::builder().no_proxy().build()?;
    let response = client.get(url).header(ORIGIN, origin).send().await?;
    Ok(response.headers().contains_key(ACCESS_CONTROL_ALLOW_ORIGIN))
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    for origin in ["https://app.example.co.uk:8443", "https://notexample.co.uk"] {
        let is_allowed = check_origin("https://api.example.co.uk", origin).await?;
        println!("{origin}: {}", if is_allowed { "allowed" } else { "rejected" });
    }
    Ok(())
}

#[tokio::test]
async fn allows_only_same_site_origins() {
    for (public_url, origin, expected) in [
        ("https://api.example.co.uk", "https://example.co.uk", true),
        ("https://api.example.co.uk", "https://a.b.example.co.uk:8443", true),
        ("https://api.example.co.uk", "https://notexample.co.uk", false),
        ("https://api.example.co.uk", "https://example.co.uk.evil.net", false),
        ("https://api.example.co.uk", "http://app.example.co.uk", false),
        ("https://api.example.co.uk", "https://localhost", false),
        ("https://api.example.co.uk", "null", false),
        ("https://ours.github.io", "https://third-party.github.io", false),
        ("http://localhost:8080", "http://localhost:3000", true),
        ("http://localhost:8080", "http://localhost.evil.net:3000", false),
        ("http://127.0.0.1:8080", "http://127.0.0.1:3000", true),
        ("http://127.0.0.1:8080", "http://10.0.0.1:3000", false),
    ] {
        assert_eq!(check_origin(public_url, origin).await.unwrap(), expected, "{origin}");
    }
}
