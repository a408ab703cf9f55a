//! Output that needs no processing after it is formatted.

use anyhow::Result;

use super::Writer;
use super::stdout::write_stdout;
use crate::input::batch::FileInfo;

/// Writes `header` once, and then each batch unchanged.
#[derive(Default)]
pub struct LineWriter {
    pub header: String,
}

impl Writer for LineWriter {
    fn start_file(&mut self, _file: &FileInfo) -> Result<()> {
        write_stdout(std::mem::take(&mut self.header).as_bytes())
    }
}
