//! Builds a [`ParsedList`] from the lines of a file, and checks its rules against each other.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use super::error::{ListError, ListErrorKind};
use super::lines::{Line, LineKind, read_lines};
use super::parsed::{ParsedList, RuleEntry};
use super::reason_phrase::is_reason_phrase;
use super::rule::parse_rule;
use super::section::{MARKERS, get_open_section};
use crate::info::ListInfo;
use crate::limits::MAX_LIST_BYTES;
use crate::matcher::Trie;
use crate::rule::{RuleKind, Section};

impl<'a> ParsedList<'a> {
    /// Parses a list file, or reports all of its errors.
    pub fn parse(file: &'a [u8]) -> Result<Self, ListError> {
        Parser::new(file, false).parse()
    }

    /// Like [`parse`](Self::parse), but text after a rule is an error unless it is a comment.
    pub fn parse_strict(file: &'a [u8]) -> Result<Self, ListError> {
        Parser::new(file, true).parse()
    }
}

struct Parser<'a> {
    list: ParsedList<'a>,
    errors: ListError,
    /// The index in [`MARKERS`] of the marker that must come next.
    expected_marker: usize,
    rejects_trailing_text: bool,
}

impl<'a> Parser<'a> {
    fn new(file: &'a [u8], rejects_trailing_text: bool) -> Self {
        let list =
            ParsedList { trie: Trie::new(), info: ListInfo::default(), entries: Vec::new(), file };
        Self { list, errors: ListError::new(), expected_marker: 0, rejects_trailing_text }
    }

    fn parse(mut self) -> Result<ParsedList<'a>, ListError> {
        check_file(self.list.file).map_err(ListError::for_file)?;
        for line in read_lines(self.list.file) {
            self.parse_line(line);
        }
        self.check_exceptions();
        if (1..MARKERS.len()).contains(&self.expected_marker) {
            self.errors.add(None, "", ListErrorKind::MissingMarker(MARKERS[self.expected_marker]));
        }
        if self.errors.total() > 0 {
            return Err(self.errors);
        }
        if self.list.entries.is_empty() {
            return Err(ListError::for_file(ListErrorKind::NoRules));
        }
        Ok(self.finish())
    }

    fn parse_line(&mut self, line: Line<'a>) {
        let number = Some(line.number);
        match line.kind {
            LineKind::Blank | LineKind::Comment => {}
            LineKind::Marker(index) => {
                if index != self.expected_marker {
                    let expected = MARKERS.get(self.expected_marker).copied();
                    self.errors.add(number, line.text, ListErrorKind::UnexpectedMarker(expected));
                }
                self.expected_marker = index + 1;
            }
            LineKind::Version(version) => {
                self.list.info.version.get_or_insert_with(|| Cow::Owned(version.into()));
            }
            LineKind::Commit(commit) => {
                self.list.info.commit.get_or_insert_with(|| Cow::Owned(commit.into()));
            }
            LineKind::Rule { rule, trailing_text } => {
                let is_comment = trailing_text.is_empty() || trailing_text.starts_with("//");
                if let Err(kind) = self.add_rule(rule, line) {
                    self.errors.add(number, rule, kind);
                } else if self.rejects_trailing_text && !is_comment {
                    self.errors.add(number, line.text, ListErrorKind::TrailingText);
                }
            }
            LineKind::InvalidUtf8(bytes) => {
                let text = String::from_utf8_lossy(bytes);
                self.errors.add(number, &text, ListErrorKind::InvalidUtf8);
            }
        }
    }

    fn add_rule(&mut self, text: &'a str, line: Line<'a>) -> Result<(), ListErrorKind> {
        let (kind, name) = parse_rule(text)?;
        let section = get_open_section(line.marker_count).or(Some(Section::Private));
        let node = self.list.trie.insert(name.as_str());
        let listed_section = self.list.trie.rule_section_mut(node, kind);
        if listed_section.is_none() {
            *listed_section = section;
            let line_number = line.number;
            self.list.entries.push(RuleEntry { text, section, kind, node, line_number });
        } else if *listed_section != section {
            return Err(ListErrorKind::InBothSections);
        }
        Ok(())
    }

    fn check_exceptions(&mut self) {
        let ParsedList { trie, entries, .. } = &mut self.list;
        for exception in entries.iter().filter(|entry| entry.kind == RuleKind::Exception) {
            let parent = trie.parent(exception.node);
            let kind = if trie.rule_section_mut(parent, RuleKind::Wildcard).is_none() {
                ListErrorKind::ExceptionWithoutWildcard
            } else if trie.rule_section_mut(exception.node, RuleKind::Normal).is_some() {
                ListErrorKind::ExceptionIsAlsoRule
            } else {
                continue;
            };
            self.errors.add(Some(exception.line_number), exception.text, kind);
        }
    }

    fn finish(self) -> ParsedList<'a> {
        let mut list = self.list;
        let has_sections = self.expected_marker > 0;
        list.trie.precompute_matches(has_sections);
        list.info.rules = list.entries.len();
        if has_sections {
            let is_icann = |entry: &&RuleEntry<'_>| entry.section == Some(Section::Icann);
            list.info.icann_rules = Some(list.entries.iter().filter(is_icann).count());
        } else {
            list.entries.iter_mut().for_each(|entry| entry.section = None);
        }
        list
    }
}

/// Rejects a file that is not worth reporting line by line.
fn check_file(file: &[u8]) -> Result<(), ListErrorKind> {
    match file {
        _ if file.len() > MAX_LIST_BYTES => Err(ListErrorKind::TooLarge),
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => Err(ListErrorKind::Utf16),
        _ if is_reason_phrase(file) => Err(ListErrorKind::HttpReasonPhrase),
        _ => Ok(()),
    }
}
