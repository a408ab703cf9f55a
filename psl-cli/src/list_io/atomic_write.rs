//! Replaces a file atomically.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// Writes `text` to a temporary file and renames it to `path`, so that neither an error nor a kill
/// leaves a partial file. If `path` is a symbolic link, its target is replaced.
pub fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    // `File::create_new` applies the umask. The default mode of a temporary file is 0600, which a
    // service that runs as another user could not read.
    let mut file = tempfile::Builder::new()
        .prefix(".etld-sync")
        .make_in(path.parent().unwrap_or(&path), |path| File::create_new(path))?;
    if let Ok(old) = path.metadata() {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only a member may set the group, and only root the owner, so either call may fail.
            let _ = fchown(&file, None, Some(old.gid()));
            let _ = fchown(&file, Some(old.uid()), None);
        }
        file.as_file().set_permissions(old.permissions())?;
    }
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(&path)?;
    Ok(())
}
