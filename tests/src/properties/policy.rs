//! The policies decide as the guide says.

use std::net::IpAddr;

use psl_core::{CookieScope, List, Matcher};

use crate::names::canonicalize_host;
use crate::oracle::Oracle;

/// A host as the policies see it.
#[derive(PartialEq)]
enum ParsedHost {
    Name(String, bool),
    Address(IpAddr),
}

fn parse_host(host: &str) -> Option<ParsedHost> {
    let has_trailing_dot = || idna::domain_to_unicode(host).0.ends_with('.');
    let in_brackets = || Some(IpAddr::V6(host.strip_circumfix('[', ']')?.parse().ok()?));
    let address = || host.parse().ok().or_else(in_brackets).map(ParsedHost::Address);
    canonicalize_host(host)
        .ok()
        .map(|name| ParsedHost::Name(name, has_trailing_dot()))
        .or_else(address)
}

/// Each policy gives the documented result for `host` and `other`, computed with the oracle.
pub fn assert_policies_match_oracle(
    list: &List<impl Matcher>,
    oracle: &Oracle,
    host: &str,
    other: &str,
) {
    let site = |host| match parse_host(host)? {
        ParsedHost::Name(name, dot) => {
            Some(ParsedHost::Name(oracle.lookup(&name).domain.unwrap_or(&name).into(), dot))
        }
        address => Some(address),
    };
    let is_same_site = site(host).zip(site(other)).map(|(a, b)| a == b);
    assert_eq!(list.same_site(host, other).ok(), is_same_site, "{host:?} {other:?}");
    let sites = list.parse_site(host).ok().zip(list.parse_site(other).ok());
    assert_eq!(sites.as_ref().map(|(a, b)| a == b), is_same_site, "{host:?} {other:?}");
    let is_same_text = sites.map(|(a, b)| a.to_string() == b.into_owned().to_string());
    assert_eq!(is_same_text, is_same_site, "{host:?} {other:?}");

    let names = canonicalize_host(host).ok().zip(canonicalize_host(other).ok());
    let expected = names.map(|(name, parent)| is_within(oracle, &name, &parent));
    assert_eq!(list.is_within(host, other).ok(), expected, "{host:?} {other:?}");

    let scope = Some(list.cookie_scope(host, other))
        .filter(|scope| !matches!(scope, CookieScope::Rejected(_)));
    assert_eq!(scope, compute_cookie_scope(oracle, host, other), "{host:?} {other:?}");
    if let Some(CookieScope::Domain(domain)) = scope {
        let (host, domain) =
            (canonicalize_host(host).expect("a name"), canonicalize_host(&domain).expect("a name"));
        assert!(oracle.lookup(&domain).domain.is_some(), "a cookie for the public suffix {domain}");
        assert!(
            oracle.lookup(&host).domain.is_some_and(|own| domain.ends_with(own)),
            "{host:?} {other:?}"
        );
    }

    let private_use =
        ["test", "localhost", "invalid", "example", "local", "internal", "corp", "home", "mail"];
    let is_safe = |name: &String| {
        if name.contains('.') { !is_shared(oracle, name) } else { private_use.contains(&&**name) }
    };
    let pattern = canonicalize_host(other.trim_matches('.')).ok().filter(is_safe);
    let allows = pattern.map(|pattern| {
        canonicalize_host(host).is_ok_and(|name| {
            name.ends_with(&format!(".{pattern}"))
                && oracle.lookup(&name).suffix.len() <= pattern.len()
        })
    });
    assert_eq!(
        list.allowed_suffix(other).ok().map(|allowed| allowed.allows(host)),
        allows,
        "{host:?} {other:?}"
    );
}

fn is_shared(oracle: &Oracle, name: &str) -> bool {
    oracle.lookup(name).domain.is_none() || oracle.is_wildcard_parent(name)
}

fn is_within(oracle: &Oracle, name: &str, parent: &str) -> bool {
    let has_same_owner =
        || oracle.lookup(name).domain.is_some_and(|domain| parent.len() >= domain.len());
    name == parent || name.ends_with(&format!(".{parent}")) && has_same_owner()
}

/// `None` if the cookie is rejected.
fn compute_cookie_scope(
    oracle: &Oracle,
    host: &str,
    attribute: &str,
) -> Option<CookieScope<'static>> {
    let (host, attribute) = (parse_host(host)?, attribute.trim_prefix('.'));
    if attribute.is_empty() {
        return Some(CookieScope::HostOnly);
    }
    let attribute = parse_host(attribute).filter(|_| attribute.is_ascii())?;
    match (&host, &attribute) {
        (ParsedHost::Address(_), _) if host == attribute => Some(CookieScope::HostOnly),
        (ParsedHost::Name(name, _), _) if host == attribute && is_shared(oracle, name) => {
            Some(CookieScope::HostOnly)
        }
        (ParsedHost::Name(name, dot), ParsedHost::Name(domain, other_dot))
            if dot == other_dot && is_within(oracle, name, domain) =>
        {
            Some(CookieScope::Domain(format!("{domain}{}", if *dot { "." } else { "" }).into()))
        }
        _ => None,
    }
}
