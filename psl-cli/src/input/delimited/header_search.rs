//! Finds the header that has a given column name, and the dialect under which it has it.

use std::ops::Range;

use anyhow::{Context, Result, bail};

use super::{Dialect, RecordParser};
use crate::input::chunker::Framing;
use crate::input::columns::Columns;
use crate::input::error::RecordError;
use crate::input::header::Header;
use crate::input::options::{ColumnOptions, Delimiter};
use crate::input::prefix::FilePrefix;

/// The number of rows above the header that are skipped if each has at most one filled cell.
const MAX_TITLE_ROWS: usize = 10;

/// In order of precedence.
const COMMON_DELIMITERS: [u8; 4] = *b",;\t|";

/// The header of a delimited file.
pub struct HeaderRow {
    pub header: Header,
    /// The row as the file has it, without its terminator, and that terminator.
    pub text: Vec<u8>,
    pub terminator: Vec<u8>,
}

/// A row that may be the header.
struct Candidate {
    row: HeaderRow,
    /// The zero-based indices of its lines in the prefix.
    lines: Range<usize>,
    /// The index in the prefix after its terminator.
    end: usize,
}

enum State {
    /// The next record is not buffered, or has no closing quote yet.
    NeedsInput(Option<RecordError>),
    Found(Candidate),
    NotFound,
    Malformed(RecordError),
}

/// The search under one dialect. It resumes where it stopped, so that its time is linear.
struct Search {
    dialect: Dialect,
    /// Whether the dialect is a guess.
    is_detected: bool,
    state: State,
    /// The index and the line in the prefix at which the next record starts.
    position: usize,
    line_index: usize,
    title_count: usize,
    /// The first row with several filled cells, or else the first with one.
    closest: Option<Candidate>,
}

/// Consumes the header with the column `name`. Without a `delimiter`, it tries the common ones.
pub fn read_header(
    prefix: &mut FilePrefix,
    options: &ColumnOptions,
    name: &str,
    delimiter: Option<Delimiter>,
) -> Result<(Dialect, HeaderRow, Columns)> {
    let common_delimiters = COMMON_DELIMITERS.map(Delimiter::Byte);
    let search_dialects = |prefix: &mut FilePrefix, delimiter: Option<Delimiter>| {
        let delimiters =
            if delimiter.is_some() { delimiter.as_slice() } else { &common_delimiters };
        let dialects = delimiters.iter().map(|&delimiter| Dialect::new(delimiter, options.quoting));
        let searches = dialects.map(|dialect| Search::new(dialect, delimiter.is_none()));
        run_searches(prefix, searches.collect(), name)
    };
    let mut searches = search_dialects(prefix, delimiter)?;
    if let Some((index, _)) = select_header(&searches)
        && let Search { dialect, state: State::Found(found), .. } = searches.swap_remove(index)
    {
        let columns = Columns::new(options, Some(&found.row.header))
            .with_context(|| prefix.format_location(found.lines.start))?;
        prefix.consume(found.end, found.lines.end);
        return Ok((dialect, found.row, columns));
    }

    let common_searches = search_dialects(prefix, None)?;
    if let Some((index, found)) = select_header(&common_searches) {
        let location = prefix.format_location(found.lines.start);
        let other_delimiter = char::from(common_searches[index].dialect.delimiter);
        bail!("{location}: no column is named `{name}`; try --delimiter {other_delimiter:?}");
    }
    if let State::Malformed(error) | State::NeedsInput(Some(error)) = searches[0].state {
        return Err(prefix.describe_error(error));
    }
    let closest_rows = searches.iter().rev().filter_map(|search| search.closest.as_ref());
    match closest_rows.max_by_key(|candidate| candidate.row.header.names.len()) {
        Some(Candidate { row, lines, .. }) => {
            bail!(
                "{}: {}",
                prefix.format_location(lines.start),
                row.header.describe_missing_column(name)
            )
        }
        None => bail!(
            "{}: there is no header, so no column is named `{name}`",
            prefix.format_location(0)
        ),
    }
}

/// Advances `searches`, and reads until more input cannot yield an earlier header.
fn run_searches(
    prefix: &mut FilePrefix,
    mut searches: Vec<Search>,
    name: &str,
) -> Result<Vec<Search>> {
    loop {
        searches.iter_mut().for_each(|search| search.advance(prefix, name));
        let header_line_index =
            select_header(&searches).map_or(usize::MAX, |(_, found)| found.lines.start);
        let needs_input = |search: &Search| {
            matches!(search.state, State::NeedsInput(_)) && search.line_index < header_line_index
        };
        if !searches.iter().any(needs_input) || !prefix.read_more(Framing::Header)? {
            return Ok(searches);
        }
    }
}

/// Returns the earliest header, with the index of its search.
fn select_header(searches: &[Search]) -> Option<(usize, &Candidate)> {
    let headers = searches.iter().enumerate().filter_map(|(index, search)| match &search.state {
        State::Found(found) => Some((index, found)),
        _ => None,
    });
    headers.min_by_key(|(_, found)| (found.lines.start, found.end))
}

impl Search {
    fn new(dialect: Dialect, is_detected: bool) -> Self {
        let state = State::NeedsInput(None);
        Self {
            dialect,
            is_detected,
            state,
            position: 0,
            line_index: 0,
            title_count: 0,
            closest: None,
        }
    }

    /// Parses the buffered records that this search has not seen.
    fn advance(&mut self, prefix: &FilePrefix, name: &str) {
        let (start, first_line_index) = (self.position, self.line_index);
        let mut bytes = &prefix.as_bytes()[start..];
        if !self.dialect.has_quoting() && !prefix.cr_is_terminator() {
            // The prefix may end in a CR that is data under this dialect.
            bytes = &bytes[..memchr::memrchr(b'\n', bytes).map_or(0, |index| index + 1)];
        }
        let mut parser = RecordParser::new(bytes, self.dialect, prefix.cr_is_terminator());
        while let State::NeedsInput(_) = self.state {
            let record = match parser.parse_record() {
                Ok(Some(record)) => record,
                Ok(None) => return self.state = State::NeedsInput(None),
                Err(error) => {
                    let error = RecordError { line_index: self.line_index, ..error };
                    let is_truncated = parser.position == bytes.len();
                    self.state = if is_truncated {
                        State::NeedsInput(Some(error))
                    } else {
                        State::Malformed(error)
                    };
                    return;
                }
            };
            let lines = self.line_index..first_line_index + parser.line_count;
            (self.position, self.line_index) = (start + parser.position, lines.end);
            let (text, terminator) = record.bytes.split_at(record.text.len());
            if !self.dialect.is_ignored(text) {
                let mut header = Header::new(parser.fields.iter().map(|field| field.decode(text)));
                header.line_after_titles =
                    (self.title_count > 0).then(|| prefix.to_line_number(lines.start));
                // `page,req` is two columns, not one column of a file with semicolons.
                let hides_delimiter = matches!(parser.fields[..], [field] if field.slice(text) == text)
                    && text.iter().any(|byte| COMMON_DELIMITERS.contains(byte));
                let is_match = header.has_column(name) && !(self.is_detected && hides_delimiter);
                let row = HeaderRow { header, text: text.into(), terminator: terminator.into() };
                self.add_candidate(Candidate { row, lines, end: self.position }, is_match);
            }
        }
    }

    fn add_candidate(&mut self, candidate: Candidate, is_match: bool) {
        if is_match {
            return self.state = State::Found(candidate);
        }
        let filled_count =
            candidate.row.header.names.iter().filter(|name| !name.is_empty()).count();
        if filled_count > 1 || filled_count == 1 && self.closest.is_none() {
            self.closest = Some(candidate);
        }
        self.title_count += 1;
        if filled_count > 1 || self.title_count > MAX_TITLE_ROWS {
            self.state = State::NotFound;
        }
    }
}
