//! A parsed list and its rules.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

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
    pub(super) entries: Vec<RuleEntry<'a>>,
    /// The text that was parsed, which the serializers read again for its comments.
    pub(super) file: &'a [u8],
}

/// The first occurrence of a rule in the file.
#[derive(Clone, Copy, Debug)]
pub(super) struct RuleEntry<'a> {
    /// The rule as written, without white space or comment.
    pub(super) text: &'a str,
    /// `None` in a list without sections.
    pub(super) section: Option<Section>,
    pub(super) kind: RuleKind,
    /// The node of the rule's name in [`ParsedList::trie`].
    pub(super) node: NodeId,
    pub(super) line_number: u32,
}

impl ParsedList<'_> {
    /// Returns the distinct rules in file order.
    pub fn iter_rules(&self) -> impl ExactSizeIterator<Item = ListedRule> {
        self.entries.iter().map(|entry| ListedRule {
            kind: entry.kind,
            name: self.trie.format_name(entry.node),
            section: entry.section,
        })
    }
}

/// A rule of a list file. It prints in lower case and Punycode, so equal rules print alike.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ListedRule {
    pub(super) kind: RuleKind,
    pub(super) name: String,
    pub(super) section: Option<Section>,
}

impl ListedRule {
    /// The form of the rule, which is never [`RuleKind::Default`].
    pub fn kind(&self) -> RuleKind {
        self.kind
    }

    /// The canonical name after the [prefix](RuleKind::prefix): `ck` for `*.ck`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The section of the rule; `None` in a list without sections.
    pub fn section(&self) -> Option<Section> {
        self.section
    }
}

impl fmt::Display for ListedRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.kind.prefix(), self.name)
    }
}
