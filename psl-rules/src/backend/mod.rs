//! The two implementations of matching: generated code, and a trie in memory.

mod compiled;
mod interface;
mod lazy;
#[cfg(feature = "list")]
mod trie;

pub use compiled::{Compiled, build_compiled, get_compiled_info};
pub use interface::Backend;
pub use lazy::{LazyMatch, TldMatch};
#[cfg(feature = "list")]
pub use trie::TrieBackend;
