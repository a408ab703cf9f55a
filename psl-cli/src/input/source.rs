//! Opens a file or standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use same_file::Handle;

type Stream = Box<dyn Read + Send>;

/// Returns the name of `path` for messages, or `None` if it denotes standard input.
pub(super) fn get_file_name(path: &Path) -> Option<String> {
    (path != "-").then(|| path.display().to_string())
}

pub(super) fn format_read_error(file_name: Option<&str>) -> String {
    format!("cannot read {}", file_name.unwrap_or("standard input"))
}

/// Returns the size of the input `path` in bytes, which is 0 for a pipe. Fails if the file is
/// missing, or if standard output writes to it, because the command would then read its own output.
pub fn check_input(path: &Path) -> Result<u64> {
    let name = get_file_name(path);
    let handle = if path == "-" {
        Handle::stdin().ok()
    } else {
        let metadata = path.metadata().with_context(|| format_read_error(name.as_deref()))?;
        // Opening a named pipe would block, and closing it would end its writer.
        metadata.is_file().then(|| Handle::from_path(path).ok()).flatten()
    };
    let metadata = handle.as_ref().and_then(|handle| handle.as_file().metadata().ok());
    let Some(metadata) = metadata.filter(|metadata| metadata.is_file()) else { return Ok(0) };
    ensure!(
        handle != Handle::stdout().ok(),
        "{} is also the output file; write the output to a file that is not an input",
        name.as_deref().unwrap_or("standard input")
    );
    Ok(metadata.len())
}

/// Opens `path`. Reads advance `progress_bar` by the bytes of the file, before decompression.
pub(super) fn open_stream(path: &Path, progress_bar: Option<&ProgressBar>) -> io::Result<Stream> {
    let stream: Stream =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    Ok(match progress_bar {
        Some(bar) => Box::new(bar.wrap_read(stream)),
        None => stream,
    })
}
