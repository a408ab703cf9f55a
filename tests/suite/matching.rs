use fastrand::Rng;
use psl_core::{List, PINNED, RuntimeList, psl};
use psl_tests::PINNED_TEXT;
use psl_tests::generate::{collect_nodes, generate_list, generate_name, mutate_text};
use psl_tests::oracle::Oracle;
use psl_tests::properties::{assert_every_node_matches_oracle, assert_lookups_match_oracle};

#[test]
fn the_pinned_list_agrees_with_the_oracle_at_every_node() {
    assert!(
        assert_every_node_matches_oracle(&PINNED, &psl_tests::PINNED_ORACLE)
            > PINNED.info().rules()
    );
}

#[test]
fn the_same_list_loaded_at_run_time_agrees_at_every_node() {
    let loaded: RuntimeList = PINNED_TEXT.parse().unwrap();
    assert_eq!(loaded.info(), PINNED.info());
    assert!(
        assert_every_node_matches_oracle(&loaded, &psl_tests::PINNED_ORACLE)
            > loaded.info().rules()
    );
}

#[test]
fn the_pinned_list_agrees_with_the_oracle_on_random_names() {
    let (oracle, mut random) = (&*psl_tests::PINNED_ORACLE, Rng::with_seed(1));
    let nodes = Vec::from_iter(collect_nodes(oracle));
    for _ in 0..20_000 {
        let name =
            format!("{}.{}", generate_name(&mut random, 8), nodes[random.usize(..nodes.len())]);
        assert_lookups_match_oracle(&PINNED, oracle, &mutate_text(&mut random, &name));
    }
}

#[test]
fn edge_case_lists_agree_at_every_node() {
    static EDGE_CASES: List = psl!("lists/edge_cases.dat");
    for (compiled, text) in [
        (EDGE_CASES, include_str!("../lists/edge_cases.dat")),
        (psl!("lists/rules_only.dat"), include_str!("../lists/rules_only.dat")),
    ] {
        let (loaded, oracle) = (text.parse::<RuntimeList>().unwrap(), Oracle::new(text));
        assert_eq!(compiled.info(), loaded.info());
        assert!(assert_every_node_matches_oracle(&compiled, &oracle) > 0);
        assert!(assert_every_node_matches_oracle(&loaded, &oracle) > 0);
    }
    assert_eq!(EDGE_CASES.suffix("a.公司.cn").unwrap(), "cn");
    assert_eq!(EDGE_CASES.suffix("mtls.run").unwrap(), "mtls.run");
    assert_eq!(EDGE_CASES.suffix("a.deep.www.run").unwrap(), "run");
}

#[test]
fn random_small_lists_agree_with_the_oracle() {
    let mut random = Rng::with_seed(2);
    for _ in 0..300 {
        let text = generate_list(&mut random);
        let (list, oracle) = (text.parse::<RuntimeList>().expect(&text), Oracle::new(&text));
        assert_every_node_matches_oracle(&list, &oracle);
        (0..50).for_each(|_| {
            assert_lookups_match_oracle(&list, &oracle, &generate_name(&mut random, 5))
        });
    }
}
