//! Splits a list file into lines, and classifies each line.

use super::section::MARKERS;

/// A line of a list file.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// The line number, starting at 1.
    pub(super) number: u32,
    /// The line without surrounding white space; empty if `kind` is `InvalidUtf8`.
    pub(super) text: &'a str,
    pub(super) kind: LineKind<'a>,
    /// The number of section markers before this line, if they are in order.
    pub(super) marker_count: usize,
}

#[derive(Clone, Copy)]
pub(super) enum LineKind<'a> {
    Blank,
    /// A section marker, with its index in [`MARKERS`].
    Marker(usize),
    /// The value of a `// VERSION:` comment.
    Version(&'a str),
    /// The value of a `// COMMIT:` comment.
    Commit(&'a str),
    /// Any other comment.
    Comment,
    /// A rule, which is not validated yet, and the text after it, without leading white space.
    Rule {
        rule: &'a str,
        trailing_text: &'a str,
    },
    InvalidUtf8(&'a [u8]),
}

/// Returns the lines of `file`, each of which may end in LF, CRLF or CR.
pub(super) fn read_lines(file: &[u8]) -> impl Iterator<Item = Line<'_>> {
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
    let ends_rule = |&(index, character): &(usize, char)| {
        character.is_whitespace() || character == '/' && line[index..].starts_with("//")
    };
    let Some((rule_length, _)) = line.char_indices().find(ends_rule) else {
        return LineKind::Rule { rule: line, trailing_text: "" };
    };
    LineKind::Rule {
        rule: line[..rule_length].trim_end_matches(is_padding),
        trailing_text: line[rule_length..].trim_start_matches(is_padding),
    }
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
