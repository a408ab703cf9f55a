//! The parser of list files, in upstream, vendored and rules-only form.
//!
//! <https://github.com/publicsuffix/list/wiki/Format>

mod error;
mod lines;
mod parsed;
mod parser;
mod prose;
#[cfg(feature = "std")]
mod read;
mod rule;
mod section;

pub use error::{Fault, ListError};
pub use lines::{Line, LineKind, read_lines, split_words};
pub use parsed::{ParsedList, RuleEntry};
#[cfg(feature = "std")]
pub use read::read_list_bytes;
pub use rule::canonicalize_rule;
pub use section::MARKERS;
