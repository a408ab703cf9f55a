//! The rows for lists other than the pinned one.

use psl_benches::Corpus;
use psl_core::{List, Matcher, PINNED, RuntimeList};
use psl_tests::PINNED_ORACLE;
use psl_tests::oracle::Oracle;

use crate::baselines::{
    build_expected_fn, build_psl_suffix, build_publicsuffix_suffix, find_publicsuffix_suffix,
    get_suffix_length,
};
use crate::inputs::{generate_additional_rules, generate_upstream_list};
use crate::operations::consume_length;
use crate::runner::{Implementation, Runner};

#[inline(always)]
fn find_suffix(list: &List<impl Matcher>, host: &str) -> usize {
    list.suffix(host).map_or(0, |suffix| consume_length(&*suffix))
}

fn load_list(text: &str) -> RuntimeList {
    text.parse().expect("a valid list")
}

pub fn compare_additional_rules(runner: &mut Runner, corpus: &Corpus) {
    let rules = generate_additional_rules(corpus);
    let (list, oracle) = (PINNED.with_rules(load_list(&rules)), Oracle::new(&rules));
    let expected = |host: &str| {
        let [base, additional] = [&*PINNED_ORACLE, &oracle]
            .map(|oracle| build_expected_fn(oracle, get_suffix_length)(host));
        base.max(additional)
    };
    let subject =
        Implementation::new("`suffix` with 100 additional rules", |host| find_suffix(&list, host));
    runner.compare(corpus, expected, &subject, &[build_psl_suffix().to_external(None)]);
}

pub fn compare_runtime_list(runner: &mut Runner, corpus: &Corpus) {
    let expected = build_expected_fn(&PINNED_ORACLE, get_suffix_length);
    let upstream = generate_upstream_list();
    let list = load_list(&upstream);
    let subject = Implementation::new("`RuntimeList` lookup", |host| find_suffix(&list, host));
    let baseline = build_publicsuffix_suffix();
    runner.compare(corpus, expected, &subject, &[baseline.to_external(None)]);

    let subject =
        Implementation::new("`RuntimeList` load", |host| find_suffix(&load_list(&upstream), host));
    let baseline = Implementation::new("`publicsuffix`", |host| {
        find_publicsuffix_suffix(&upstream.parse().expect("a valid list"), host)
    });
    let corpus = Corpus::new("the list with comments", ["example.co.uk"]);
    runner.compare(&corpus, expected, &subject, &[baseline.to_external(None)]);
}
