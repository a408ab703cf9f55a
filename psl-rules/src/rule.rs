//! The section and the kind of a rule.

use core::fmt;

/// The section of the list that contains a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Section {
    /// Suffixes that registries sell names under, such as `co.uk`.
    Icann,
    /// Suffixes under which an owner gives names to third parties, such as `github.io`.
    Private,
}

impl Section {
    /// `icann` or `private`.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Icann => "icann",
            Self::Private => "private",
        }
    }
}

impl fmt::Display for Section {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// The form of a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RuleKind {
    /// `*`: no rule matched, so the last label is the suffix.
    Default,
    /// A rule such as `co.uk`.
    Normal,
    /// A rule such as `*.ck`.
    Wildcard,
    /// A rule such as `!www.ck`.
    Exception,
}

impl RuleKind {
    /// The text before the name in a rule of this kind: `*.` for a wildcard, `!` for an exception,
    /// nothing for a normal rule, and `*` for the default rule, which has no name.
    pub const fn prefix(self) -> &'static str {
        match self {
            Self::Default => "*",
            Self::Normal => "",
            Self::Wildcard => "*.",
            Self::Exception => "!",
        }
    }
}
