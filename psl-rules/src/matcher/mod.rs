//! The data structures that find the prevailing rule for a name.

mod arm;
mod child_filter;
mod cursor;
mod key;
mod label;
pub mod perfect_hash;
mod prefilter;
mod result;
#[cfg(feature = "list")]
mod trie;

pub use arm::{Arm, Step, TldArm};
pub use child_filter::ChildFilter;
pub use cursor::{Branch, LabelCursor, NestedMatch};
pub use key::{MAX_EXACT_KEY_BYTES, MAX_SHORT_TLD_BYTES, SuffixKey};
pub use label::Label;
pub use prefilter::{Prefilter, Probe};
pub use result::{MatchResult, RuleMatch};
#[cfg(feature = "list")]
pub use trie::{NodeId, Trie};
