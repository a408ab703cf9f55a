//! The items that an expansion of `psl!` refers to. Naming them through `$crate` keeps the macro
//! working when the dependency is renamed. psl-analytics uses the last two.

pub use psl_macros::psl;
pub use psl_rules::prelude::*;

#[cfg(feature = "alloc")]
pub use crate::fast_path::{CHUNK_ROW_COUNT, FastMatch};
pub use crate::list::build_list;
