//! Reads the start of a file, to find the column that `--field` selects.

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::batch::{ColumnLayout, Header, format_line_location};
use super::chunker::{Chunk, Chunker, Framing};
use super::columns::{Dialect, RecordParser};
use super::options::{ColumnOptions, ColumnSelector};

const MAX_TITLE_ROWS: usize = 10;

/// Consumes the header and any title rows above it, which are rows with at most one filled cell.
pub(super) fn read_column_layout(
    chunker: &mut Chunker,
    options: &ColumnOptions,
    file_name: Option<&str>,
) -> Result<ColumnLayout> {
    let dialect = Dialect::Csv { delimiter: options.delimiter };
    let name = match &options.selector {
        &ColumnSelector::Index(index) => {
            return Ok(ColumnLayout { dialect, index, header: None, skipped_line_count: 0 });
        }
        ColumnSelector::Name(name) => name,
    };
    let is_name = |cell: &[u8]| {
        String::from_utf8_lossy(cell).trim().trim_matches('"').trim().to_lowercase()
            == name.to_lowercase()
    };
    let (mut chunk, mut fields) = (Chunk::default(), Vec::new());
    let (mut line_offset, mut title_count) = (0, 0);
    loop {
        chunker
            .read_chunk(Framing::QuotedRecords { delimiter: options.delimiter }, &mut chunk)
            .with_context(|| format!("cannot read {}", file_name.unwrap_or("standard input")))?;
        let bytes = chunk.as_bytes();
        ensure!(
            !bytes.is_empty(),
            "the input has no header with a column named `{name}`; check --field and --delimiter"
        );
        let mut parser = RecordParser::new(bytes, dialect);
        let locate =
            |index: usize| format_line_location(file_name, (line_offset + index + 1) as u64);
        while let Some(record) = parser
            .parse_record(&mut fields)
            .map_err(|error| anyhow!("{}: {}", locate(error.line_index), error.kind))?
        {
            let location = locate(record.line_index);
            let names: Vec<Vec<u8>> =
                fields.drain(..).map(|field| field.decode(bytes).into()).collect();
            let mut matches = (0..names.len()).filter(|&index| is_name(&names[index]));
            if let Some(index) = matches.next() {
                ensure!(
                    matches.next().is_none(),
                    "{location}: several columns are named `{name}`; pass a number to --field"
                );
                chunker.unread(&bytes[record.end..]);
                let line_after_titles =
                    (title_count > 0).then_some((line_offset + record.line_index + 1) as u64);
                let skipped_line_count = (line_offset + parser.line_count) as u64;
                let header = Some(Header { names, line_after_titles });
                return Ok(ColumnLayout { dialect, index, header, skipped_line_count });
            }
            title_count += 1;
            if names.iter().filter(|cell| !cell.trim_ascii().is_empty()).count() > 1
                || title_count > MAX_TITLE_ROWS
            {
                bail!("{location}: no column is named `{name}`; check --field and --delimiter");
            }
        }
        line_offset += parser.line_count;
    }
}
