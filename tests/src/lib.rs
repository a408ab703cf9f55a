//! What the tests, the fuzz targets and the benchmark check results against.

pub mod cases;
pub mod extract;
pub mod generate;
pub mod names;
pub mod oracle;
pub mod properties;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use crate::oracle::Oracle;

/// The text of the pinned list.
pub const PINNED_TEXT: &str = include_str!("../../data/public_suffix_list.dat");

/// The oracle for the pinned list.
pub static PINNED_ORACLE: LazyLock<Oracle> = LazyLock::new(|| Oracle::new(PINNED_TEXT));

/// A path in the directory of third-party test data, which is beside the checkout.
pub fn get_shared_path(path: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared").join(path);
    assert!(path.exists(), "{} is missing", path.display());
    path
}

/// Runs the Rust examples of the README and the docs.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
#[doc = include_str!("../../docs/guide.md")]
#[doc = include_str!("../../docs/names.md")]
#[doc = include_str!("../../docs/list.md")]
#[doc = include_str!("../../docs/analytics.md")]
pub struct Docs;
