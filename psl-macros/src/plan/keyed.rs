//! Plans the matches on the last label and on the last two labels, whose arms are constants.

use std::collections::{BTreeMap, HashMap};

use psl_rules::matcher::{ChildFilter, MatchResult, NodeId, SuffixKey, Trie};

use super::nested::{NestedMatches, exceeds_key};
use crate::perfect_hash::{KeyHasher, PerfectHash};

/// Compile time grows with the square of the size of a match, so one with more slots is split.
const MAX_SLOTS_PER_MATCH: u32 = 16_384;
const SLOTS_PER_PART: u32 = 2048;

/// The variants correspond to the constructors of `TldArm` and `Arm` in `psl_rules`.
#[derive(Clone, Copy)]
pub enum KeyedTarget {
    Tld(MatchResult),
    Leaf(MatchResult),
    Parent { result: MatchResult, children: ChildFilter, function_index: usize },
    Long,
}

pub struct KeyedArm {
    pub slot: u32,
    pub suffix: String,
    pub target: KeyedTarget,
}

pub struct KeyedMatch {
    pub hash: PerfectHash,
    /// The arms, sorted by their labels from right to left.
    pub arms: Vec<KeyedArm>,
    /// If the match is split into functions, the number of consecutive slots in each.
    pub part_size: Option<u32>,
}

impl KeyedMatch {
    /// The match on a short last label. A wildcard under it is left to the other match.
    pub fn for_tlds(trie: &Trie) -> Self {
        let nodes = trie.nodes_at_depth(1).filter(|&node| !exceeds_key(trie, node));
        Self::new(trie, nodes, SuffixKey::hash_short_tld, |node| {
            KeyedTarget::Tld(trie.exact_match(node))
        })
    }

    /// The match on the last two labels.
    pub fn for_two_labels(trie: &Trie, nested: &NestedMatches) -> Self {
        let mut filter_by_node = HashMap::new();
        for child in trie.nodes_at_depth(3) {
            let filter = filter_by_node.entry(trie.parent(child)).or_insert(ChildFilter::EMPTY);
            filter.insert(&trie.format_name(child));
        }
        Self::new(trie, trie.nodes_at_depth(2), SuffixKey::hash, |node| {
            let result = trie.descendant_match(node);
            let Some(&function_index) = nested.function_index_by_node.get(&node) else {
                return KeyedTarget::Leaf(result);
            };
            // Under a wildcard, `result` applies to every label that is not a child.
            let children = filter_by_node.get(&node).copied().unwrap_or(ChildFilter::MINIMAL);
            KeyedTarget::Parent { result, children, function_index }
        })
    }

    fn new(
        trie: &Trie,
        nodes: impl Iterator<Item = NodeId>,
        hasher: KeyHasher,
        choose_target: impl Fn(NodeId) -> KeyedTarget,
    ) -> Self {
        // Long suffixes can share a key. One arm then serves them all.
        let mut node_by_key = BTreeMap::new();
        for node in nodes {
            node_by_key.entry(SuffixKey::new(trie.format_name(node).as_bytes())).or_insert(node);
        }
        let hash = PerfectHash::new(&Vec::from_iter(node_by_key.keys().copied()), hasher);
        let mut arms = Vec::new();
        for (key, node) in node_by_key {
            let target =
                if exceeds_key(trie, node) { KeyedTarget::Long } else { choose_target(node) };
            arms.push(KeyedArm {
                slot: hash.find_slot(key),
                suffix: trie.format_name(node),
                target,
            });
        }
        arms.sort_by(|a, b| a.suffix.rsplit('.').cmp(b.suffix.rsplit('.')));
        let part_size = (hash.slot_count > MAX_SLOTS_PER_MATCH).then_some(SLOTS_PER_PART);
        Self { hash, arms, part_size }
    }
}
