//! One module per command, and `file_names` for those that take hosts as arguments.

pub mod check;
pub mod completions;
pub mod count;
pub mod file_names;
pub mod filter;
pub mod list;
pub mod parse;
pub mod select;
