//! The formats of input. Each is one module that implements [`Format`], and one step of
//! [`detect_format`].

mod csv;
mod json_lines;
mod json_path;
mod lines;
mod w3c;
mod whitespace;
mod zeek;

use std::fmt::Display;
use std::sync::Arc;

use anyhow::{Result, ensure};

pub use self::lines::{Arguments, Lines};
use super::chunker::{Chunk, Framing};
use super::error::RecordError;
use super::header::Header;
use super::options::{ColumnOptions, Delimiter};
use super::prefix::FilePrefix;
use super::row::{Row, RowCollector};
use super::write_back::{OutputBuffer, ResultName};

/// The byte-order mark, which each of several concatenated files may start with.
const BOM: &[u8] = "\u{feff}".as_bytes();

/// Splits the chunks of one file into rows, and writes those rows back.
///
/// `Display` describes the format in messages. Files form one table only if their descriptions and
/// the names in their headers are equal.
pub trait Format: Display + Send + Sync {
    /// Passes the rows of `chunk` to `rows`, and returns the number of lines.
    fn split_rows<'a>(
        &self,
        chunk: &'a Chunk,
        rows: &mut RowCollector<'a, '_>,
    ) -> Result<usize, RecordError>;

    /// Appends `row` and an LF, with `result` as the column or key `name`. An empty `result` is none.
    fn write_row(&self, buffer: &mut OutputBuffer, row: &Row, name: &ResultName, result: &[u8]);

    /// Appends what precedes the first row, with a column `name` if the rows get a result.
    fn write_header(&self, _output: &mut Vec<u8>, _name: Option<ResultName>) {}

    /// The header, if it holds for the whole file.
    fn header(&self) -> Option<&Header> {
        None
    }

    /// Whether the output keeps a byte-order mark, which Excel needs to recognize UTF-8.
    fn keeps_bom(&self) -> bool {
        true
    }

    /// Whether the format suggests a locale in which `1.234` is an integer.
    fn suggests_decimal_comma(&self) -> bool {
        false
    }

    /// Where a chunk may end.
    fn framing(&self) -> Framing {
        Framing::UnquotedRecords
    }

    /// Returns the format of the chunks after `chunk`, if `chunk` changes it.
    fn find_next_format(&self, _chunk: &Chunk) -> Option<Arc<dyn Format>> {
        None
    }

    /// What the number in the location of a row counts.
    fn location_unit(&self) -> &'static str {
        "line"
    }
}

/// Returns the format that `options` and the first lines select, and consumes its header.
pub(super) fn detect_format(
    prefix: &mut FilePrefix,
    options: Option<&ColumnOptions>,
) -> Result<Arc<dyn Format>> {
    let Some(options) = options else {
        prefix.read_more(Framing::Lines)?;
        ensure!(
            !json_lines::is_object_start(prefix.as_bytes()),
            "{}: the input is JSON Lines; pass --field with the key that holds the host",
            prefix.format_location(0)
        );
        return Ok(Arc::new(Lines));
    };
    prefix.skip_lines(<[u8]>::is_empty)?;
    let first_line = prefix.peek_line()?.map_or_default(|line| line.text);
    Ok(if options.delimiter.is_none() && json_lines::is_object_start(first_line) {
        Arc::new(json_lines::JsonLines::new(options))
    } else if first_line.starts_with(b"#separator") {
        Arc::new(zeek::Zeek::read(prefix, options)?)
    } else if let Some(format) = w3c::W3c::detect(prefix, options)? {
        Arc::new(format)
    } else if options.delimiter == Some(Delimiter::Whitespace) {
        Arc::new(whitespace::Whitespace::read(prefix, options)?)
    } else {
        Arc::new(csv::Csv::read(prefix, options)?)
    })
}
