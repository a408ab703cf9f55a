//! Plans the nested matches, which read one label each.
//!
//! They hold the rules of three or more labels, and the shorter ones that a key cannot decide.

use std::collections::HashMap;

use psl_rules::matcher::{
    MAX_EXACT_KEY_BYTES, MAX_SHORT_TLD_BYTES, MatchResult, NodeId, SuffixKey, Trie,
};

use crate::dispatch::{Dispatch, LabelArm};

/// What an arm evaluates to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum ArmTarget {
    Result(MatchResult),
    /// The only rule under the label is a wildcard, so the text of the next label is irrelevant.
    Wildcard {
        exact_match: MatchResult,
        descendant_match: MatchResult,
    },
    /// An index into [`NestedMatches::functions`].
    Call(usize),
}

/// The match on the label to the left of a node's name.
pub struct Function<'a> {
    /// The node that gives the function its name.
    pub node: NodeId,
    /// The result if no label is left; `None` if it equals `descendant_match`.
    pub exact_match: Option<MatchResult>,
    /// The result if no arm has the label.
    pub descendant_match: MatchResult,
    /// A Bloom filter over the labels of the arms, if it is worth testing before the jump.
    pub label_filter: Option<u64>,
    pub dispatch: Dispatch<'a, ArmTarget>,
}

pub struct NestedMatches<'a> {
    /// Callees precede their callers, so the root is last.
    pub functions: Vec<Function<'a>>,
    /// The index in `functions` for each node that has a function.
    pub function_index_by_node: HashMap<NodeId, usize>,
}

impl<'a> NestedMatches<'a> {
    pub fn new(trie: &'a Trie) -> Self {
        let mut arms_by_node: Vec<Vec<LabelArm<ArmTarget>>> = vec![Vec::new(); trie.nodes().len()];
        let mut functions = Vec::new();
        let mut function_index_by_node = HashMap::new();
        // Equal subtrees, such as the regions of a cloud provider, share one function.
        let mut function_index_by_body = HashMap::new();
        for node in trie.nodes().rev() {
            let mut arms = std::mem::take(&mut arms_by_node[node.index()]);
            arms.sort_unstable_by_key(|&(label, _)| label);
            let descendant_match = trie.descendant_match(node);
            let exact_match =
                Some(trie.exact_match(node)).filter(|&exact| exact != descendant_match);

            let is_leaf = arms.is_empty() && exact_match.is_none() && node != NodeId::ROOT;
            let mut target = ArmTarget::Result(descendant_match);
            // The two-label match needs a function to continue in.
            if let Some(exact_match) = exact_match
                && arms.is_empty()
                && trie.depth(node) != 2
            {
                target = ArmTarget::Wildcard { exact_match, descendant_match };
            } else if !is_leaf {
                let body = (exact_match, descendant_match, arms.clone());
                let index = *function_index_by_body.entry(body).or_insert(functions.len());
                if index == functions.len() {
                    let label_filter = build_label_filter(&arms);
                    let dispatch = Dispatch::choose(arms);
                    functions.push(Function {
                        node,
                        exact_match,
                        descendant_match,
                        label_filter,
                        dispatch,
                    });
                }
                function_index_by_node.insert(node, index);
                target = ArmTarget::Call(index);
            }

            let needs_arm = match trie.depth(node) {
                0 => false,
                1 => !is_leaf || exceeds_key(trie, node),
                2 => exceeds_key(trie, node),
                _ => true,
            };
            if needs_arm {
                arms_by_node[trie.parent(node).index()].push((trie.label(node), target));
            }
        }
        Self { functions, function_index_by_node }
    }
}

/// A label without an arm would jump to a random slot, which is always mispredicted. Fewer arms need
/// no jump, and more would fill the filter.
fn build_label_filter(arms: &[LabelArm<ArmTarget>]) -> Option<u64> {
    let masks =
        arms.iter().map(|&(label, _)| SuffixKey::new(label.as_bytes()).compute_bloom_mask());
    (4..=24).contains(&arms.len()).then(|| masks.fold(0, |filter, mask| filter | mask))
}

/// Whether the name of `node` is too long for a key to identify it.
pub fn exceeds_key(trie: &Trie, node: NodeId) -> bool {
    let limit = if trie.depth(node) == 1 { MAX_SHORT_TLD_BYTES } else { MAX_EXACT_KEY_BYTES };
    trie.format_name(node).len() > limit
}
