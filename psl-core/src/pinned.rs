//! The list that this release pins.

use crate::list::{List, build_list};

/// The list that this release pins. The free functions use both of its sections.
///
/// ```
/// let info = psl_core::PINNED.info();
/// assert!(info.rules() > 9_000);
/// println!("list of {}", info.date().unwrap_or("an unknown date"));
/// ```
pub const PINNED: List = build_list(psl_data::LIST);
