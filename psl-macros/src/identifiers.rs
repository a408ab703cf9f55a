//! Names for generated items, chosen so that the expansion reads as the list does.

use std::collections::{BTreeMap, HashMap};

use proc_macro2::Ident;
use psl_rules::Section;
use psl_rules::matcher::{MatchResult, NodeId, RuleMatch, Trie};
use quote::format_ident;

pub struct Identifiers {
    /// The name of each function of the plan, by index.
    pub functions: Vec<Ident>,
    /// The constants that have been referred to.
    pub results: BTreeMap<MatchResult, Ident>,
}

impl Identifiers {
    /// Gives each of the `function_nodes` a distinct name: `under_uk_co` for `co.uk`.
    pub fn new(trie: &Trie, function_nodes: impl Iterator<Item = NodeId>) -> Self {
        let mut use_count_by_path = HashMap::new();
        let mut functions = Vec::new();
        for node in function_nodes {
            let name = trie.format_name(node);
            let words = name.rsplit('.').flat_map(|label| label.split(['-', '_']));
            let path = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_");
            if node == NodeId::ROOT {
                functions.push(format_ident!("root"));
                continue;
            }
            // `a-b.c` and `b.a.c` have the same path, so a repeat is numbered before the first label.
            let use_count: &mut u32 = use_count_by_path.entry(path.clone()).or_default();
            *use_count += 1;
            functions.push(match *use_count {
                1 => format_ident!("under_{path}"),
                count => format_ident!("under{count}_{path}"),
            });
        }
        Self { functions, results: BTreeMap::new() }
    }

    /// The name of the constant for `result`, which is recorded in `results`.
    pub fn refer_to_result(&mut self, result: MatchResult) -> Ident {
        self.results.entry(result).or_insert_with(|| format_result_name(result)).clone()
    }
}

/// Such as `ICANN_NORMAL_2`, or `PRIVATE_NORMAL_2_OVER_ICANN_NORMAL_1`.
fn format_result_name(result: MatchResult) -> Ident {
    let format_rule = |RuleMatch { label_count, kind, section }| match section {
        Some(section) => format!("{section}_{kind:?}_{label_count}"),
        None => format!("{kind:?}_{label_count}"),
    };
    let mut name = format_rule(result.all());
    if let Some(icann) = result.icann().filter(|&icann| icann != result.all()) {
        name = format!("{name}_over_{}", format_rule(icann));
    }
    if result.is_wildcard_parent() {
        let is_private = result.wildcard_section() == Some(Section::Private);
        name += if is_private { "_private_wildcard_parent" } else { "_wildcard_parent" };
    }
    if !result.has_known_tld() {
        name += "_unknown_tld";
    }
    format_ident!("{}", name.to_uppercase())
}
