//! The free functions, which use the pinned list.

#[cfg(feature = "alloc")]
use alloc::borrow::Cow;

use psl_rules::Error;

use crate::pinned::PINNED;
use crate::split::HostSplit;
#[cfg(feature = "alloc")]
use crate::{
    batch::{BatchBuffer, BatchOptions, BatchRows},
    domain::Domain,
    policy::{CookieScope, Site},
};

/// The public suffix of a host name: the part under which unrelated parties can get names.
///
/// ```
/// assert_eq!(psl_core::suffix("www.example.co.uk")?, "co.uk");
/// assert_eq!(psl_core::suffix("User.GitHub.io.")?, "github.io");
/// # Ok::<(), psl_core::Error>(())
/// ```
///
/// To ask whether a name is itself a suffix, call [`is_public_suffix`]. The result here is
/// canonical, so `suffix(name)? == name` is false for the public suffix `CO.UK`.
///
/// # Errors
///
/// The input is not a valid host name, or is an IP address: see [`ErrorKind`](crate::ErrorKind).
#[cfg(feature = "alloc")]
#[inline]
pub fn suffix(host: &str) -> Result<Cow<'_, str>, Error> {
    PINNED.suffix(host)
}

/// The public suffix and one more label (eTLD+1); `None` if the name is itself a public suffix.
///
/// ```
/// assert_eq!(psl_core::registrable_domain("www.example.co.uk")?.unwrap(), "example.co.uk");
/// assert_eq!(psl_core::registrable_domain("www.bücher.de")?.unwrap(), "xn--bcher-kva.de");
/// assert_eq!(psl_core::registrable_domain("co.uk")?, None);
/// # Ok::<(), psl_core::Error>(())
/// ```
///
/// # Errors
///
/// As for [`suffix`].
#[cfg(feature = "alloc")]
#[inline]
pub fn registrable_domain(host: &str) -> Result<Option<Cow<'_, str>>, Error> {
    PINNED.registrable_domain(host)
}

/// Whether the whole name is a public suffix, in any letter case or script.
///
/// ```
/// assert!(psl_core::is_public_suffix("CO.UK.")?);
/// assert!(!psl_core::is_public_suffix("example.co.uk")?);
/// # Ok::<(), psl_core::Error>(())
/// ```
///
/// # Errors
///
/// `host` is not a valid name. That is an error and not `false`, so that code which rejects public
/// suffixes does not accept an invalid name.
#[inline]
pub fn is_public_suffix(host: &str) -> Result<bool, Error> {
    PINNED.is_public_suffix(host)
}

/// All the parts of a host name, and the rule that decided them.
///
/// ```
/// let domain = psl_core::parse("www.example.co.uk")?;
/// assert_eq!(domain.subdomain(), Some("www"));
/// assert_eq!(domain.rule().section(), Some(psl_core::Section::Icann));
///
/// let error = psl_core::parse("a..com").unwrap_err();
/// assert_eq!(error.kind(), psl_core::ErrorKind::EmptyLabel);
/// # Ok::<(), psl_core::Error>(())
/// ```
///
/// # Errors
///
/// As for [`suffix`].
#[cfg(feature = "alloc")]
#[inline]
pub fn parse(host: &str) -> Result<Domain<'_>, Error> {
    PINNED.parse(host)
}

/// Like [`parse`], for the host in a URL, an email address, `host:port` or a certificate name.
///
/// It needs the feature `url`. The host of a web URL is the one that a browser would contact. It
/// detects the form of `input`; for untrusted input, state the form with [`extract_as`].
///
/// ```
/// for input in [
///     "https://good.com@Example.org/a",
///     "Front Desk <desk@example.org>",
///     "git@example.org:tools/widget.git",
///     "example.org:80",
///     "*.example.org",
/// ] {
///     assert_eq!(psl_core::extract(input)?.as_str(), "example.org");
/// }
/// # Ok::<(), psl_core::Error>(())
/// ```
///
/// # Errors
///
/// As for [`suffix`]; or `input` has no host, is a malformed URL, may be either a URL or an email
/// address, or is over 4 MiB.
#[cfg(feature = "url")]
#[inline]
pub fn extract(input: &str) -> Result<Domain<'_>, Error> {
    PINNED.extract(input)
}

/// Like [`extract`], but reads `input` only as the given `kind`.
///
/// ```
/// use psl_core::{InputKind, extract, extract_as};
///
/// let input = "example.net/sales@example.com";
/// assert!(extract(input).is_err());
/// assert_eq!(extract_as(input, InputKind::Url)?.as_str(), "example.net");
/// assert_eq!(extract_as(input, InputKind::Email)?.as_str(), "example.com");
/// # Ok::<(), psl_core::Error>(())
/// ```
///
/// # Errors
///
/// As for [`extract`], except that only [`InputKind::Auto`](crate::InputKind::Auto) finds input
/// ambiguous.
#[cfg(feature = "url")]
#[inline]
pub fn extract_as(input: &str, kind: crate::InputKind) -> Result<Domain<'_>, Error> {
    PINNED.extract_as(input, kind)
}

/// Where a cookie applies, given the host that set it and its `Domain` attribute (`""` if none).
///
/// This is [RFC 6265, section 5.3](https://www.rfc-editor.org/rfc/rfc6265#section-5.3), so an
/// attribute that is not ASCII is rejected. It also rejects a domain above the host's own public
/// suffix: a bucket under `s3.amazonaws.com` cannot set a cookie for `amazonaws.com`.
///
/// ```
/// use psl_core::{CookieScope, Refusal, cookie_scope};
///
/// assert_eq!(cookie_scope("www.example.co.uk", ".Example.co.uk"), CookieScope::Domain("example.co.uk".into()));
/// assert_eq!(cookie_scope("www.example.co.uk", ""), CookieScope::HostOnly);
/// assert_eq!(cookie_scope("www.example.co.uk", "co.uk"), CookieScope::Rejected(Refusal::PublicSuffix));
/// ```
#[cfg(feature = "alloc")]
#[inline]
pub fn cookie_scope<'a>(request_host: &str, domain_attribute: &'a str) -> CookieScope<'a> {
    PINNED.cookie_scope(request_host, domain_attribute)
}

/// Whether two hosts are the same site: equal, or of equal registrable domains.
///
/// This is the HTML Standard's "schemelessly same site". A trailing dot on only one host makes them
/// differ, and IP addresses compare by value.
///
/// ```
/// assert!(psl_core::same_site("a.example.co.uk", "B.example.co.uk")?);
/// assert!(!psl_core::same_site("a.github.io", "b.github.io")?);
/// # Ok::<(), psl_core::Error>(())
/// ```
///
/// # Errors
///
/// One of them is neither a valid name nor an IP address that [`core::net`] can parse.
#[cfg(feature = "alloc")]
#[inline]
pub fn same_site(a: &str, b: &str) -> Result<bool, Error> {
    PINNED.same_site(a, b)
}

/// The site of a host, as a key that is equal exactly when [`same_site`] is true.
///
/// ```
/// let mut request_counts = std::collections::HashMap::new();
/// for host in ["a.example.com", "b.example.com", "192.0.2.1"] {
///     *request_counts.entry(psl_core::parse_site(host)?).or_insert(0) += 1;
/// }
/// assert_eq!(request_counts[&psl_core::parse_site("example.com")?], 2);
/// # Ok::<(), psl_core::Error>(())
/// ```
///
/// # Errors
///
/// `host` is neither a valid name nor an IP address that [`core::net`] can parse.
#[cfg(feature = "alloc")]
#[inline]
pub fn parse_site(host: &str) -> Result<Site<'_>, Error> {
    PINNED.parse_site(host)
}

/// Whether the origins of two URLs are "same site" in the HTML Standard: they have the same scheme,
/// and their hosts are the [`same_site`]. Use it for CSRF and CORS checks.
///
/// It needs the feature `url`. Ports are ignored. An opaque origin, as of a `data:` or `file:` URL,
/// is the same site as nothing, and a host that is not a valid name only as itself.
///
/// ```
/// use psl_core::is_schemeful_same_site;
/// use url::Url;
///
/// let page = Url::parse("https://www.example.com/")?;
/// assert!(is_schemeful_same_site(&page, &Url::parse("https://api.example.com:8443/")?));
/// assert!(!is_schemeful_same_site(&page, &Url::parse("http://www.example.com/")?));
/// # Ok::<(), url::ParseError>(())
/// ```
#[cfg(feature = "url")]
pub fn is_schemeful_same_site(a: &url::Url, b: &url::Url) -> bool {
    PINNED.is_schemeful_same_site(a, b)
}

/// Splits a host name into slices of `host` itself, in its own letter case and script.
///
/// It accepts exactly what `parse` accepts, and each slice canonicalizes to the part that `parse`
/// gives. It does not allocate for ASCII input.
///
/// ```
/// assert_eq!(psl_core::split_host("WWW.Example.CO.UK.")?.registrable_domain(), Some("Example.CO.UK"));
/// assert_eq!(psl_core::split_host("www.食狮.中国")?.suffix(), "中国");
/// # Ok::<(), psl_core::Error>(())
/// ```
///
/// # Errors
///
/// `host` is not a valid name, or is an IP address: see [`ErrorKind`](crate::ErrorKind).
#[inline]
pub fn split_host(host: &str) -> Result<HostSplit<'_>, Error> {
    PINNED.split_host(host)
}

/// Like [`split_host`], for raw DNS names and hostile mail, where one invalid byte must not hide the
/// domain.
///
/// - An invalid label matches only a `*` rule. Valid labels match in any letter case or script.
/// - The result is `None` for empty input, an IP address, an empty label inside the registrable
///   domain, or more than 1,024 bytes.
/// - Without the feature `idna`, it is also `None` if a label that is not ASCII could change the result.
///
/// Use it to classify, never to grant access. It accepts text that other software reads as a
/// different host: it puts `evil.net/.example.com` under `example.com`, while a browser contacts
/// `evil.net`. For that reason no policy function of this crate uses it.
///
/// ```
/// let split = psl_core::split_host_lenient(b"My Printer._ipp._tcp.example.com").unwrap();
/// assert_eq!(split.registrable_domain(), Some(&b"example.com"[..]));
/// ```
#[inline]
pub fn split_host_lenient(host: &[u8]) -> Option<HostSplit<'_, [u8]>> {
    PINNED.split_host_lenient(host)
}

/// Looks up many `rows`, and returns the canonical host and its parts, or an error, for each one.
///
/// - Each result equals that of the single call for the kind of input in `options`.
/// - A host that appears verbatim in its row is borrowed from it. The others are written to `buffer`.
/// - It starts no threads. With a reused `buffer`, names and plain URLs cause no allocation.
/// - Rows may point anywhere, such as into the lines of a file or an Arrow array. Slices of 256 to
///   4,096 rows keep the results in the processor's cache.
///
/// ```
/// use psl_core::{BatchBuffer, BatchOptions, InputKind};
///
/// let rows = ["www.example.co.uk", "WWW.Example.org", "a..com"];
/// let mut buffer = BatchBuffer::new();
/// let results = psl_core::lookup_batch(&rows, BatchOptions::new(InputKind::Host), &mut buffer);
/// let domains: Vec<_> = results.map(|result| result.ok()?.registrable_domain()).collect();
/// assert_eq!(domains, [Some("example.co.uk"), Some("example.org"), None]);
/// ```
#[cfg(feature = "alloc")]
#[inline]
pub fn lookup_batch<'a>(
    rows: &'a [&'a str],
    options: BatchOptions,
    buffer: &'a mut BatchBuffer,
) -> BatchRows<'a> {
    PINNED.lookup_batch(rows, options, buffer)
}
