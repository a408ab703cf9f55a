//! Other crates' implementations. Each uses its fastest call that gives the same result.

use psl_tests::names::canonicalize_host;
use psl_tests::oracle::{Expected, Oracle};

use crate::inputs::generate_upstream_list;
use crate::operations::{consume_length, encode_section};
use crate::runner::Implementation;

/// A function from a host to `measure` of the oracle's result, or to 0 for an invalid host.
pub fn build_expected_fn(
    oracle: &Oracle,
    measure: fn(Expected) -> usize,
) -> impl Fn(&str) -> usize + Copy {
    move |host| canonicalize_host(host).map_or(0, |name| measure(oracle.lookup(&name)))
}

pub fn get_suffix_length(expected: Expected) -> usize {
    expected.suffix.len()
}

pub fn get_domain_length(expected: Expected) -> usize {
    expected.domain.map_or(0, str::len)
}

pub fn build_psl_suffix() -> Implementation<'static> {
    Implementation::new("`psl`", |host| {
        psl::suffix(host.as_bytes()).map_or(0, |suffix| consume_length(suffix.trim().as_bytes()))
    })
}

pub fn build_psl_domain() -> Implementation<'static> {
    Implementation::new("`psl`", |host| psl::domain_str(host).map_or(0, consume_length))
}

pub fn build_psl_section() -> Implementation<'static> {
    Implementation::new("`psl`", |host| {
        let Some(domain) = psl::domain(host.as_bytes()) else { return 0 };
        let is_icann = domain.suffix().typ().map(|typ| typ == psl::Type::Icann);
        encode_section(consume_length(domain.as_bytes()), is_icann)
    })
}

pub fn build_idna_psl_domain() -> Implementation<'static> {
    Implementation::new("`idna` + `psl`", |host| {
        let ascii = idna::domain_to_ascii_cow(host.as_bytes(), idna::AsciiDenyList::URL);
        ascii.map_or(0, |host| find_psl_domain(&host))
    })
}

pub fn build_url_psl_domain() -> Implementation<'static> {
    Implementation::new("`url` + `psl`", |url| map_url_host(url, find_psl_domain))
}

/// The `url` crate needs a scheme, so each input is copied after one, in a reused buffer.
pub fn build_schemeless_url_psl_domain() -> Implementation<'static> {
    const SCHEME: &str = "http://";
    Implementation::from_pass("`url` + `psl`, after `http://`", |inputs| {
        let mut url = String::from(SCHEME);
        let find_domain = |input: &&str| {
            url.truncate(SCHEME.len());
            url.push_str(input);
            map_url_host(&url, find_psl_domain)
        };
        inputs.iter().map(find_domain).sum()
    })
}

/// `operation` on the host that the `url` crate finds in `url`, or 0.
pub fn map_url_host(url: &str, operation: impl Fn(&str) -> usize) -> usize {
    url::Url::parse(url).ok().as_ref().and_then(url::Url::domain).map_or(0, operation)
}

fn find_psl_domain(host: &str) -> usize {
    psl::domain(host.as_bytes()).map_or(0, |domain| consume_length(domain.trim().as_bytes()))
}

pub fn find_publicsuffix_suffix(list: &publicsuffix::List, host: &str) -> usize {
    publicsuffix::Psl::suffix(list, host.as_bytes())
        .map_or(0, |suffix| consume_length(suffix.as_bytes()))
}

pub fn build_publicsuffix_suffix() -> Implementation<'static> {
    let list = generate_upstream_list().parse().expect("the pinned list");
    Implementation::new("`publicsuffix`", move |host| find_publicsuffix_suffix(&list, host))
}
