//! The items that an expansion of `psl!` refers to. Naming them through `$crate` keeps the macro
//! working when the dependency is renamed. psl-analytics uses the last two.

pub use psl_macros::psl;
pub use psl_rules::prelude::*;

pub use crate::list::build_list;
#[cfg(feature = "alloc")]
pub use crate::usual::{CHUNK_ROW_COUNT, UsualMatch};
