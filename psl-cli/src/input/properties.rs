//! Properties of the readers, for the unit tests and for the fuzz target `readers`.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use psl_analytics::decode_stream;
use serde_json::value::RawValue;

use super::batch::Batch;
use super::options::ColumnOptions;
use super::reader::FileReader;
use super::row::RowKind;
use super::write_back::{OutputBuffer, ResultName};

const RESULT_NAME: ResultName = ResultName { preferred: "a", fallback: "b" };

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
    pub kind: RowKind,
    pub value: Vec<u8>,
    pub amount: Option<Vec<u8>>,
    /// The row as it is written back, without padding.
    pub output: Vec<u8>,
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
                first_line += batch.file.skipped_line_count as usize;
            }
            let result = batch.split_rows(&mut |group| {
                rows.extend(group.iter().map(|row| {
                    let mut buffer = OutputBuffer::default();
                    batch.file.format.write_row(&mut buffer, row, &RESULT_NAME, b"example.com");
                    ParsedRow {
                        line_number: first_line + row.line_index(),
                        kind: row.kind,
                        value: row.value.to_vec(),
                        amount: row.amount.map(Vec::from),
                        output: buffer.bytes,
                    }
                }));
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
    if error.is_some() {
        return assert!(text.trim_start().starts_with('{'), "{text:?}");
    }
    let values = rows.iter().map(|row| &row.value[..]);
    assert!(values.eq(normalized.split_terminator('\n').map(str::as_bytes)), "{text:?}");
}

/// Asserts that each row of `lines`, read as JSON Lines, is written back as a JSON object.
pub fn assert_json_is_written_back(lines: &[u8], columns: &ColumnOptions) {
    let columns = ColumnOptions { delimiter: None, ..columns.clone() };
    for row in read_rows(&[b"{}\n", lines].concat(), Some(&columns), usize::MAX).0 {
        let text = str::from_utf8(&row.output).expect("the output is UTF-8");
        let object: BTreeMap<String, &RawValue> = serde_json::from_str(text).expect(text);
        assert!(object.values().any(|json| json.get() == "\"example.com\""), "{text}");
    }
}
