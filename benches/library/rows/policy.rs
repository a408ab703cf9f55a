//! The rows for the policies, each beside the `parse` calls for its arguments.

use std::hint::black_box;

use psl_benches::Corpus;
use psl_core::{AllowedSuffix, CookieScope};
use psl_tests::PINNED_ORACLE;

use crate::baselines::build_expected_fn;
use crate::inputs::{decode_pair, encode_pairs};
use crate::runner::{Implementation, Runner};

#[inline(always)]
fn is_parsed(host: &str) -> bool {
    black_box(&psl_core::parse(host)).is_ok()
}

pub fn compare_policies(runner: &mut Runner, corpus: &Corpus) {
    let pairs = encode_pairs(corpus);
    let parse_pair = Implementation::new("`parse`", |line| {
        let (host, domain) = decode_pair(line);
        usize::from(is_parsed(host) && is_parsed(domain))
    });
    let same_site = Implementation::new("`same_site`", |line| {
        let (host, domain) = decode_pair(line);
        usize::from(psl_core::same_site(host, domain) == Ok(true))
    });
    let cookie_scope = Implementation::new("`cookie_scope`", |line| {
        let (host, domain) = decode_pair(line);
        let scope = black_box(psl_core::cookie_scope(host, domain));
        usize::from(!matches!(scope, CookieScope::Rejected(_)))
    });
    for subject in [same_site, cookie_scope] {
        let references = [parse_pair.to_internal("two `parse` calls", &pairs)];
        runner.compare(&pairs, |_| 1, &subject, &references);
    }

    let allowed = AllowedSuffix::new("example.com").expect("a valid pattern");
    let subdomains = corpus.map(&corpus.name, |host| {
        format!("{}.example.com", host.split('.').next().unwrap_or(host))
    });
    let subject =
        Implementation::new("`AllowedSuffix::allows`", |host| usize::from(allowed.allows(host)));
    let parse = Implementation::new("`parse`", |host| usize::from(is_parsed(host)));
    let expected =
        build_expected_fn(&PINNED_ORACLE, |expected| usize::from(expected.suffix == "com"));
    let references = [parse.to_internal("one `parse` call", &subdomains)];
    runner.compare(&subdomains, expected, &subject, &references);
}
