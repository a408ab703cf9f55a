//! The rule that decided a name's suffix.

use core::fmt;

use psl_rules::host::LabelRanges;
use psl_rules::matcher::RuleMatch;
use psl_rules::{RuleKind, Section};

/// The prevailing rule. It prints as the list writes it, but in Punycode.
///
/// ```
/// use psl_core::{RuleKind, Section};
///
/// let domain = psl_core::parse("a.b.ck")?;
/// let rule = domain.rule();
/// assert_eq!(rule.to_string(), "*.ck");
/// assert_eq!((rule.kind(), rule.section()), (RuleKind::Wildcard, Some(Section::Icann)));
/// # Ok::<(), psl_core::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Rule<'a> {
    /// The host that the rule matched. Few callers need the rule's text, so it is sliced on demand.
    pub(crate) host: &'a str,
    pub(crate) rule: RuleMatch,
}

impl<'a> Rule<'a> {
    /// The form of the rule.
    #[inline]
    pub fn kind(&self) -> RuleKind {
        self.rule.kind
    }

    /// The rule's section; `None` for the default rule, and in a list without sections.
    #[inline]
    pub fn section(&self) -> Option<Section> {
        self.rule.section
    }

    /// The rule without its [prefix](RuleKind::prefix): `ck` for `*.ck`. It is empty for the default
    /// rule.
    pub fn name(&self) -> &'a str {
        let suffix_label_count = usize::from(self.rule.label_count);
        let label_count = match self.kind() {
            RuleKind::Default => return "",
            RuleKind::Wildcard => suffix_label_count - 1,
            RuleKind::Normal => suffix_label_count,
            RuleKind::Exception => suffix_label_count + 1,
        };
        let first_label = LabelRanges::new(self.host.as_bytes()).take(label_count).last();
        &self.host[first_label.map_or(0, |label| label.start)..]
    }
}

impl PartialEq for Rule<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.rule == other.rule && self.name() == other.name()
    }
}

impl Eq for Rule<'_> {}

impl fmt::Display for Rule<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind().prefix())?;
        f.write_str(self.name())
    }
}

impl fmt::Debug for Rule<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rule").field(&format_args!("{self}")).field(&self.section()).finish()
    }
}
