//! The rules as a tree of labels, with the result at every node computed in advance.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use super::cursor::LabelCursor;
use super::key::{MAX_EXACT_KEY_BYTES, SuffixKey};
use super::label::Label;
use super::result::{MatchResult, RuleMatch};
use crate::hash::{HASH_MULTIPLIER, folded_multiply};
use crate::host::AsciiName;
use crate::rule::{RuleKind, Section};

/// A node of a [`Trie`]: a name that some rule ends in. A parent sorts before its children.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(u32);

impl NodeId {
    /// The parent of the top-level domains.
    pub const ROOT: Self = Self(0);

    /// The node's index in [`Trie::nodes`].
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Debug)]
struct Node {
    parent: NodeId,
    /// `label_start` and `label_length` locate the node's label in [`Trie::labels`].
    label_start: u32,
    label_length: u8,
    /// The number of labels in the node's name.
    depth: u8,
    /// The sections of the rules `name`, `*.name` and `!name`, where they exist.
    rule_sections: [Option<Section>; 3],
    exact_match: MatchResult,
    descendant_match: MatchResult,
}

/// The rules of a list, as a tree of labels from right to left.
#[derive(Debug)]
pub struct Trie {
    nodes: Vec<Node>,
    labels: String,
    /// A hash table from a parent and a label to the child, with linear probing. It is at most half
    /// full, its length is a power of two, and [`NodeId::ROOT`] marks a free slot.
    edges: Vec<NodeId>,
    /// The seeds of the hash in `edges`.
    seeds: [u64; 2],
}

impl Trie {
    pub(crate) fn new() -> Self {
        let edges = vec![NodeId::ROOT; 64];
        let seeds = generate_seeds(&edges);
        let mut trie = Self { nodes: Vec::new(), labels: String::new(), edges, seeds };
        trie.push_node(NodeId::ROOT, "", 0);
        trie
    }

    /// Every node, parents first.
    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = NodeId> + ExactSizeIterator + use<> {
        (0..self.nodes.len() as u32).map(NodeId)
    }

    /// The nodes whose names have `depth` labels.
    pub fn nodes_at_depth(&self, depth: u8) -> impl Iterator<Item = NodeId> {
        self.nodes().filter(move |&node| self.depth(node) == depth)
    }

    /// The number of labels in the name of `node`.
    pub fn depth(&self, node: NodeId) -> u8 {
        self.nodes[node.index()].depth
    }

    /// The node with one label fewer.
    pub fn parent(&self, node: NodeId) -> NodeId {
        self.nodes[node.index()].parent
    }

    /// The leftmost label of the name of `node`.
    pub fn label(&self, node: NodeId) -> &str {
        let node = &self.nodes[node.index()];
        &self.labels[node.label_start as usize..][..node.label_length.into()]
    }

    /// The labels of the name of `node`, left to right.
    pub fn path(&self, node: NodeId) -> impl Iterator<Item = &str> {
        let ancestors = core::iter::successors(Some(node), |&node| Some(self.parent(node)));
        ancestors.take_while(|&node| node != NodeId::ROOT).map(|node| self.label(node))
    }

    /// The canonical name of `node`.
    pub fn format_name(&self, node: NodeId) -> String {
        let mut name = String::with_capacity(32);
        for label in self.path(node) {
            name.push_str(label);
            name.push('.');
        }
        name.pop();
        name
    }

    /// The result for the name of `node`.
    pub fn exact_match(&self, node: NodeId) -> MatchResult {
        self.nodes[node.index()].exact_match
    }

    /// The result for a longer name whose next label is not a child of `node`.
    pub fn descendant_match(&self, node: NodeId) -> MatchResult {
        self.nodes[node.index()].descendant_match
    }

    /// Follows the labels of `name` from the root for at most `max_depth` labels.
    #[inline]
    pub(crate) fn match_labels(&self, name: AsciiName<'_>, max_depth: u8) -> MatchResult {
        let mut cursor = LabelCursor::new(name);
        let mut node = NodeId::ROOT;
        for _ in 0..max_depth {
            let (key, label) = cursor.pop();
            if label.is_none() {
                return self.exact_match(node).with_inner_node(true);
            }
            match self.edges[self.find_slot(node, (key, label))] {
                NodeId::ROOT => break,
                child => node = child,
            }
        }
        self.descendant_match(node)
    }

    /// Returns the node for the canonical `name`, and adds it if it is new.
    pub(crate) fn insert(&mut self, name: &str) -> NodeId {
        let mut node = NodeId::ROOT;
        for label in name.rsplit('.') {
            if self.nodes.len() * 2 > self.edges.len() {
                self.grow_edges();
            }
            let slot_index = self.find_slot(node, Label::with_key(label));
            if self.edges[slot_index] == NodeId::ROOT {
                self.edges[slot_index] = self.push_node(node, label, self.depth(node) + 1);
            }
            node = self.edges[slot_index];
        }
        node
    }

    /// The section of the rule of this `kind` at `node`; `None` if there is no such rule.
    pub(crate) fn rule_section_mut(
        &mut self,
        node: NodeId,
        kind: RuleKind,
    ) -> &mut Option<Section> {
        let [normal, wildcard, exception] = &mut self.nodes[node.index()].rule_sections;
        match kind {
            RuleKind::Normal | RuleKind::Default => normal,
            RuleKind::Wildcard => wildcard,
            RuleKind::Exception => exception,
        }
    }

    /// Computes each node's results from its parent's, after all rules are inserted.
    ///
    /// <https://github.com/publicsuffix/list/wiki/Format#algorithm>
    pub(crate) fn precompute_matches(&mut self, has_sections: bool) {
        let icann_default = has_sections.then_some(RuleMatch::DEFAULT);
        let unknown_tld = MatchResult::new(RuleMatch::DEFAULT, icann_default).with_unknown_tld();
        self.nodes[0].exact_match = unknown_tld;
        self.nodes[0].descendant_match = unknown_tld;

        let apply_rule = |result: MatchResult, label_count, kind, section: Option<Section>| {
            let rule = RuleMatch::new(label_count, kind, section.filter(|_| has_sections));
            let choose_prevailing = |shorter: RuleMatch, applies: bool| {
                let is_overridden =
                    shorter.kind == RuleKind::Exception && kind != RuleKind::Exception;
                if applies && !is_overridden { rule } else { shorter }
            };
            let is_icann = section == Some(Section::Icann);
            MatchResult::new(
                choose_prevailing(result.all(), section.is_some()),
                result.icann().map(|shorter| choose_prevailing(shorter, is_icann)),
            )
        };
        for index in 1..self.nodes.len() {
            let inherited = self.descendant_match(self.nodes[index].parent);
            let node = &mut self.nodes[index];
            let [normal, wildcard, exception] = node.rule_sections;
            let exact = apply_rule(inherited, node.depth, RuleKind::Normal, normal);
            let exact = apply_rule(exact, node.depth - 1, RuleKind::Exception, exception);
            node.descendant_match = apply_rule(exact, node.depth + 1, RuleKind::Wildcard, wildcard);
            node.exact_match = match wildcard {
                Some(section) => exact.with_wildcard_parent(has_sections.then_some(section)),
                None => exact,
            };
        }
    }

    fn push_node(&mut self, parent: NodeId, label: &str, depth: u8) -> NodeId {
        self.nodes.push(Node {
            parent,
            label_start: self.labels.len() as u32,
            label_length: label.len() as u8,
            depth,
            rule_sections: [None; 3],
            exact_match: MatchResult::UNDECIDED,
            descendant_match: MatchResult::UNDECIDED,
        });
        self.labels.push_str(label);
        NodeId(self.nodes.len() as u32 - 1)
    }

    /// The index in `edges` of the child of `parent` with this `label`, or of the free slot for it.
    #[inline(always)]
    fn find_slot(&self, parent: NodeId, (key, label): (SuffixKey, Label<'_>)) -> usize {
        let mask = self.edges.len() - 1;
        // The salts of two parents differ unpredictably, so that no label can cancel the difference.
        let salt = self.seeds[1].wrapping_mul(u64::from(parent.0) + 1);
        let hash = label.hash(key, self.seeds[0], salt);
        let mut slot_index = (hash.wrapping_mul(HASH_MULTIPLIER) >> 32) as usize & mask;
        loop {
            let node = self.edges[slot_index];
            if node == NodeId::ROOT
                || self.parent(node) == parent && self.has_label(node, key, label)
            {
                return slot_index;
            }
            slot_index = (slot_index + 1) & mask;
        }
    }

    /// Whether the leftmost label of `node` is `label`, whose key is `key`.
    #[inline(always)]
    fn has_label(&self, node: NodeId, key: SuffixKey, label: Label<'_>) -> bool {
        let Node { label_start, label_length, .. } = self.nodes[node.index()];
        let length = usize::from(label_length);
        key == SuffixKey::from_label(self.labels.as_bytes(), label_start as usize + length, length)
            && (length <= MAX_EXACT_KEY_BYTES || label.equals(self.label(node).as_bytes()))
    }

    fn grow_edges(&mut self) {
        self.edges = vec![NodeId::ROOT; self.edges.len() * 4];
        for node in self.nodes().skip(1) {
            let slot_index = self.find_slot(self.parent(node), Label::with_key(self.label(node)));
            self.edges[slot_index] = node;
        }
    }
}

/// Seeds that the author of a list cannot predict, so that no list can be written to collide.
///
/// `core` has no random source. Address space layout randomization supplies the entropy, through the
/// addresses of a heap allocation, a local variable and a function. On wasm, which lacks it, the seeds
/// are predictable.
fn generate_seeds(allocation: &[NodeId]) -> [u64; 2] {
    let heap_address = allocation.as_ptr().addr();
    let stack_address = (&raw const heap_address).addr();
    let code_address = (generate_seeds as *const ()).addr();
    let mut seed = HASH_MULTIPLIER;
    for address in [heap_address, stack_address, code_address] {
        seed = folded_multiply(seed ^ address as u64, HASH_MULTIPLIER);
    }
    [seed, folded_multiply(seed, HASH_MULTIPLIER)]
}
