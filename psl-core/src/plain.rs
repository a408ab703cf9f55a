//! Reads input in which the host is one token, which is nearly all input.
//!
//! The scan that finds the end of a token also validates it and locates its labels.

use psl_rules::host::{InstructionSet, ScannedHost, Token};

use crate::input_kind::InputKind;

/// The host of a plain input.
#[derive(Clone, Copy)]
pub(crate) struct PlainHost<'a> {
    /// The host as the input spells it.
    pub token: Token<'a>,
    /// `None` if the host is an IP address.
    pub scanned: Option<ScannedHost<'a>>,
}

/// Returns the host of `input`. `None` does not mean that `input` is invalid.
#[inline(always)]
pub(crate) fn scan_plain_input(
    input: &[u8],
    kind: InputKind,
    cpu: InstructionSet,
) -> Option<PlainHost<'_>> {
    let token = match kind {
        #[cfg(feature = "url")]
        InputKind::Auto | InputKind::Url | InputKind::Email => {
            crate::extract::find_host_token(input, kind, cpu)?
        }
        _ => Some(Token::scan(input, cpu)).filter(|token| token.as_str().len() == input.len())?,
    };
    match ScannedHost::from_token(token) {
        Some(scanned) if scanned.name.ends_in_number() => Some(PlainHost { token, scanned: None }),
        scanned => Some(PlainHost { token, scanned: Some(scanned?) }),
    }
}
