//! Splits a list file into lines, and classifies each line.

use super::rule::is_further_rule;
use super::section::{MARKERS, get_open_section};
use crate::rule::Section;

/// A line of a list file.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// The line number, starting at 1.
    pub number: u32,
    /// The line without surrounding white space; empty if `kind` is `InvalidUtf8`.
    pub text: &'a str,
    /// What the line contains.
    pub kind: LineKind<'a>,
    /// The number of section markers before this line, if they are in order.
    pub marker_count: usize,
}

impl Line<'_> {
    /// The section whose markers enclose this line, if any.
    pub fn section(&self) -> Option<Section> {
        get_open_section(self.marker_count)
    }
}

/// The content of a [`Line`].
#[derive(Clone, Copy)]
pub enum LineKind<'a> {
    /// Only white space.
    Blank,
    /// A section marker, with its index in [`MARKERS`].
    Marker(usize),
    /// The value of a `// VERSION:` comment.
    Version(&'a str),
    /// The value of a `// COMMIT:` comment.
    Commit(&'a str),
    /// Any other comment.
    Comment,
    /// One or more rules.
    Rules {
        /// The rules, for [`split_words`]. The first is not validated yet.
        rules: &'a str,
        /// The comment or ignored text after the rules, without leading white space.
        trailing_text: &'a str,
    },
    /// The bytes of a line that is not UTF-8.
    InvalidUtf8(&'a [u8]),
}

/// Returns the lines of `file`, each of which may end in LF, CRLF or CR.
pub fn read_lines(file: &[u8]) -> impl Iterator<Item = Line<'_>> {
    let mut next_marker_count = 0;
    split_lines(file).zip(1..).map(move |(line, number)| {
        let text = line.unwrap_or_default().trim_matches(is_padding);
        let kind = line.map_or_else(LineKind::InvalidUtf8, |_| classify_line(text));
        let marker_count = next_marker_count;
        if let LineKind::Marker(index) = kind {
            next_marker_count = index + 1;
        }
        Line { number, text, kind, marker_count }
    })
}

/// A line that is not UTF-8 is returned as bytes.
fn split_lines(file: &[u8]) -> impl Iterator<Item = Result<&str, &[u8]>> {
    // Validating the whole file at once is much faster than validating each line.
    let text = str::from_utf8(file).ok();
    let mut start = 0;
    core::iter::from_fn(move || {
        let rest = file.get(start..).filter(|rest| !rest.is_empty())?;
        let length =
            rest.iter().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(rest.len());
        let line = match text {
            Some(text) => Ok(&text[start..start + length]),
            None => str::from_utf8(&rest[..length]).map_err(|_| &rest[..length]),
        };
        start += length + if rest[length..].starts_with(b"\r\n") { 2 } else { 1 };
        Some(line)
    })
}

fn classify_line(line: &str) -> LineKind<'_> {
    if let Some(comment) = line.strip_prefix("//") {
        return classify_comment(comment.trim_start());
    }
    if line.is_empty() {
        return LineKind::Blank;
    }
    if line.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'/') {
        return LineKind::Rules { rules: line, trailing_text: "" };
    }
    let words = line.split_once("//").map_or(line, |(words, _comment)| words);
    // The format ignores the text after a rule, but to drop a second rule would merge its owners.
    let rules = match words.split_once(char::is_whitespace) {
        Some((first_rule, rest)) if !split_words(rest).all(is_further_rule) => first_rule,
        _ => words,
    };
    LineKind::Rules {
        rules: rules.trim_end_matches(is_padding),
        trailing_text: line[rules.len()..].trim_start_matches(is_padding),
    }
}

/// Returns the words of `text`, without byte-order marks around them.
pub fn split_words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split_whitespace().map(|word| word.trim_matches(is_padding));
    words.filter(|word| !word.is_empty())
}

fn classify_comment(comment: &str) -> LineKind<'_> {
    if let Some(index) = MARKERS.iter().position(|marker| marker.eq_ignore_ascii_case(comment)) {
        LineKind::Marker(index)
    } else if let Some(version) = parse_header_value(comment, "VERSION:") {
        LineKind::Version(version)
    } else if let Some(commit) = parse_header_value(comment, "COMMIT:") {
        LineKind::Commit(commit)
    } else {
        LineKind::Comment
    }
}

/// Returns the value after `key`. It must be printable ASCII, because callers print it unescaped.
fn parse_header_value<'a>(comment: &'a str, key: &str) -> Option<&'a str> {
    let (start, value) = comment.split_at_checked(key.len())?;
    let is_printable = || value.bytes().all(|byte| matches!(byte, b' '..=b'~'));
    (start.eq_ignore_ascii_case(key) && !value.is_empty() && is_printable())
        .then(|| value.trim_start())
}

/// Any line may have a byte-order mark, because the file may be a concatenation of files.
pub(super) fn is_padding(character: char) -> bool {
    character.is_whitespace() || character == '\u{feff}'
}
