//! The trait that both kinds of list implement.

use core::panic::{RefUnwindSafe, UnwindSafe};

use super::lazy::TldMatch;
use crate::host::AsciiName;
use crate::info::ListInfo;
use crate::matcher::{MatchResult, SuffixKey};

/// The operations that every lookup is built on.
pub trait Backend: Send + Sync + UnwindSafe + RefUnwindSafe + 'static {
    /// The complete result for `name`.
    fn match_name(&self, name: AsciiName<'_>) -> MatchResult;

    /// Like [`match_name`](Self::match_name), but faster. If the suffix has one label and the name
    /// is no wildcard parent, the result may be [`MatchResult::UNDECIDED`]. Only the label counts
    /// and the flags for wildcard parents and inner nodes are reliable.
    ///
    /// `key` is [`SuffixKey::from_two_labels`] for `name`.
    fn match_multi_label_rule(&self, name: AsciiName<'_>, key: SuffixKey) -> MatchResult;

    /// The result for `name`, which [`tld_match`](Self::tld_match) completes if it is
    /// [`MatchResult::UNDECIDED`].
    fn match_partially(&self, name: AsciiName<'_>) -> MatchResult {
        self.match_name(name)
    }

    /// Whether [`match_partially`](Self::match_partially) may return anything other than
    /// [`MatchResult::UNDECIDED`]. It takes no branch that depends on `name`.
    fn may_match(&self, _name: AsciiName<'_>) -> bool {
        true
    }

    /// The function that completes a result of [`match_partially`](Self::match_partially); `None`
    /// if those results are complete.
    fn tld_match(&self) -> Option<TldMatch> {
        None
    }

    /// The list's rule counts and version.
    fn info(&self) -> &ListInfo;
}
