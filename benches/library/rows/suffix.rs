//! The rows for the public suffix.

use psl_benches::{Corpora, Corpus, SpeedupTarget};
use psl_core::InputKind;
use psl_tests::PINNED_ORACLE;
use psl_tests::names::canonicalize_host;

use crate::baselines::{
    build_expected_fn, build_psl_suffix, build_publicsuffix_suffix, get_suffix_length,
};
use crate::hash_set::HashSetMatcher;
use crate::inputs::{generate_edge_case_corpora, replace_suffixes, select_hosts};
use crate::operations::{consume_length, find_suffix};
use crate::release::ReleaseDriver;
use crate::runner::{Implementation, NO_REGRESSION, Runner};

pub fn compare_mixed_traffic(runner: &mut Runner, corpora: &Corpora, release: &ReleaseDriver) {
    let rules: Vec<String> = PINNED_ORACLE.rules().collect();
    let (plain, tuned) =
        (HashSetMatcher::<false>::new(&rules), HashSetMatcher::<true>::new(&rules));
    let plain =
        Implementation::new("hash set", |host| consume_length(plain.find_suffix(host.as_bytes())));
    let tuned = Implementation::new("tuned hash set", |host| {
        consume_length(tuned.find_suffix(host.as_bytes()))
    });
    let psl2 = Implementation::new("`psl2`", |host| {
        psl2::lookup(host).map_or(0, |domain| consume_length(domain.suffix()))
    });
    let public_suffix = Implementation::new("`public-suffix`", |host| {
        consume_length(public_suffix::DEFAULT_PROVIDER.public_suffix(host))
    });
    let (psl, publicsuffix) = (build_psl_suffix(), build_publicsuffix_suffix());
    let (subject, release) =
        (Implementation::new("`suffix`", find_suffix), release.implement("suffix"));

    let psl_targets = [(2.25, 3.0), (3.2, 4.0), (3.2, 4.0)];
    for (corpus, (minimum, goal)) in corpora.hosts.iter().zip(psl_targets) {
        let baselines = [
            (Some(&psl), SpeedupTarget::new(minimum, goal)),
            (Some(&plain), SpeedupTarget::new(2.0, 3.0)),
            (Some(&tuned), SpeedupTarget::new(2.0, 3.0)),
            (Some(&publicsuffix), SpeedupTarget::new(3.0, 5.0)),
            (Some(&psl2), SpeedupTarget::new(3.0, 5.0)),
            (Some(&public_suffix), SpeedupTarget::new(3.0, 5.0)),
            (release.as_ref(), NO_REGRESSION),
        ];
        runner.compare(
            corpus,
            build_expected_fn(&PINNED_ORACLE, get_suffix_length),
            &subject,
            &baselines,
        );
    }
}

pub fn compare_kinds_of_traffic(runner: &mut Runner, corpora: &Corpora, release: &ReleaseDriver) {
    let has_multi_label_suffix =
        |host: &str| psl_core::suffix(host).is_ok_and(|suffix| suffix.contains('.'));
    let select_under = |parent: &str| {
        let ending = format!(".{parent}");
        select_hosts(corpora, &format!("names under {parent}"), |host| host.ends_with(&ending))
    };
    let repeat_host =
        |host: &str| Corpus::new(&format!("{host} repeated"), std::iter::repeat_n(host, 50_000));
    let web = &corpora.hosts[1];
    let mut inputs = vec![
        (select_hosts(corpora, "names with a multi-label suffix", has_multi_label_suffix), 1.4),
        (select_under("co.uk"), 1.5),
        (select_under("amazonaws.com"), 1.1),
        (replace_suffixes(web, "generated under github.io", || "github.io".into()), 1.0),
        (repeat_host("www.example.com"), 1.2),
        (repeat_host("www.example.co.uk"), 1.2),
        (corpora.idn_ascii.map("idn-ascii", str::to_owned), 1.0),
    ];
    let rules: Vec<String> = PINNED_ORACLE.rules().collect();
    inputs.extend(generate_edge_case_corpora(web, &rules).into_iter().map(|corpus| (corpus, 1.0)));

    let (psl, release) = (build_psl_suffix(), release.implement("suffix"));
    for (corpus, minimum) in inputs {
        runner.compare(
            &corpus,
            build_expected_fn(&PINNED_ORACLE, get_suffix_length),
            &Implementation::new("`suffix`", find_suffix),
            &[(Some(&psl), SpeedupTarget::new(minimum, 2.0)), (release.as_ref(), NO_REGRESSION)],
        );
    }
}

pub fn compare_batches(runner: &mut Runner, corpora: &Corpora) {
    let subject =
        Implementation::from_batch("`lookup_batch`, suffix offsets", InputKind::Host, |row| {
            row.suffix_offset()
        });
    let psl = Implementation::new("`psl`", |host| {
        psl::suffix(host.as_bytes()).map_or(0, |suffix| host.len() - suffix.as_bytes().len())
    });
    let find_expected_offset = |host: &str| {
        canonicalize_host(host)
            .map_or(0, |name| name.len() - PINNED_ORACLE.lookup(&name).suffix.len())
    };
    for (corpus, minimum) in corpora.hosts.iter().zip([2.9, 3.8, 3.8]) {
        let baselines = [(Some(&psl), SpeedupTarget::new(minimum, 5.0))];
        runner.compare(corpus, find_expected_offset, &subject, &baselines);
    }
}
