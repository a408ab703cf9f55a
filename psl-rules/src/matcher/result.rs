//! What a list says about a name.

use crate::rule::{RuleKind, Section};

/// A prevailing rule, without its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleMatch {
    /// The number of labels in the public suffix, 1 to 127.
    pub label_count: u8,
    /// The kind of the rule.
    pub kind: RuleKind,
    /// `None` for the default rule, and in a list without sections.
    pub section: Option<Section>,
}

impl RuleMatch {
    /// The rule that applies when no other matches.
    pub const DEFAULT: Self = Self::new(1, RuleKind::Default, None);

    /// Creates a value from its fields.
    pub const fn new(label_count: u8, kind: RuleKind, section: Option<Section>) -> Self {
        Self { label_count, kind, section }
    }

    /// Packs the fields into 12 bits: `label_count - 1` in 8, `kind` in 2 and `section` in 2.
    /// [`DEFAULT`](Self::DEFAULT) packs to zero.
    const fn pack(self) -> u32 {
        let section = match self.section {
            None => 0,
            Some(Section::Icann) => 1,
            Some(Section::Private) => 2,
        };
        (self.label_count - 1) as u32 | (self.kind as u32) << 8 | section << 10
    }

    #[inline(always)]
    const fn unpack(bits: u32) -> Self {
        let kind = match bits >> 8 & 3 {
            0 => RuleKind::Default,
            1 => RuleKind::Normal,
            2 => RuleKind::Wildcard,
            _ => RuleKind::Exception,
        };
        let section = match bits >> 10 & 3 {
            0 => None,
            1 => Some(Section::Icann),
            _ => Some(Section::Private),
        };
        Self::new(bits as u8 + 1, kind, section)
    }
}

/// The result of matching a name. It is one integer, so a match arm returns it in a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct MatchResult(pub(super) u32);

impl MatchResult {
    const ICANN_SHIFT: u32 = 12;
    const HAS_SECTIONS: u32 = 1 << 24;
    const KNOWN_TLD: u32 = 1 << 25;
    const WILDCARD_PARENT: u32 = 1 << 26;
    const INNER_NODE: u32 = 1 << 27;
    const ICANN_WILDCARD_PARENT: u32 = 1 << 28;
    /// The bits of the prevailing rule among all rules.
    const RULE_BITS: u32 = (1 << Self::ICANN_SHIFT) - 1;

    /// The result when no rule of two or more labels applies and the last label was not matched.
    /// Its suffix has one label.
    pub const UNDECIDED: Self = Self(0);

    /// The result for a name with a known top-level domain, from the prevailing rule among `all`
    /// rules and, if the list has sections, among the `icann` rules.
    pub const fn new(all: RuleMatch, icann: Option<RuleMatch>) -> Self {
        let icann_bits = match icann {
            Some(icann) => icann.pack() << Self::ICANN_SHIFT | Self::HAS_SECTIONS,
            None => 0,
        };
        Self(all.pack() | icann_bits | Self::KNOWN_TLD)
    }

    /// The same result, for a name whose last label ends no rule.
    pub const fn with_unknown_tld(self) -> Self {
        Self(self.0 & !Self::KNOWN_TLD)
    }

    /// The same result, for a `name` for which `*.name` is a rule of `section`.
    pub const fn with_wildcard_parent(self, section: Option<Section>) -> Self {
        let is_icann = matches!(section, Some(Section::Icann));
        Self(self.0 | Self::WILDCARD_PARENT | (is_icann as u32 * Self::ICANN_WILDCARD_PARENT))
    }

    #[inline(always)]
    pub(super) fn with_inner_node(self, is_inner_node: bool) -> Self {
        Self(self.0 | (u32::from(is_inner_node) * Self::INNER_NODE))
    }

    /// The prevailing rule among all rules.
    #[inline(always)]
    pub const fn all(self) -> RuleMatch {
        RuleMatch::unpack(self.0)
    }

    /// The prevailing rule among the ICANN rules, if the list has sections.
    #[inline(always)]
    pub const fn icann(self) -> Option<RuleMatch> {
        if self.0 & Self::HAS_SECTIONS == 0 {
            return None;
        }
        Some(RuleMatch::unpack(self.0 >> Self::ICANN_SHIFT))
    }

    /// Whether some rule ends in the name's last label.
    #[inline(always)]
    pub const fn has_known_tld(self) -> bool {
        self.0 & Self::KNOWN_TLD != 0
    }

    /// Whether `*.name` is a rule.
    #[inline(always)]
    pub const fn is_wildcard_parent(self) -> bool {
        self.0 & Self::WILDCARD_PARENT != 0
    }

    /// The section of the rule `*.name`, if there is such a rule and the list has sections.
    #[inline(always)]
    pub const fn wildcard_section(self) -> Option<Section> {
        if !self.is_wildcard_parent() || self.icann().is_none() {
            None
        } else if self.0 & Self::ICANN_WILDCARD_PARENT != 0 {
            Some(Section::Icann)
        } else {
            Some(Section::Private)
        }
    }

    /// The result as if the list had only its ICANN rules; `None` if it has no sections.
    #[inline(always)]
    pub fn to_icann_only(self) -> Option<Self> {
        let is_private_wildcard = self.0 & Self::ICANN_WILDCARD_PARENT == 0;
        let cleared = Self::RULE_BITS | (u32::from(is_private_wildcard) * Self::WILDCARD_PARENT);
        let rule_bits = self.0 >> Self::ICANN_SHIFT & Self::RULE_BITS;
        self.icann().map(|_| Self(self.0 & !cleared | rule_bits))
    }

    /// Whether a longer rule may end in the whole name. It is meaningful only for a name of two or
    /// more labels, and it can be true where there is no such rule.
    #[inline(always)]
    pub const fn is_inner_node(self) -> bool {
        self.0 & Self::INNER_NODE != 0
    }

    /// Combines this result of a base list with the result of `additional` rules for the same name.
    ///
    /// The longer suffix wins, and on a tie the base's rule, unless that is the default rule. Where
    /// the base has sections, an additional rule is private unless its own list has it as ICANN.
    #[inline(always)]
    pub fn merge_layer(self, additional: Self) -> Self {
        if additional.has_known_tld() { self.merge_rules(additional) } else { self }
    }

    #[inline]
    fn merge_rules(self, additional: Self) -> Self {
        let rank = |rule: RuleMatch| (rule.label_count, rule.kind != RuleKind::Default);
        let choose = |base, other| if rank(other) > rank(base) { other } else { base };
        let section = self.icann().map(|_| additional.all().section.unwrap_or(Section::Private));
        let all = choose(self.all(), RuleMatch { section, ..additional.all() });
        let icann = self.icann().map(|base| choose(base, additional.icann().unwrap_or(base)));
        let flags = Self::WILDCARD_PARENT | Self::ICANN_WILDCARD_PARENT | Self::INNER_NODE;
        Self(Self::new(all, icann).0 | (self.0 | additional.0) & flags)
    }
}
