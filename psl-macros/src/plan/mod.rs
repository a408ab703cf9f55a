//! Decides the functions, arms, hashes and filters of an expansion. The emitter only prints them.

mod keyed;
mod nested;

use psl_rules::matcher::{MatchResult, NodeId, Prefilter, Trie};

pub use self::keyed::{KeyedArm, KeyedMatch, KeyedTarget};
use self::nested::NestedMatches;
pub use self::nested::{ArmTarget, Function};

pub struct Plan<'a> {
    pub tld_match: KeyedMatch,
    pub two_label_match: KeyedMatch,
    /// The nested matches. Callees precede their callers, so the root is last.
    pub functions: Vec<Function<'a>>,
    pub prefilter: Prefilter<Vec<u64>>,
    /// The result for a name whose last label ends no rule.
    pub unknown_tld: MatchResult,
}

impl<'a> Plan<'a> {
    pub fn new(trie: &'a Trie) -> Self {
        let nested = NestedMatches::new(trie);
        let two_label_match = KeyedMatch::for_two_labels(trie, &nested);
        Self {
            prefilter: Prefilter::new(trie, two_label_match.hash.seed),
            tld_match: KeyedMatch::for_tlds(trie),
            two_label_match,
            functions: nested.functions,
            unknown_tld: trie.descendant_match(NodeId::ROOT),
        }
    }
}
