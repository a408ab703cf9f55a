//! The rows for the public suffix.

use psl_benches::{Corpora, Corpus};
use psl_core::InputKind;
use psl_tests::PINNED_ORACLE;
use psl_tests::names::canonicalize_host;

use crate::baselines::{
    build_expected_fn, build_psl_suffix, build_publicsuffix_suffix, get_suffix_length,
};
use crate::hash_set::HashSetMatcher;
use crate::inputs::{generate_edge_case_corpora, replace_suffixes, select_hosts};
use crate::operations::consume_length;
use crate::runner::{Implementation, Runner};

fn build_subject() -> Implementation<'static> {
    Implementation::new("`suffix`", |host| {
        psl_core::suffix(host).map_or(0, |suffix| consume_length(&*suffix))
    })
}

fn select_multi_label_hosts(corpora: &Corpora) -> Corpus {
    select_hosts(corpora, "names with a multi-label suffix", |host| {
        psl_core::suffix(host).is_ok_and(|suffix| suffix.contains('.'))
    })
}

fn select_hosts_under(corpora: &Corpora, parent: &str) -> Corpus {
    let ending = format!(".{parent}");
    select_hosts(corpora, &format!("names under {parent}"), |host| host.ends_with(&ending))
}

pub fn compare_mixed_traffic(runner: &mut Runner, corpora: &Corpora) {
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
    let expected = build_expected_fn(&PINNED_ORACLE, get_suffix_length);
    for (corpus, minimum) in corpora.hosts.iter().zip([2.25, 3.0, 3.0]) {
        let others = [&plain, &tuned, &publicsuffix, &psl2, &public_suffix];
        let mut references = vec![psl.to_external(minimum)];
        references.extend(others.map(|other| other.to_external(None)));
        runner.compare(corpus, expected, &build_subject(), &references);
    }
}

pub fn compare_kinds_of_traffic(runner: &mut Runner, corpora: &Corpora) {
    let repeat_host =
        |host: &str| Corpus::new(&format!("{host} repeated"), std::iter::repeat_n(host, 50_000));
    let web = &corpora.hosts[1];
    let mut inputs = vec![
        (select_multi_label_hosts(corpora), Some(1.6)),
        (select_hosts_under(corpora, "co.uk"), None),
        (select_hosts_under(corpora, "amazonaws.com"), Some(1.15)),
        (replace_suffixes(web, "generated under github.io", || "github.io".into()), None),
        (repeat_host("www.example.com"), None),
        (repeat_host("www.example.co.uk"), None),
        (corpora.idn_ascii.map("idn-ascii", str::to_owned), None),
    ];
    let rules: Vec<String> = PINNED_ORACLE.rules().collect();
    inputs.extend(generate_edge_case_corpora(web, &rules).into_iter().map(|corpus| (corpus, None)));

    let (subject, psl) = (build_subject(), build_psl_suffix());
    let expected = build_expected_fn(&PINNED_ORACLE, get_suffix_length);
    for (corpus, minimum) in inputs {
        runner.compare(&corpus, expected, &subject, &[psl.to_external(minimum)]);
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
    let [dns, web, domains] = &corpora.hosts;
    for (corpus, minimum) in [
        (dns, Some(2.9)),
        (web, Some(4.2)),
        (domains, None),
        (&select_multi_label_hosts(corpora), Some(1.9)),
        (&select_hosts_under(corpora, "amazonaws.com"), Some(1.2)),
    ] {
        runner.compare(corpus, find_expected_offset, &subject, &[psl.to_external(minimum)]);
    }
}
