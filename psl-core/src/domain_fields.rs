//! A `Domain` as plain data.

use alloc::string::String;

use psl_rules::backend::LazyMatch;
use psl_rules::host::Name;
use psl_rules::matcher::{MatchResult, RuleMatch};
use psl_rules::{Error, ErrorKind, Section};

use crate::domain::Domain;

/// Everything that a [`Domain`] holds. Store these to get the same `Domain` back without its list.
///
/// ```
/// let fields = psl_core::parse("www.example.co.uk")?.to_fields();
/// assert_eq!(fields.rule.label_count, 2);
/// assert_eq!(psl_core::Domain::from_fields(&fields)?.suffix(), "co.uk");
/// # Ok::<(), psl_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DomainFields {
    /// The canonical name, and its trailing dot if the input had one.
    pub name: String,
    /// The prevailing rule among all rules.
    pub rule: RuleMatch,
    /// The prevailing rule among the ICANN rules, if the list has sections.
    pub icann_rule: Option<RuleMatch>,
    /// Whether some rule ends in the last label.
    pub has_known_tld: bool,
    /// Whether `*.name` is a rule.
    pub is_wildcard_parent: bool,
    /// The section of that rule, if the list has sections.
    pub wildcard_section: Option<Section>,
}

impl Domain<'_> {
    /// The fields from which [`from_fields`](Self::from_fields) rebuilds this value.
    pub fn to_fields(&self) -> DomainFields {
        let result = self.complete_match();
        DomainFields {
            name: [self.as_str(), if self.has_trailing_dot() { "." } else { "" }].concat(),
            rule: result.all(),
            icann_rule: result.icann(),
            has_known_tld: result.has_known_tld(),
            is_wildcard_parent: result.is_wildcard_parent(),
            wildcard_section: result.wildcard_section(),
        }
    }

    /// Rebuilds a value from the result of [`to_fields`](Self::to_fields). No list is consulted, so
    /// `fields` must come from a source that you trust.
    ///
    /// # Errors
    ///
    /// The name is not valid. The kind is `EmptyLabel` if a rule has no labels, or more than the name.
    pub fn from_fields(fields: &DomainFields) -> Result<Self, Error> {
        let name = Name::new(&fields.name)?.into_owned();
        let label_counts = 1..=name.as_str().split('.').count();
        let mut rules = fields.icann_rule.iter().chain([&fields.rule]);
        rules
            .all(|rule| label_counts.contains(&rule.label_count.into()))
            .ok_or(ErrorKind::EmptyLabel)?;
        let mut result = MatchResult::new(fields.rule, fields.icann_rule);
        if !fields.has_known_tld {
            result = result.with_unknown_tld();
        }
        if fields.is_wildcard_parent {
            result = result.with_wildcard_parent(fields.wildcard_section);
        }
        Ok(Self { name, result: LazyMatch::from_complete(result) })
    }
}
