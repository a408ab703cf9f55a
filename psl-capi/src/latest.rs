//! Selects the newest of several list files.

use std::cmp::Reverse;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use crate::Context;

/// The time in the `VERSION` comment of the pinned list, in seconds since the Unix epoch.
pub(crate) const BUILTIN_TIME: i64 = match i64::from_str_radix(env!("PSL_LIST_TIME"), 10) {
    Ok(seconds) => seconds,
    Err(_) => panic!("PSL_LIST_TIME is not an integer"),
};

/// Loads the most recently modified valid file in `paths` that is newer than the pinned list. On a tie,
/// the earlier path is used.
pub(crate) fn load_latest<'a>(paths: impl IntoIterator<Item = &'a Path>) -> Option<Context> {
    let mut files: Vec<_> = paths
        .into_iter()
        .filter_map(|path| Some((path.metadata().ok()?.mtime(), path)))
        .filter(|&(modification_time, _)| modification_time > BUILTIN_TIME)
        .collect();
    files.sort_by_key(|&(modification_time, _)| Reverse(modification_time));
    files.into_iter().find_map(|(_, path)| Context::from_path(path))
}
