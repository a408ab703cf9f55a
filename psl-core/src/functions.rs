//! The free functions, which call the methods of the pinned list.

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

/// The public suffix of `host`, such as `co.uk`.
///
/// It calls [`List::suffix`](crate::List::suffix) on [`PINNED`].
#[cfg(feature = "alloc")]
#[inline]
pub fn suffix(host: &str) -> Result<Cow<'_, str>, Error> {
    PINNED.suffix(host)
}

/// The registrable domain of `host`, such as `example.co.uk`.
///
/// It calls [`List::registrable_domain`](crate::List::registrable_domain) on [`PINNED`].
#[cfg(feature = "alloc")]
#[inline]
pub fn registrable_domain(host: &str) -> Result<Option<Cow<'_, str>>, Error> {
    PINNED.registrable_domain(host)
}

/// Whether `host` is itself a public suffix.
///
/// It calls [`List::is_public_suffix`](crate::List::is_public_suffix) on [`PINNED`].
#[inline]
pub fn is_public_suffix(host: &str) -> Result<bool, Error> {
    PINNED.is_public_suffix(host)
}

/// All the parts of `host`.
///
/// It calls [`List::parse`](crate::List::parse) on [`PINNED`].
#[cfg(feature = "alloc")]
#[inline]
pub fn parse(host: &str) -> Result<Domain<'_>, Error> {
    PINNED.parse(host)
}

/// The parts of `host`, as slices of it.
///
/// It calls [`List::split_host`](crate::List::split_host) on [`PINNED`].
#[inline]
pub fn split_host(host: &str) -> Result<HostSplit<'_>, Error> {
    PINNED.split_host(host)
}

/// The parts of a raw DNS name, for classification and never for access control.
///
/// It calls [`List::split_host_lenient`](crate::List::split_host_lenient) on [`PINNED`].
#[inline]
pub fn split_host_lenient(host: &[u8]) -> Option<HostSplit<'_, [u8]>> {
    PINNED.split_host_lenient(host)
}

/// The host in a URL, an email address or `host:port`.
///
/// It calls [`List::extract`](crate::List::extract) on [`PINNED`].
#[cfg(feature = "url")]
#[inline]
pub fn extract(input: &str) -> Result<Domain<'_>, Error> {
    PINNED.extract(input)
}

/// The host in untrusted `input` of a known `kind`.
///
/// It calls [`List::extract_as`](crate::List::extract_as) on [`PINNED`].
#[cfg(feature = "url")]
#[inline]
pub fn extract_as(input: &str, kind: crate::InputKind) -> Result<Domain<'_>, Error> {
    PINNED.extract_as(input, kind)
}

/// The parts of many `rows`.
///
/// It calls [`List::lookup_batch`](crate::List::lookup_batch) on [`PINNED`].
#[cfg(feature = "alloc")]
#[inline]
pub fn lookup_batch<'a>(
    rows: &'a [&'a str],
    options: BatchOptions,
    buffer: &'a mut BatchBuffer,
) -> BatchRows<'a> {
    PINNED.lookup_batch(rows, options, buffer)
}

/// Whether `host` belongs to the owner of `parent`.
///
/// It calls [`List::is_within`](crate::List::is_within) on [`PINNED`].
#[cfg(feature = "alloc")]
#[inline]
pub fn is_within(host: &str, parent: &str) -> Result<bool, Error> {
    PINNED.is_within(host, parent)
}

/// Whether two hosts are the same site.
///
/// It calls [`List::same_site`](crate::List::same_site) on [`PINNED`].
#[cfg(feature = "alloc")]
#[inline]
pub fn same_site(a: &str, b: &str) -> Result<bool, Error> {
    PINNED.same_site(a, b)
}

/// The site of `host`, as a key.
///
/// It calls [`List::parse_site`](crate::List::parse_site) on [`PINNED`].
#[cfg(feature = "alloc")]
#[inline]
pub fn parse_site(host: &str) -> Result<Site<'_>, Error> {
    PINNED.parse_site(host)
}

/// Whether two URLs have the same scheme and site.
///
/// It calls [`List::is_schemeful_same_site`](crate::List::is_schemeful_same_site) on [`PINNED`].
#[cfg(feature = "url")]
pub fn is_schemeful_same_site(a: &url::Url, b: &url::Url) -> bool {
    PINNED.is_schemeful_same_site(a, b)
}

/// Where a cookie applies.
///
/// It calls [`List::cookie_scope`](crate::List::cookie_scope) on [`PINNED`].
#[cfg(feature = "alloc")]
#[inline]
pub fn cookie_scope<'a>(request_host: &str, domain_attribute: &'a str) -> CookieScope<'a> {
    PINNED.cookie_scope(request_host, domain_attribute)
}
