//! Text that several list commands print.

use psl_core::ListFile;

pub fn format_rule_count(list: &ListFile) -> String {
    let count = list.info().rules();
    format!("{count} rule{}", if count == 1 { "" } else { "s" })
}
