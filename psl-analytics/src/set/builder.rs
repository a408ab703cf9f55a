//! Reads the entries of a set.

use std::io::{BufReader, Read};

use psl_core::InputKind;

use super::error::{EntryError, InvalidLine, SkippedLines, SourceError};
use super::lines::{MAX_LINE_BYTES, MAX_SOURCE_BYTES, MAX_SOURCE_LINES, read_lines};
use super::table::EntryList;
use super::{HostSet, MatchMode};
use crate::clean::clean_value;
use crate::line::Line;
use crate::{Extractor, Options, Record, decode_stream};

/// Collects the entries of a [`HostSet`].
///
/// An entry is a name or an IP address, and never a URL. It may have any of these forms:
///
/// | Form | Example |
/// |---|---|
/// | a name | `example.com`, `*.example.com`, `.example.com`, `domain:example.com` |
/// | an IP address | `192.0.2.1`, `2001:db8::1` |
/// | a line of a hosts file, except its single labels and addresses | `0.0.0.0 a.example b.example` |
/// | an Adblock filter, with `$important` or no modifier | <code>\|\|example.com^</code> |
/// | an Adblock exception, which removes a name and its subdomains from every match | <code>@@\|\|example.com^</code> |
/// | a dnsmasq option | `address=/example.com/`, `server=/example.com/`, `local=/example.com/` |
///
/// After an error, the builder keeps the entries that preceded it.
pub struct HostSetBuilder {
    extractor: Extractor,
    /// Reads one name or address exactly, with the rules of `extractor`.
    entry_extractor: Extractor,
    mode: MatchMode,
    entries: EntryList,
}

/// The progress in one source.
#[derive(Default)]
struct SourceState {
    line_count: usize,
    has_entries: bool,
    skipped: SkippedLines,
}

impl SourceState {
    fn finish(self) -> Result<SkippedLines, SourceError> {
        self.has_entries.then_some(self.skipped).ok_or(SourceError::NoEntries(self.skipped))
    }
}

impl HostSetBuilder {
    /// Creates an empty builder. The list of `extractor`, and its option `icann_only`, define owners.
    pub fn new(extractor: Extractor, mode: MatchMode) -> Self {
        let icann_only = extractor.options().icann_only;
        let options = Options { icann_only, ..Options::new(InputKind::Host) };
        let entry_extractor = Extractor::new(extractor.list().clone(), options)
            .expect("`extractor` has the same list and `icann_only`");
        Self { extractor, entry_extractor, mode, entries: EntryList::default() }
    }

    /// Adds one entry. Under [`MatchMode::Under`] it may be a single label, such as `zip`.
    ///
    /// ```
    /// # use psl_analytics::{EntryError, Extractor, HostSetBuilder, MatchMode, Options};
    /// # let extractor = Extractor::new(psl_core::PINNED.into(), Options::default())?;
    /// let mut builder = HostSetBuilder::new(extractor, MatchMode::Within);
    /// assert_eq!(builder.add_entry(b"example.co.uk"), Ok(()));
    /// assert_eq!(builder.add_entry(b"co.uk"), Err(EntryError::PublicSuffix));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `entry` has none of the forms, or is a public suffix under [`MatchMode::Within`].
    pub fn add_entry(&mut self, entry: &[u8]) -> Result<(), EntryError> {
        let mut has_entries = false;
        self.insert_line(entry, true, &mut has_entries)?;
        has_entries.ok_or(EntryError::Empty)
    }

    /// Adds each of `entries` as [`add_entry`](Self::add_entry) does, but treats blank entries,
    /// comments and invalid entries as [`add_source`](Self::add_source) does.
    ///
    /// # Errors
    ///
    /// As for [`add_source`](Self::add_source).
    pub fn add_entries(
        &mut self,
        entries: impl IntoIterator<Item: AsRef<[u8]>>,
    ) -> Result<SkippedLines, SourceError> {
        let mut state = SourceState::default();
        entries
            .into_iter()
            .try_for_each(|entry| self.add_line(entry.as_ref(), true, &mut state))?;
        state.finish()
    }

    /// Adds the entries of a file, which passes through [`decode_stream`].
    ///
    /// Blank lines and comments are ignored. Comments are lines that start with `!`, Adblock's `[...]`
    /// header, and `#` at the start of a line or after white space. A single label is an entry only
    /// as `.zip`, `*.zip` or `||zip^`, so that a header blocks no top-level domain. Under
    /// [`MatchMode::Under`], any other line is skipped: report the result to the user.
    ///
    /// ```
    /// # use psl_analytics::{Extractor, HostSetBuilder, MatchMode, Options};
    /// # let extractor = Extractor::new(psl_core::PINNED.into(), Options::default())?;
    /// let mut builder = HostSetBuilder::new(extractor, MatchMode::Under);
    /// let skipped = builder.add_source("# Trackers\n0.0.0.0 a.example\n/banner/\n".as_bytes())?;
    /// assert_eq!((skipped.count, skipped.first.unwrap().number), (1, 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `source` cannot be read, has neither an entry nor an exception, or is over a limit. Under
    /// [`MatchMode::Within`], an invalid line is an error too.
    pub fn add_source(
        &mut self,
        source: impl Read + Send + 'static,
    ) -> Result<SkippedLines, SourceError> {
        let reader = BufReader::with_capacity(64 << 10, decode_stream(Box::new(source))?.stream);
        let mut state = SourceState::default();
        read_lines(reader, MAX_SOURCE_BYTES, |line| self.add_line(line, false, &mut state))?;
        state.finish()
    }

    /// Returns the set.
    ///
    /// # Errors
    ///
    /// No entry was added.
    pub fn build(self) -> Result<HostSet, SourceError> {
        HostSet::from_entries(self.extractor, self.mode, self.entries)
    }

    /// Adds the next `line` of a source, and skips or rejects it if it is invalid.
    fn add_line(
        &mut self,
        line: &[u8],
        allows_single_label: bool,
        state: &mut SourceState,
    ) -> Result<(), SourceError> {
        state.line_count += 1;
        (state.line_count <= MAX_SOURCE_LINES).ok_or(SourceError::TooLarge)?;
        if let Err(error) = self.insert_line(line, allows_single_label, &mut state.has_entries) {
            let line = InvalidLine { number: state.line_count, error };
            if self.mode == MatchMode::Within || error == EntryError::TooManyEntries {
                return Err(SourceError::InvalidLine(line));
            }
            state.skipped.count += 1;
            state.skipped.first.get_or_insert(line);
        }
        Ok(())
    }

    /// Inserts every valid name of `line`, sets `has_entries` if there is one, and returns the error
    /// of the last invalid one.
    fn insert_line(
        &mut self,
        line: &[u8],
        allows_single_label: bool,
        has_entries: &mut bool,
    ) -> Result<(), EntryError> {
        (line.len() <= MAX_LINE_BYTES).ok_or(EntryError::LineTooLong)?;
        let line = Line::parse(line);
        let mut result = Ok(());
        for name in line.names() {
            match self.insert_name(&clean_value(name), line, allows_single_label) {
                Ok(is_entry) => *has_entries |= is_entry,
                Err(error @ EntryError::TooManyEntries) => return Err(error),
                Err(error) => result = Err(error),
            }
        }
        result
    }

    /// Inserts `text`, one of the names of `line`. Returns false if it is one to ignore.
    fn insert_name(
        &mut self,
        text: &[u8],
        line: Line<'_>,
        allows_single_label: bool,
    ) -> Result<bool, EntryError> {
        if text.is_empty() && matches!(line, Line::Value(_)) {
            return Ok(false);
        }
        let name = text.strip_prefix(b"*.").or(text.strip_prefix(b".")).unwrap_or(text);
        let is_exception = matches!(line, Line::AdblockException(_));
        let is_hosts_line = matches!(line, Line::Hosts(_));
        let allows_single_label = allows_single_label
            || name.len() < text.len()
            || matches!(line, Line::Adblock(_) | Line::AdblockException(_));
        let record = self.entry_extractor.extract(name);
        let key = match &record {
            Record::Error(error) => return Err(EntryError::InvalidName(*error)),
            Record::Address(_) if is_hosts_line => return Ok(false),
            // A browser reads a lone number as an address, but in a file it is a count or a rank.
            Record::Address(_) if !allows_single_label && name.iter().all(u8::is_ascii_digit) => {
                return Err(EntryError::SingleLabel);
            }
            Record::Address(_) => record.site().ok_or(EntryError::InvalidAddress)?,
            Record::Host(host) if host.is_single_label() && is_hosts_line => return Ok(false),
            Record::Host(host)
                if self.mode == MatchMode::Within && !is_exception && host.is_public_suffix() =>
            {
                return Err(EntryError::PublicSuffix);
            }
            Record::Host(host) if host.is_single_label() && !allows_single_label => {
                return Err(EntryError::SingleLabel);
            }
            Record::Host(host) => host.name(),
        };
        self.entries.push(&key, is_exception).map(|()| true)
    }
}

impl std::fmt::Debug for HostSetBuilder {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("HostSetBuilder").field("mode", &self.mode).finish_non_exhaustive()
    }
}
