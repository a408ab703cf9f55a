//! Parses the text of one rule.

use alloc::string::String;

use super::error::ListErrorKind;
use crate::host::Name;
use crate::limits::MAX_NAME_BYTES;
use crate::{ErrorKind, RuleKind};

/// Returns the kind of a rule, and its name without `*.` or `!`.
pub(super) fn parse_rule(text: &str) -> Result<(RuleKind, Name<'_>), ListErrorKind> {
    let (kind, name) = if matches!(text, "*" | "!") {
        return Err(ListErrorKind::MissingRuleName);
    } else if let Some(name) = text.strip_prefix("*.") {
        (RuleKind::Wildcard, name)
    } else if let Some(name) = text.strip_prefix('!') {
        (RuleKind::Exception, name)
    } else {
        (RuleKind::Normal, text)
    };
    if !cfg!(feature = "idna") && !name.is_ascii() {
        return Err(ListErrorKind::NeedsIdna);
    }
    let name = Name::new(name).map_err(|error| match error.kind() {
        _ if name.contains('*') => ListErrorKind::MisplacedWildcard,
        ErrorKind::Empty => ListErrorKind::InvalidName(ErrorKind::EmptyLabel),
        kind => ListErrorKind::InvalidName(kind),
    })?;
    if name.had_trailing_dot() {
        return Err(ListErrorKind::InvalidName(ErrorKind::EmptyLabel));
    }
    if kind == RuleKind::Wildcard && name.as_str().len() + "*.".len() > MAX_NAME_BYTES {
        return Err(ListErrorKind::InvalidName(ErrorKind::NameTooLong));
    }
    Ok((kind, name))
}

/// Returns the kind and the canonical name of the rule `text`; `None` if it is invalid.
pub fn canonicalize_rule(text: &str) -> Option<(RuleKind, String)> {
    parse_rule(text).ok().map(|(kind, name)| (kind, name.as_str().into()))
}

/// Whether `word`, after the first rule of a line, is a normal or wildcard rule with a dot.
pub(super) fn is_further_rule(word: &str) -> bool {
    match parse_rule(word) {
        Ok((RuleKind::Normal, name)) => name.as_str().contains('.'),
        Ok((kind, _)) => kind == RuleKind::Wildcard,
        // It may be a rule with the feature `idna`, so the parser must report it.
        Err(ListErrorKind::NeedsIdna) => word.contains(['.', '。', '．', '｡']),
        Err(_) => false,
    }
}
