//! One module per command.

pub mod check;
pub mod completions;
pub mod count;
pub mod filter;
pub mod list;
pub mod parse;
pub mod select;
