//! A parsed list and its rules.

use alloc::vec::Vec;

use crate::info::ListInfo;
use crate::matcher::{NodeId, Trie};
use crate::rule::{RuleKind, Section};

/// A list file that has no errors.
#[derive(Debug)]
pub struct ParsedList<'a> {
    /// The rules, ready for matching.
    pub trie: Trie,
    /// The rule counts and the version.
    pub info: ListInfo,
    /// The distinct rules in file order.
    pub entries: Vec<RuleEntry<'a>>,
    /// The text that was parsed.
    pub file: &'a [u8],
}

/// A rule, and the line that defines it.
#[derive(Clone, Copy, Debug)]
pub struct RuleEntry<'a> {
    /// The rule as written, without white space or comment.
    pub text: &'a str,
    /// `None` in a list without sections.
    pub section: Option<Section>,
    /// The form of the rule.
    pub kind: RuleKind,
    /// The node of the rule's name in [`ParsedList::trie`].
    pub node: NodeId,
    pub(super) line_number: u32,
}
