//! Text that several list commands print.

use psl_core::{ListFile, RuleChange};

pub fn format_rule_count(list: &ListFile) -> String {
    let count = list.info().rules();
    format!("{count} rule{}", if count == 1 { "" } else { "s" })
}

/// Rules are printed in Punycode, so that none can be mistaken for a similar-looking one.
pub fn format_rule_change(change: &RuleChange) -> String {
    let (action, rule) = match change {
        RuleChange::Added(rule) => ("added", rule),
        RuleChange::Removed(rule) => ("removed", rule),
        RuleChange::Moved { rule, from, to } => return format!("moved\t{rule}\t{from} -> {to}\n"),
    };
    match rule.section() {
        Some(section) => format!("{action}\t{rule}\t{section}\n"),
        None => format!("{action}\t{rule}\n"),
    }
}
