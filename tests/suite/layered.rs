use fastrand::Rng;
use psl_core::{Compiled, Layered, LayeredList, PINNED, RuntimeList, psl};
use psl_tests::generate::{collect_nodes, generate_list, generate_name, generate_probes};
use psl_tests::oracle::Oracle;
use psl_tests::properties::{assert_every_node_matches_oracle, assert_layers_match_oracles};

use crate::{CASES_LIST, CASES_TEXT};

#[test]
fn random_layers_give_the_longer_suffix() {
    let mut random = Rng::with_seed(7);
    for _ in 0..300 {
        let texts = [generate_list(&mut random), generate_list(&mut random)];
        let [base, additional] = texts.each_ref().map(|text| text.parse::<RuntimeList>().unwrap());
        let [base_oracle, additional_oracle] = texts.map(|text| Oracle::new(&text));
        let list = RuntimeList::from(base.with_rules(additional));
        for _ in 0..60 {
            let host = generate_name(&mut random, 5);
            assert_layers_match_oracles(&list, &base_oracle, &additional_oracle, &host);
        }
    }
}

#[test]
fn compiled_layers_give_the_longer_suffix_at_every_node() {
    const LIST: LayeredList = CASES_LIST.with_rules(psl!("lists/edge_cases.dat"));
    let base = Oracle::new(CASES_TEXT);
    let additional = Oracle::new(include_str!("../lists/edge_cases.dat"));
    for node in collect_nodes(&base).union(&collect_nodes(&additional)) {
        for host in generate_probes(node) {
            assert_layers_match_oracles(&LIST, &base, &additional, &host);
        }
    }
}

#[test]
fn info_counts_additional_rules_as_private() {
    let list = PINNED.with_rules("a.example\nb.example".parse::<RuntimeList>().unwrap());
    let (info, base) = (list.info(), PINNED.info());
    assert_eq!((info.rules(), info.icann_rules()), (base.rules() + 2, base.icann_rules()));
    assert_eq!(info.private_rules(), base.private_rules().map(|count| count + 2));
    assert_eq!(info.version(), base.version());
}

#[test]
fn with_rules_chains_in_a_const() {
    const FIRST: LayeredList = PINNED.with_rules(psl!("lists/edge_cases.dat"));
    const LIST: LayeredList<Layered<Compiled, Compiled>> =
        FIRST.with_rules(psl!("../psl-core/doc/tenants.dat"));
    for (host, suffix) in
        [("a.co.uk", "co.uk"), ("mtls.run", "mtls.run"), ("a.apps.example.com", "apps.example.com")]
    {
        assert_eq!(LIST.suffix(host).unwrap(), suffix);
    }
    assert_eq!(LIST.info().rules(), FIRST.info().rules() + 1);
    assert_eq!(LIST.info().version(), PINNED.info().version());
}

#[test]
fn compiled_list_converts_into_runtime_list() {
    let list = RuntimeList::from(CASES_LIST);
    assert_eq!(list.info(), CASES_LIST.info());
    assert!(assert_every_node_matches_oracle(&list, &Oracle::new(CASES_TEXT)) > 0);
}
