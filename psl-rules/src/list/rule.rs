//! Parses the text of one rule.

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
