//! The difference between two sets of rules.

use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use psl_rules::Section;

use super::rule::ListedRule;

/// A difference between two lists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RuleChange {
    /// Only the new list has the rule.
    Added(ListedRule),
    /// Both lists have the rule, in different sections.
    Moved {
        /// The rule as the new list has it.
        rule: ListedRule,
        /// Its section in the old list.
        from: Section,
        /// Its section in the new list.
        to: Section,
    },
    /// Only the old list has the rule.
    Removed(ListedRule),
}

/// Returns the added, then the moved, then the removed rules, each group sorted by its text.
pub(super) fn diff_rules(
    old_rules: impl Iterator<Item = ListedRule>,
    new_rules: impl Iterator<Item = ListedRule>,
) -> Vec<RuleChange> {
    let mut old_rules = index_by_text(old_rules);
    let (mut changes, mut moves) = (Vec::new(), Vec::new());
    for (text, rule) in index_by_text(new_rules) {
        let Some(old_rule) = old_rules.remove(&text) else {
            changes.push(RuleChange::Added(rule));
            continue;
        };
        if let (Some(from), Some(to)) = (old_rule.section, rule.section)
            && from != to
        {
            moves.push(RuleChange::Moved { rule, from, to });
        }
    }
    changes.append(&mut moves);
    changes.extend(old_rules.into_values().map(RuleChange::Removed));
    changes
}

fn index_by_text(rules: impl Iterator<Item = ListedRule>) -> BTreeMap<String, ListedRule> {
    rules.map(|rule| (rule.to_string(), rule)).collect()
}
