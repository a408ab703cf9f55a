//! The lookups agree with the oracle.

use psl_core::{Domain, List, Matcher, Parts};

use super::split::assert_split_matches_parse;
use crate::generate::{collect_nodes, generate_probes};
use crate::names::canonicalize_host;
use crate::oracle::{Expected, Oracle};

/// Every lookup gives the oracle's result for `host`, and canonicalizing again changes nothing.
pub fn assert_lookups_match_oracle(list: &List<impl Matcher>, oracle: &Oracle, host: &str) {
    let parsed = list.parse(host);
    assert_eq!(
        parsed.as_ref().map(Domain::to_string).map_err(|error| error.kind()),
        canonicalize_host(host),
        "{host:?}"
    );
    let owned = |part: &str| part.to_owned().into();
    let parts = parsed.as_ref().map_err(|&error| error);
    assert_eq!(list.suffix(host), parts.map(|domain| owned(domain.suffix())), "{host:?}");
    assert_eq!(
        list.registrable_domain(host),
        parts.map(|domain| domain.registrable_domain().map(owned)),
        "{host:?}"
    );
    assert_eq!(list.is_public_suffix(host), parts.map(Domain::is_public_suffix), "{host:?}");
    assert_split_matches_parse(list, host);
    let Ok(domain) = parsed else { return };

    let name = domain.as_str();
    assert_eq!(to_expected(domain.parts()), oracle.lookup(name), "{host:?}");
    assert_eq!(domain.icann().map(to_expected), oracle.lookup_icann(name), "{host:?}");
    assert_eq!(domain.has_known_tld(), oracle.has_known_tld(name), "{host:?}");
    assert_eq!(domain.is_wildcard_parent(), oracle.is_wildcard_parent(name), "{host:?}");
    let wildcard_section = list.split_host(host).ok().and_then(|split| split.wildcard_section());
    assert_eq!(wildcard_section, oracle.find_wildcard(name).flatten(), "{host:?}");
    let rebuilt = Domain::from_fields(&domain.to_fields()).expect(host);
    assert_eq!(rebuilt.to_fields(), domain.to_fields(), "{host:?}");
    assert_eq!(to_expected(rebuilt.parts()), to_expected(domain.parts()), "{host:?}");
    assert_eq!(domain.is_public_suffix(), domain.suffix() == name, "{host:?}");
    assert_eq!(list.parse(name).as_ref(), Ok(&domain), "{host:?}");
}

pub(super) fn to_expected(parts: Parts<'_>) -> Expected<'_> {
    Expected {
        suffix: parts.suffix(),
        domain: parts.registrable_domain(),
        subdomain: parts.subdomain(),
        rule: parts.rule().to_string(),
        section: parts.rule().section(),
    }
}

/// [`assert_lookups_match_oracle`] at and around every node. Returns the number of names tried.
pub fn assert_every_node_matches_oracle(list: &List<impl Matcher>, oracle: &Oracle) -> usize {
    let names = collect_nodes(oracle).into_iter().flat_map(|node| generate_probes(&node));
    names.inspect(|name| assert_lookups_match_oracle(list, oracle, name)).count()
}
