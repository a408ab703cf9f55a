//! The scope of a cookie.
//!
//! <https://www.rfc-editor.org/rfc/rfc6265#section-5.3>, steps 4 to 6.

use alloc::borrow::Cow;
use core::net::IpAddr;

use psl_rules::host::{Name, parse_ip_address};
use psl_rules::{Error, ErrorKind};

use super::ancestry::{check_not_public_suffix, check_within};
use super::error::Refusal;
use crate::list::{List, Matcher};

/// The result of [`cookie_scope`](crate::cookie_scope).
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub enum CookieScope<'a> {
    /// Send the cookie only to the host that set it.
    HostOnly,
    /// Send it to this domain and its subdomains. The domain is canonical, but keeps a trailing dot.
    Domain(Cow<'a, str>),
    /// Ignore the cookie.
    Rejected(Refusal),
}

impl<M: Matcher> List<M> {
    /// Implements [`cookie_scope`](Self::cookie_scope).
    #[inline]
    pub(crate) fn compute_cookie_scope<'a>(
        &self,
        request_host: &str,
        domain_attribute: &'a str,
    ) -> CookieScope<'a> {
        let attribute = domain_attribute.trim_prefix('.');
        let scope = match Name::new(request_host) {
            Ok(_) if attribute.is_empty() => Ok(CookieScope::HostOnly),
            Ok(host) if let Ok(domain) = parse_attribute(attribute) => {
                self.compute_domain_scope(&host, domain, attribute)
            }
            _ => compute_ip_scope(request_host, attribute),
        };
        scope.unwrap_or_else(CookieScope::Rejected)
    }

    /// `domain` is the canonical form of `attribute`.
    #[inline]
    fn compute_domain_scope<'a>(
        &self,
        host: &Name<'_>,
        domain: Name<'a>,
        attribute: &'a str,
    ) -> Result<CookieScope<'a>, Refusal> {
        let result = self.match_multi_label_rule(host.as_ascii());
        let domain_offset = host.as_ascii().find_domain_offset(result.all().label_count);
        match check_within(host, domain_offset, &domain) {
            Err(Refusal::OtherOwner) => return Err(self.classify_ancestor_error(domain)),
            other => other?,
        }
        if host.had_trailing_dot() != domain.had_trailing_dot() {
            return Err(Refusal::TrailingDot);
        }
        let is_shared = domain_offset.is_none() || result.is_wildcard_parent();
        if is_shared && domain.as_str().len() == host.as_str().len() {
            return Ok(CookieScope::HostOnly);
        }
        Ok(CookieScope::Domain(match domain.into_substring_from(0) {
            Cow::Borrowed(_) => Cow::Borrowed(attribute),
            Cow::Owned(text) if host.had_trailing_dot() => Cow::Owned(text + "."),
            owned => owned,
        }))
    }

    /// The most specific reason to reject a `domain` above the host's registrable domain.
    #[cold]
    fn classify_ancestor_error(&self, domain: Name<'_>) -> Refusal {
        check_not_public_suffix(&self.build_domain(domain)).err().unwrap_or(Refusal::OtherOwner)
    }
}

/// A `Domain` attribute is compared as it was sent, without IDNA, so it must be ASCII.
#[inline(always)]
fn parse_attribute(attribute: &str) -> Result<Name<'_>, Error> {
    attribute.is_ascii().ok_or(ErrorKind::InvalidCharacter)?;
    Name::new(attribute)
}

/// The scope where `host` or `attribute` is not a valid name.
#[cold]
fn compute_ip_scope(host: &str, attribute: &str) -> Result<CookieScope<'static>, Refusal> {
    /// The address in `text`, or `None` if `text` was parsed as a `name`.
    fn find_address(text: &str, name: Result<Name<'_>, Error>) -> Result<Option<IpAddr>, Error> {
        name.map(|_| None).or_else(|error| parse_ip_address(text).map(Some).ok_or(error))
    }
    let host_address = find_address(host, Name::new(host)).map_err(Refusal::InvalidHost)?;
    if attribute.is_empty() {
        return Ok(CookieScope::HostOnly);
    }
    let attribute_address =
        find_address(attribute, parse_attribute(attribute)).map_err(Refusal::InvalidDomain)?;
    (host_address == attribute_address).then_some(CookieScope::HostOnly).ok_or(Refusal::NotBeneath)
}
