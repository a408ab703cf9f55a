//! A list with additional rules.

use psl_core::{List, Matcher, Section};

use super::lookup::to_expected;
use crate::oracle::{Expected, Oracle};

fn choose_longer<'a>(base: Expected<'a>, other: Option<Expected<'a>>) -> Expected<'a> {
    let replaces_base = |other: &Expected| {
        other.suffix.len() > base.suffix.len() || base.rule == "*" && other.rule != "*"
    };
    other.filter(replaces_base).unwrap_or(base)
}

/// `list`, which is `base` with the `additional` rules, gives the longer of the two suffixes.
pub fn assert_layers_match_oracles(
    list: &List<impl Matcher>,
    base: &Oracle,
    additional: &Oracle,
    host: &str,
) {
    let Ok(domain) = list.parse(host) else { return };
    let name = domain.as_str();
    let other = additional.lookup(name);
    let section = base.has_sections().then_some(other.section.unwrap_or(Section::Private));
    let expected = choose_longer(base.lookup(name), Some(Expected { section, ..other }));
    assert_eq!(to_expected(domain.parts()), expected, "{host:?}");
    assert_eq!(list.suffix(host).as_deref(), Ok(expected.suffix), "{host:?}");
    let icann =
        base.lookup_icann(name).map(|base| choose_longer(base, additional.lookup_icann(name)));
    assert_eq!(domain.icann().map(to_expected), icann, "{host:?}");
    let has_known_tld = base.has_known_tld(name) || additional.has_known_tld(name);
    assert_eq!(domain.has_known_tld(), has_known_tld, "{host:?}");

    let is_wildcard_parent = base.is_wildcard_parent(name) || additional.is_wildcard_parent(name);
    let is_host_only = list.cookie_scope(name, name) == psl_core::CookieScope::HostOnly;
    assert_eq!(is_host_only, expected.domain.is_none() || is_wildcard_parent, "{host:?}");
}
