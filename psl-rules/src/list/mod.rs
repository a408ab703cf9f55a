//! List files in upstream, vendored and rules-only form: the parser, the serializers and the diff.
//!
//! <https://github.com/publicsuffix/list/wiki/Format>

mod diff;
mod error;
mod lines;
mod merge;
mod parsed;
mod parser;
#[cfg(feature = "std")]
mod read;
mod reason_phrase;
mod rule;
mod section;
mod serialize;

pub use diff::{RuleChange, diff_rules};
pub use error::{Fault, ListError};
pub use parsed::{ListedRule, ParsedList};
#[cfg(feature = "std")]
pub use read::read_list_bytes;
