//! Properties of the readers, for the unit tests and for the fuzz target `readers`.

use std::io::{self, Cursor, Read};

use crate::input::batch::Batch;
use crate::input::options::ColumnOptions;
use crate::input::reader::FileReader;
use crate::input::rows::split_rows;
use crate::input::source::decode_stream;

/// Returns at most `read_size` bytes per read, as a slow pipe does.
struct ShortReader {
    bytes: Cursor<Vec<u8>>,
    read_size: usize,
}

impl Read for ShortReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = buffer.len().min(self.read_size);
        self.bytes.read(&mut buffer[..size])
    }
}

#[derive(Debug, PartialEq)]
pub struct ParsedRow {
    pub line_number: usize,
    pub value: Option<String>,
    pub fields: Vec<Vec<u8>>,
}

/// Returns the rows of `bytes`, and the error that ended them if there was one.
pub fn read_rows(
    bytes: &[u8],
    columns: Option<&ColumnOptions>,
    read_size: usize,
) -> (Vec<ParsedRow>, Option<String>) {
    let mut rows = Vec::new();
    let mut read_all = || -> anyhow::Result<()> {
        let stream =
            decode_stream(Box::new(ShortReader { bytes: Cursor::new(bytes.into()), read_size }))?;
        let mut reader = FileReader::open(stream, None, columns)?;
        let (mut batch, mut first_line) = (Batch::default(), 1);
        while reader.read_batch(&mut batch)? {
            if batch.starts_file {
                first_line += batch
                    .file
                    .get_columns()
                    .map_or(0, |columns| columns.skipped_line_count as usize);
            }
            let result = split_rows(&batch, &mut |group| {
                for index in 0..group.simple_values.len() {
                    let row = group.get_row(index);
                    rows.push(ParsedRow {
                        line_number: first_line + row.get_record().get_line_index(),
                        value: row.decode_value().map(String::from),
                        fields: row
                            .get_fields()
                            .iter()
                            .map(|field| field.decode(row.get_chunk()).into())
                            .collect(),
                    });
                }
            });
            first_line += result.map_err(|error| {
                anyhow::anyhow!("{}: {}", first_line + error.line_index, error.kind)
            })?;
        }
        Ok(())
    };
    let error = read_all().err().map(|error| format!("{error:#}"));
    (rows, error)
}

/// Asserts that reads of `read_size` bytes give the same rows and error as one large read.
pub fn assert_independent_of_read_size(
    bytes: &[u8],
    columns: Option<&ColumnOptions>,
    read_size: usize,
) {
    assert_eq!(
        read_rows(bytes, columns, read_size),
        read_rows(bytes, columns, usize::MAX),
        "reads of {read_size} bytes from \"{}\"",
        bytes.escape_ascii()
    );
}

/// Asserts that the lines of `text`, which has no byte-order mark, are those of a naive splitter.
pub fn assert_lines_match_oracle(text: &str) {
    let after_first_line =
        text.trim_start_matches(|character| character != '\r' && character != '\n');
    let after_crs = after_first_line.trim_start_matches('\r');
    let cr_is_terminator = !after_crs.is_empty() && !after_crs.starts_with('\n');
    let terminated =
        if text.is_empty() || text.ends_with('\n') { text.into() } else { format!("{text}\n") };
    let normalized =
        terminated.replace("\r\n", "\n").replace('\r', if cr_is_terminator { "\n" } else { "\r" });
    let (rows, error) = read_rows(text.as_bytes(), None, usize::MAX);
    let values: Vec<_> = rows.iter().filter_map(|row| row.value.as_deref()).collect();
    assert_eq!((values, error), (normalized.split_terminator('\n').collect(), None), "{text:?}");
}
