//! libpsl's lookups, in terms of psl-core's.
//!
//! libpsl departs from the list's algorithm in two ways: the rule `*.name` also makes `name` a public
//! suffix, and a name may start with a dot.

use psl_core::{HostSplit, RuleKind, Section};

use crate::Context;

type Split<'a> = HostSplit<'a, [u8]>;

/// Selects the rules that can make a name a public suffix.
#[derive(Clone, Copy, Default)]
pub struct RuleFilter {
    /// The section that the rule must be in; `None` for any.
    pub section: Option<Section>,
    /// Whether to ignore the default rule `*`, which matches every name of one label.
    pub excludes_default_rule: bool,
}

impl Context {
    /// Whether `domain` is a public suffix under the rules that `filter` selects.
    #[inline]
    pub fn is_public_suffix(&self, domain: &[u8], filter: RuleFilter) -> bool {
        let name = domain.trim_prefix(b".");
        let Some(split) = self.split_host(name) else {
            return !filter.excludes_default_rule && is_single_label(name);
        };
        if !is_whole_name_suffix(split) {
            return false;
        }
        match filter.section {
            _ if !filter.excludes_default_rule && is_single_label(name) => true,
            Some(section) => self.is_suffix_in_section(name, split, section),
            None => split.is_wildcard_parent() || split.rule_kind() != RuleKind::Default,
        }
    }

    /// The offset of the public suffix in `domain`. If that is the whole name, it includes a leading
    /// dot.
    #[inline]
    pub fn find_suffix_offset(&self, domain: &[u8]) -> Option<usize> {
        let name = domain.trim_prefix(b".");
        match self.split_host(name) {
            Some(split) if is_whole_name_suffix(split) => Some(0),
            Some(split) => Some(domain.len() - name.len() + split.suffix_range().start),
            None => is_single_label(name).then_some(0),
        }
    }

    /// The offset of the registrable domain in `domain`; `None` if `domain` starts with a dot.
    #[inline]
    pub fn find_domain_offset(&self, domain: &[u8]) -> Option<usize> {
        if domain.starts_with(b".") {
            return None;
        }
        let split = self.split_host(domain).filter(|&split| !is_whole_name_suffix(split))?;
        Some(split.registrable_domain_range()?.start)
    }

    /// Whether `cookie_domain`, less its leading dots, equals `host` or is a parent of `host` that
    /// includes its registrable domain.
    #[inline]
    pub fn is_cookie_domain_acceptable(&self, host: &[u8], mut cookie_domain: &[u8]) -> bool {
        while let [b'.', rest @ ..] = cookie_domain {
            cookie_domain = rest;
        }
        match host.strip_suffix(cookie_domain) {
            Some([]) => true,
            Some(prefix @ [.., b'.']) => {
                self.find_suffix_offset(host).is_some_and(|offset| prefix.len() < offset)
            }
            _ => false,
        }
    }

    /// Whether the public suffix `name` is in `section`. The rules for the name itself take precedence
    /// over a wildcard that matches it.
    fn is_suffix_in_section(&self, name: &[u8], split: Split<'_>, section: Section) -> bool {
        if split.is_wildcard_parent() || split.rule_kind() != RuleKind::Wildcard {
            return has_own_rule_in_section(split, section);
        }
        let parent = name.splitn(2, |&byte| byte == b'.').nth(1);
        split.section() == Some(section)
            || parent
                .and_then(|parent| self.split_host(parent))
                .is_some_and(|parent| has_own_rule_in_section(parent, section))
    }
}

/// Whether the whole name is a public suffix, or the parent of a wildcard that no exception overrides.
#[inline]
fn is_whole_name_suffix(split: Split<'_>) -> bool {
    split.is_public_suffix()
        || split.is_wildcard_parent() && split.rule_kind() != RuleKind::Exception
}

/// Whether `section` has the rule `name` or `*.name`, where `name` is the whole name. libpsl merges the
/// two rules into one, which is in the sections of both.
fn has_own_rule_in_section(split: Split<'_>, section: Section) -> bool {
    let has_normal_rule = split.is_public_suffix() && split.rule_kind() == RuleKind::Normal;
    has_normal_rule && split.section() == Some(section) || split.wildcard_section() == Some(section)
}

/// Whether `name` has no dot but a trailing one. It may be empty or invalid.
fn is_single_label(name: &[u8]) -> bool {
    !name.trim_suffix(b".").contains(&b'.')
}
