//! What build time and run time must agree on: host name validation, the list parser, and the keys
//! and hashes that generated code relies on.
//!
//! This crate is internal to `psl-core`. Depend on that one: anything here that it does not
//! re-export may change in any release.

#![no_std]

#[cfg(any(feature = "alloc", test))]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

pub mod backend;
mod error;
mod escape;
pub mod hash;
pub mod host;
pub mod info;
pub mod limits;
#[cfg(feature = "list")]
pub mod list;
pub mod matcher;
mod rule;
mod search;
mod slice;
mod swar;

pub use error::{Error, ErrorKind};
pub use escape::Escaped;
pub use rule::{RuleKind, Section};
pub use search::{contains_byte, find_rare_byte, is_any_of};
pub use slice::slice_from;

/// The items that an expansion of `psl!` refers to.
pub mod prelude {
    pub use core::option::Option::{None, Some};

    pub use crate::backend::{Compiled, build_compiled};
    pub use crate::host::AsciiName;
    pub use crate::info::{ListInfo, RuleCounts, build_list_info};
    pub use crate::matcher::perfect_hash::find_slot;
    pub use crate::matcher::{
        Arm, Branch, ChildFilter, Label, LabelCursor, MatchResult, Prefilter, RuleMatch, Step,
        SuffixKey, TldArm,
    };
    pub use crate::rule::{RuleKind, Section};
}
