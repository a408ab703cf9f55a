//! The trait that both kinds of list implement.

use core::panic::{RefUnwindSafe, UnwindSafe};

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

    /// If this is false, a name with this two-label `key` has a suffix of one label. It takes no
    /// branch, which suits a batch.
    fn may_match_multi_label_rule(&self, key: SuffixKey) -> bool;

    /// The list's rule counts and version.
    fn info(&self) -> &ListInfo;
}
