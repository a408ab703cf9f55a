//! A match whose last step runs only if a caller asks for the rule.

use crate::host::AsciiName;
use crate::matcher::MatchResult;

/// Matches the last label of a name.
pub type TldMatch = fn(AsciiName<'_>) -> MatchResult;

/// A result of [`Backend::match_partially`](super::Backend::match_partially), and the function that
/// completes it. It does not borrow the list.
#[derive(Clone, Copy, Debug)]
pub struct LazyMatch {
    /// Its label count and its flag for a wildcard parent are final.
    pub partial: MatchResult,
    /// `None` if `partial` is complete.
    pub tld_match: Option<TldMatch>,
}

impl LazyMatch {
    /// Wraps a complete `result`.
    #[inline(always)]
    pub fn from_complete(result: MatchResult) -> Self {
        Self { partial: result, tld_match: None }
    }

    /// The complete result for the matched `name`, whose public suffix has `suffix_length` bytes.
    #[inline(always)]
    pub fn complete(self, name: &[u8], suffix_length: usize) -> MatchResult {
        match self.tld_match {
            // Without a known top-level domain so far, the suffix is the last label.
            Some(match_tld) if !self.partial.has_known_tld() => {
                match_tld(AsciiName { bytes: name, suffix_lengths: 1 << (suffix_length % 64) })
            }
            _ => self.partial,
        }
    }
}
