//! The rows for the policies.

use std::hint::black_box;

use psl_benches::{Corpus, SpeedupTarget};
use psl_core::AllowedSuffix;
use psl_tests::PINNED_ORACLE;

use crate::baselines::build_expected_fn;
use crate::inputs::encode_pairs;
use crate::operations::{check_cookie_scope, check_same_site, decode_pair};
use crate::release::ReleaseDriver;
use crate::runner::{Implementation, NO_REGRESSION, Runner};

/// A policy may take 1.5 times as long as the `parse` calls for its arguments.
const PARSE_TARGET: SpeedupTarget = SpeedupTarget::new(0.67, 0.0);

#[inline(always)]
fn is_parsed(host: &str) -> bool {
    black_box(&psl_core::parse(host)).is_ok()
}

pub fn compare_policies(runner: &mut Runner, corpus: &Corpus, release: &ReleaseDriver) {
    let pairs = encode_pairs(corpus);
    let two_parses = Implementation::new("two `parse` calls", |line| {
        let (host, domain) = decode_pair(line);
        usize::from(is_parsed(host) && is_parsed(domain))
    });
    for (subject, operation, target) in [
        (
            Implementation::new("`same_site`", check_same_site),
            "same-site",
            SpeedupTarget::new(1.3, 2.0),
        ),
        (Implementation::new("`cookie_scope`", check_cookie_scope), "cookie", NO_REGRESSION),
    ] {
        let release = release.implement(operation);
        runner.compare(
            &pairs,
            |_| 1,
            &subject,
            &[(Some(&two_parses), PARSE_TARGET), (release.as_ref(), target)],
        );
    }

    let allowed = AllowedSuffix::new("example.com").expect("a valid pattern");
    let subdomains = corpus.map(&corpus.name, |host| {
        format!("{}.example.com", host.split('.').next().unwrap_or(host))
    });
    let subject =
        Implementation::new("`AllowedSuffix::allows`", |host| usize::from(allowed.allows(host)));
    let one_parse = Implementation::new("one `parse` call", |host| usize::from(is_parsed(host)));
    let expected =
        build_expected_fn(&PINNED_ORACLE, |expected| usize::from(expected.suffix == "com"));
    runner.compare(&subdomains, expected, &subject, &[(Some(&one_parse), PARSE_TARGET)]);
}
