//! The rules and comments that a user added outside the section markers of a copy of the list.
//!
//! These functions read the lines again, because the parser keeps only the first occurrence of a
//! rule, and a rule may occur both inside and outside the markers.

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use psl_rules::list::{Line, LineKind};

use super::ListFile;
use super::diff::{RuleChange, diff_rules};
use super::rule::parse_line_rules;

impl<'a> ListFile<'a> {
    /// Like [`diff`](Self::diff), but as if this list had no [custom rules](#custom-rules).
    pub fn diff_without_custom_rules(&self, new: &ListFile<'_>) -> Vec<RuleChange> {
        let upstream_lines = self.read_lines().filter(|line| !self.is_custom_rule_line(line));
        diff_rules(upstream_lines.flat_map(parse_line_rules).map(|(_, rule)| rule), new.rules())
    }

    /// Whether the file has [custom rules](#custom-rules).
    pub fn has_custom_rules(&self) -> bool {
        self.read_lines().any(|line| self.is_custom_rule_line(&line))
    }

    /// Whether the file has a comment outside its markers that did not come from `source`.
    ///
    /// A `source` in rules-only form has no header to compare with, so the comments above this file's
    /// `VERSION` then count as upstream's.
    pub fn has_custom_comments(&self, source: &ListFile<'_>) -> bool {
        let version_line = self.read_lines().find(|line| matches!(line.kind, LineKind::Version(_)));
        let licence_end =
            version_line.filter(|_| source.is_rules_only()).map_or(0, |line| line.number);
        self.read_custom_lines(source).any(|line| match line.kind {
            LineKind::Blank => false,
            LineKind::Rules { trailing_text, .. } => !trailing_text.is_empty(),
            _ => line.number > licence_end,
        })
    }

    /// Returns `source` in [vendored form](Self::to_vendored), followed by the comments that this file
    /// has outside its markers, and its [custom rules](#custom-rules) that `source` lacks. It is
    /// `None` if `source` has no sections.
    ///
    /// Parse the result before you use it: a custom exception may have lost its wildcard rule.
    pub fn merge_into(&self, source: &ListFile<'_>) -> Option<String> {
        let mut merged = source.to_vendored()?;
        let own_rules = self.rules().filter(|_| self.has_sections());
        let mut kept_rules: BTreeSet<String> = own_rules.map(|rule| rule.to_string()).collect();
        for rule in source.rules() {
            kept_rules.remove(&rule.to_string());
        }
        let lines =
            self.read_custom_lines(source).filter_map(|line| retain_rules(line, &kept_rules));
        let mut lines: Vec<String> = lines.collect();
        lines.dedup_by(|line, previous_line| line.is_empty() && previous_line.is_empty());
        let custom_text = lines.join("\n");
        if !custom_text.trim().is_empty() {
            merged.extend(["\n", custom_text.trim(), "\n"]);
        }
        Some(merged)
    }

    /// Returns the lines outside the markers, except the header lines that an update replaces: the
    /// version, the commit, and the comments that `source` has too.
    fn read_custom_lines<'s>(&'s self, source: &'s ListFile<'_>) -> impl Iterator<Item = Line<'a>> {
        // The whole of a file without markers is its header.
        let source_comments: BTreeSet<&str> = source
            .read_lines()
            .take_while(|line| line.marker_count == 0 || !self.has_sections())
            .filter(|line| matches!(line.kind, LineKind::Comment))
            .map(|line| line.text)
            .collect();
        let info = self.info();
        self.read_lines().filter(move |line| {
            let is_upstream = match line.kind {
                LineKind::Marker(_) => return false,
                LineKind::Version(version) => info.version() == Some(version),
                LineKind::Commit(commit) => info.commit() == Some(commit),
                _ => source_comments.contains(line.text),
            };
            line.section().is_none() && !(is_upstream && line.marker_count == 0)
        })
    }

    fn is_custom_rule_line(&self, line: &Line<'_>) -> bool {
        self.has_sections()
            && line.section().is_none()
            && matches!(line.kind, LineKind::Rules { .. })
    }
}

/// Returns `line` with only its rules that are in `kept_rules`. A line that has none left is `None`,
/// or is commented out if it has other text.
fn retain_rules(line: Line<'_>, kept_rules: &BTreeSet<String>) -> Option<String> {
    let LineKind::Rules { trailing_text, .. } = line.kind else { return Some(line.text.into()) };
    let (kept, removed): (Vec<_>, Vec<_>) =
        parse_line_rules(line).partition(|(_, rule)| kept_rules.contains(&rule.to_string()));
    if removed.is_empty() {
        Some(line.text.into())
    } else if kept.is_empty() {
        (!trailing_text.is_empty()).then(|| format!("// {}", line.text))
    } else {
        let rules: String = kept.iter().flat_map(|&(text, _)| [text, " "]).collect();
        Some((rules + trailing_text).trim_end().into())
    }
}
