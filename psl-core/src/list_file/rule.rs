//! A rule of a list file.

use alloc::string::String;
use core::fmt;

use psl_rules::list::{Line, LineKind, canonicalize_rule, split_words};
use psl_rules::{RuleKind, Section};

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

/// Returns each rule of `line`, as written and as parsed. Its section is the one that encloses `line`.
pub(super) fn parse_line_rules(line: Line<'_>) -> impl Iterator<Item = (&str, ListedRule)> {
    let rules = if let LineKind::Rules { rules, .. } = line.kind { rules } else { "" };
    split_words(rules).filter_map(move |text| {
        let (kind, name) = canonicalize_rule(text)?;
        Some((text, ListedRule { kind, name, section: line.section() }))
    })
}
