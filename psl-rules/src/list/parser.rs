//! Builds a [`ParsedList`] from the lines of a file, and checks its rules against each other.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use super::error::{ListError, ListErrorKind};
use super::lines::{Line, LineKind, is_padding, read_lines, split_words};
use super::parsed::{ParsedList, RuleEntry};
use super::prose::is_reason_phrase;
use super::rule::parse_rule;
use super::section::MARKERS;
use crate::info::{ListInfo, RuleCounts};
use crate::limits::MAX_LIST_BYTES;
use crate::matcher::{NodeId, Trie};
use crate::rule::{RuleKind, Section};

impl<'a> ParsedList<'a> {
    /// Parses a list file, or reports all of its errors.
    pub fn parse(file: &'a [u8]) -> Result<Self, ListError> {
        Parser::new(file, Mode::List).parse()
    }

    /// Like [`parse`](Self::parse), but text after a line's first rule is an error unless it is a comment.
    pub fn parse_strict(file: &'a [u8]) -> Result<Self, ListError> {
        Parser::new(file, Mode::Strict).parse()
    }

    /// Like [`parse`](Self::parse), but the file may have no rules, and those outside the markers
    /// are in `section`.
    pub fn parse_additional(file: &'a [u8], section: Section) -> Result<Self, ListError> {
        Parser::new(file, Mode::Additional(section)).parse()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    List,
    Strict,
    Additional(Section),
}

struct Parser<'a> {
    /// Until [`finish`](Self::finish), an entry outside the markers has no section, and is private
    /// in the trie.
    list: ParsedList<'a>,
    errors: ListError,
    /// The index in [`MARKERS`] of the marker that must come next.
    expected_marker: usize,
    /// The text after the first rule of each line that has several.
    further_rules: Vec<(Line<'a>, &'a str)>,
    mode: Mode,
}

impl<'a> Parser<'a> {
    fn new(file: &'a [u8], mode: Mode) -> Self {
        let list =
            ParsedList { trie: Trie::new(), info: ListInfo::default(), entries: Vec::new(), file };
        Self { list, errors: ListError::new(), expected_marker: 0, further_rules: Vec::new(), mode }
    }

    fn parse(mut self) -> Result<ParsedList<'a>, ListError> {
        check_file(self.list.file).map_err(ListError::for_file)?;
        for line in read_lines(self.list.file) {
            self.parse_line(line);
        }
        self.add_further_rules();
        self.check_exceptions();
        if (1..MARKERS.len()).contains(&self.expected_marker) {
            self.errors.add(None, "", ListErrorKind::MissingMarker(MARKERS[self.expected_marker]));
        }
        if self.errors.total() > 0 {
            return Err(self.errors);
        }
        if self.list.entries.is_empty() && !matches!(self.mode, Mode::Additional(_)) {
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
            LineKind::Rules { rules, trailing_text } => {
                self.parse_rules(line, rules, trailing_text)
            }
            LineKind::InvalidUtf8(bytes) => {
                let text = String::from_utf8_lossy(bytes);
                self.errors.add(number, &text, ListErrorKind::InvalidUtf8);
            }
        }
    }

    fn parse_rules(&mut self, line: Line<'a>, rules: &'a str, trailing_text: &str) {
        let number = Some(line.number);
        let (first_rule, further_rules) =
            rules.split_once(char::is_whitespace).unwrap_or((rules, ""));
        let first_rule = first_rule.trim_end_matches(is_padding);
        let result = parse_rule(first_rule).and_then(|(kind, name)| {
            let node = self.list.trie.insert(name.as_str());
            self.add_rule(first_rule, kind, node, line)
        });
        if let Err(kind) = result {
            return self.errors.add(number, first_rule, kind);
        }
        let is_comment = trailing_text.is_empty() || trailing_text.starts_with("//");
        if !further_rules.is_empty() {
            self.further_rules.push((line, further_rules));
            if self.mode == Mode::Strict {
                self.errors.add(number, line.text, ListErrorKind::SeveralRules);
            }
        } else if self.mode == Mode::Strict && !is_comment {
            self.errors.add(number, line.text, ListErrorKind::TrailingText);
        }
    }

    fn add_rule(
        &mut self,
        text: &'a str,
        kind: RuleKind,
        node: NodeId,
        line: Line<'a>,
    ) -> Result<(), ListErrorKind> {
        let section = line.section();
        let trie_section = section.or(Some(Section::Private));
        let listed_section = self.list.trie.rule_section_mut(node, kind);
        if listed_section.is_none() {
            *listed_section = trie_section;
            let line_number = line.number;
            self.list.entries.push(RuleEntry { text, section, kind, node, line_number });
        } else if *listed_section != trie_section {
            return Err(ListErrorKind::InBothSections);
        }
        Ok(())
    }

    /// Adds the rules after the first of each line. One that is listed already, as a rule or as an
    /// exception, is skipped: the format ignores this text, so it must not invalidate a list.
    fn add_further_rules(&mut self) {
        for (line, rules) in core::mem::take(&mut self.further_rules) {
            for text in split_words(rules) {
                let result = parse_rule(text).and_then(|(kind, name)| {
                    let trie = &mut self.list.trie;
                    let node = trie.insert(name.as_str());
                    let is_listed = trie.rule_section_mut(node, kind).is_some()
                        || kind == RuleKind::Normal
                            && trie.rule_section_mut(node, RuleKind::Exception).is_some();
                    if is_listed { Ok(()) } else { self.add_rule(text, kind, node, line) }
                });
                if let Err(kind) = result {
                    self.errors.add(Some(line.number), text, kind);
                }
            }
        }
        self.list.entries.sort_by_key(|entry| entry.line_number);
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
        let default_section = match self.mode {
            Mode::Additional(section) => Some(section),
            Mode::List | Mode::Strict => (self.expected_marker > 0).then_some(Section::Private),
        };
        let (mut counts, mut icann_count) = (RuleCounts::default(), 0);
        for entry in &mut list.entries {
            if entry.section.is_none() && default_section.is_some() {
                entry.section = default_section;
                *list.trie.rule_section_mut(entry.node, entry.kind) = default_section;
            }
            counts.total += 1;
            counts.wildcard += usize::from(entry.kind == RuleKind::Wildcard);
            counts.exception += usize::from(entry.kind == RuleKind::Exception);
            icann_count += usize::from(entry.section == Some(Section::Icann));
        }
        list.info.counts = RuleCounts { icann: default_section.map(|_| icann_count), ..counts };
        list.trie.precompute_matches(default_section.is_some());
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
