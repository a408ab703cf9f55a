//! The parser never panics, what `list sync` writes parses to the same rules, and the loaded list
//! agrees with the oracle, alone and as either layer of `with_rules`.

#![no_main]

use std::collections::HashSet;

use psl_core::{ListFile, RuntimeList, Section};
use psl_tests::generate::{collect_nodes, format_sections};
use psl_tests::oracle::Oracle;
use psl_tests::properties::{assert_every_node_matches_oracle, assert_layers_match_oracles};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let list = match ListFile::parse(file) {
        Ok(list) => list,
        Err(error) => {
            assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n'));
            return;
        }
    };
    assert_rules_only_round_trips(&list);
    assert_punycode_round_trips(&list);
    if list.info().icann_rules().is_some() {
        assert_vendored_round_trips(&list);
        assert_merge_keeps_every_rule(&list);
    }
    if list.rules().len() < 8 {
        let oracle = Oracle::new(&format_canonical_list(&list));
        let loaded = RuntimeList::from_bytes(file).unwrap();
        assert_every_node_matches_oracle(&loaded, &oracle);
        assert_layers_in_both_orders(&loaded, &oracle);
    }
});

/// The second layer. Its labels are short, so that the fuzzer soon finds rules that overlap it.
const OTHER_RULES: &str = "a\nb.a\n*.c.a\n!d.c.a\n*.b\n!a.b\n*.c.c.b\n";

fn assert_layers_in_both_orders(list: &RuntimeList, oracle: &Oracle) {
    let (other, other_oracle) =
        (OTHER_RULES.parse::<RuntimeList>().unwrap(), Oracle::new(OTHER_RULES));
    let (as_base, as_additional) = (list.with_rules(other.clone()), other.with_rules(list.clone()));
    for node in collect_nodes(oracle) {
        for host in [format!("d.c.{node}"), format!("a.{node}"), node] {
            assert_layers_match_oracles(&as_base, oracle, &other_oracle, &host);
            assert_layers_match_oracles(&as_additional, &other_oracle, oracle, &host);
        }
    }
}

fn assert_rules_only_round_trips(list: &ListFile) {
    let text = list.to_rules_only();
    let Ok(parsed) = ListFile::parse(text.as_bytes()) else {
        // A single rule such as `Forbidden` is rejected as an HTTP reason phrase.
        return assert!(list.rules().len() == 1 && !text.contains('.'));
    };
    assert!(parsed.is_rules_only() && list.diff(&parsed).is_empty());
    assert_eq!(parsed.to_rules_only(), text);
}

fn assert_punycode_round_trips(list: &ListFile) {
    // The comment keeps a rule such as `ＯＫ` from becoming an HTTP reason phrase.
    let text = list.to_punycode() + "//";
    let parsed = ListFile::parse(text.as_bytes()).unwrap();
    assert!(parsed.is_punycode() && list.diff(&parsed).is_empty());
}

fn assert_vendored_round_trips(list: &ListFile) {
    let text = list.to_vendored().unwrap();
    let parsed = ListFile::parse(text.as_bytes()).unwrap();
    assert!(parsed.is_vendored() && list.diff(&parsed).is_empty());
    assert_eq!(parsed.info(), list.info());
    assert_eq!(parsed.to_vendored().unwrap(), text);
}

/// Syncing `list` with its own vendored form changes no rule, and leaves no custom rule.
fn assert_merge_keeps_every_rule(list: &ListFile) {
    let source_text = list.to_vendored().unwrap();
    let merged_text = list.merge_into(&ListFile::parse(source_text.as_bytes()).unwrap()).unwrap();
    let merged = ListFile::parse(merged_text.as_bytes()).unwrap();
    assert_eq!(merged.rules().collect::<HashSet<_>>(), list.rules().collect());
    assert!(!merged.has_custom_rules());
}

/// The oracle reads only lists whose rules are canonical and inside the markers.
fn format_canonical_list(list: &ListFile) -> String {
    let format_rules = |section| -> String {
        let rules = list.rules().filter(|rule| rule.section() == section);
        rules.map(|rule| format!("{rule}\n")).collect()
    };
    if list.info().icann_rules().is_none() {
        return format_rules(None);
    }
    format_sections(&format_rules(Some(Section::Icann)), &format_rules(Some(Section::Private)))
}
