//! Matching by a trie in memory.

use alloc::vec::Vec;

use super::interface::Backend;
use crate::hash::HASH_MULTIPLIER;
use crate::host::AsciiName;
use crate::info::ListInfo;
use crate::matcher::{MatchResult, Prefilter, SuffixKey, Trie};

/// The rules of a list that was parsed at run time.
pub struct TrieBackend {
    trie: Trie,
    prefilter: Prefilter<Vec<u64>>,
    info: ListInfo,
}

impl TrieBackend {
    /// Builds the prefilter for `trie`.
    pub fn new(trie: Trie, info: ListInfo) -> Self {
        Self { prefilter: Prefilter::new(&trie, HASH_MULTIPLIER), trie, info }
    }

    #[inline(never)]
    fn traverse(&self, name: AsciiName<'_>, max_depth: u8) -> MatchResult {
        self.trie.match_labels(name, max_depth)
    }
}

impl Backend for TrieBackend {
    fn match_name(&self, name: AsciiName<'_>) -> MatchResult {
        let key = SuffixKey::from_two_labels(name);
        let max_depth = if self.prefilter.probe(key).is_positive { u8::MAX } else { 1 };
        self.traverse(name, max_depth)
    }

    fn match_multi_label_rule(&self, name: AsciiName<'_>, key: SuffixKey) -> MatchResult {
        if self.prefilter.probe(key).is_positive {
            self.traverse(name, u8::MAX)
        } else {
            MatchResult::UNDECIDED
        }
    }

    fn info(&self) -> &ListInfo {
        &self.info
    }
}
