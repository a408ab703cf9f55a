//! The fields of a `Domain` as built-in Python types. Later releases must still read this format.

use psl_analytics::HostFields;
use psl_core::{DomainFields, RuleKind, RuleMatch, Section};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

/// The label count of the suffix, the prefix of the rule, and its section.
type RuleState = (u8, String, Option<String>);

/// The fields of [`DomainFields`], and then `icann_only` and `unicode`.
pub type State = (String, RuleState, Option<RuleState>, bool, bool, Option<String>, bool, bool);

pub fn encode_fields(HostFields { domain, icann_only, unicode }: HostFields) -> State {
    let encode_section = |section: Option<Section>| section.map(|section| section.as_str().into());
    let encode_rule = |rule: RuleMatch| {
        (rule.label_count, rule.kind.prefix().into(), encode_section(rule.section))
    };
    (
        domain.name,
        encode_rule(domain.rule),
        domain.icann_rule.map(encode_rule),
        domain.has_known_tld,
        domain.is_wildcard_parent,
        encode_section(domain.wildcard_section),
        icann_only,
        unicode,
    )
}

pub fn decode_fields(state: State) -> PyResult<HostFields> {
    let (name, rule, icann_rule, has_known_tld, is_wildcard_parent, section, icann_only, unicode) =
        state;
    let domain = DomainFields {
        name,
        rule: decode_rule(rule)?,
        icann_rule: icann_rule.map(decode_rule).transpose()?,
        has_known_tld,
        is_wildcard_parent,
        wildcard_section: decode_section(section)?,
    };
    Ok(HostFields { domain, icann_only, unicode })
}

fn decode_rule((label_count, prefix, section): RuleState) -> PyResult<RuleMatch> {
    let kinds = [RuleKind::Default, RuleKind::Normal, RuleKind::Wildcard, RuleKind::Exception];
    let kind = find_variant(kinds, RuleKind::prefix, &prefix)?;
    Ok(RuleMatch { label_count, kind, section: decode_section(section)? })
}

fn decode_section(name: Option<String>) -> PyResult<Option<Section>> {
    name.map(|name| find_variant([Section::Icann, Section::Private], Section::as_str, &name))
        .transpose()
}

fn find_variant<T: Copy>(
    variants: impl IntoIterator<Item = T>,
    format_variant: fn(T) -> &'static str,
    name: &str,
) -> PyResult<T> {
    let variant = variants.into_iter().find(|&variant| format_variant(variant) == name);
    variant.ok_or_else(|| PyValueError::new_err("the pickle of a Domain has an unknown rule"))
}
