//! Sets of hosts, for allow-lists and block lists.

mod builder;
mod error;
mod lines;
mod table;

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

pub use self::builder::HostSetBuilder;
pub use self::error::{EntryError, InvalidLine, ParseMatchModeError, SkippedLines, SourceError};
use self::table::{EntryList, EntryTable};
use crate::{Extractor, Host, Record};

/// Which hosts an entry of a [`HostSet`] matches. In both modes, an IP address matches only itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MatchMode {
    /// The entry, and its subdomains that have the same owner. This is the mode for an allow-list:
    /// `bucket.s3.amazonaws.com` is not within `amazonaws.com`.
    Within,
    /// The entry and all of its subdomains. This is the mode for a block list, and an entry may be a
    /// public suffix.
    Under,
}

impl MatchMode {
    /// The lower-case name of the mode, which `str::parse` accepts.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Within => "within",
            Self::Under => "under",
        }
    }
}

impl FromStr for MatchMode {
    type Err = ParseMatchModeError;

    fn from_str(name: &str) -> Result<Self, ParseMatchModeError> {
        let mode = [Self::Within, Self::Under].into_iter().find(|mode| mode.as_str() == name);
        mode.ok_or(ParseMatchModeError)
    }
}

/// The result of [`HostSet::find`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetMatch<'a> {
    /// The longest entry that matches, in the form that [`Record::site`] uses.
    Entry(Cow<'a, str>),
    /// No match under [`MatchMode::Within`]: the host is under an entry, but has another owner.
    OtherOwner,
    /// No entry matches, or an exception does.
    None,
}

impl<'a> SetMatch<'a> {
    /// The entry, if one matches.
    pub fn into_entry(self) -> Option<Cow<'a, str>> {
        match self {
            Self::Entry(entry) => Some(entry),
            Self::OtherOwner | Self::None => None,
        }
    }
}

/// An immutable set of names and IP addresses, which a [`HostSetBuilder`] creates.
///
/// A lookup takes at most one hash table probe per label, whatever the number of entries.
///
/// ```
/// use psl_analytics::{Extractor, HostSetBuilder, MatchMode, Options, SetMatch};
///
/// let extractor = Extractor::new(psl_core::PINNED.into(), Options::default())?;
/// let mut builder = HostSetBuilder::new(extractor, MatchMode::Under);
/// builder.add_source("||ads.example.com^\n@@||ok.ads.example.com^\n192.0.2.1\n".as_bytes())?;
/// let set = builder.build()?;
///
/// let find_entry = |value: &str| set.find(&set.extractor().extract(value.as_bytes()));
/// assert_eq!(find_entry("https://a.ads.example.com/"), SetMatch::Entry("ads.example.com".into()));
/// assert_eq!(find_entry("http://192.0.2.1:8080/"), SetMatch::Entry("192.0.2.1".into()));
/// assert_eq!(find_entry("ok.ads.example.com"), SetMatch::None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct HostSet {
    extractor: Extractor,
    mode: MatchMode,
    table: EntryTable,
}

impl HostSet {
    /// The maximum number of entries and exceptions in a set, including duplicates.
    pub const MAX_ENTRIES: usize = 16_000_000;

    /// Finds the longest entry that matches `record`, which [`extractor`](Self::extractor) should
    /// have produced. An invalid value matches nothing.
    #[inline]
    pub fn find(&self, record: &Record<'_>) -> SetMatch<'_> {
        match record {
            Record::Host(host) => self.find_host(host),
            Record::Address(_) if self.table.has_addresses() => {
                let entry = record.site().and_then(|site| self.table.find_address(&site));
                entry.map_or(SetMatch::None, |entry| SetMatch::Entry(entry.into()))
            }
            Record::Address(_) | Record::Error(_) => SetMatch::None,
        }
    }

    fn find_host(&self, host: &Host<'_>) -> SetMatch<'_> {
        let name = host.domain().as_str();
        let Some(entry) = self.table.find_longest_ancestor(host.domain()) else {
            return SetMatch::None;
        };
        if self.mode == MatchMode::Within
            && entry.len() < host.parts().registrable_domain().unwrap_or(name).len()
        {
            return SetMatch::OtherOwner;
        }
        SetMatch::Entry(if self.extractor.options().unicode {
            psl_core::to_reversible_unicode(entry)
        } else {
            entry.into()
        })
    }

    /// The number of distinct entries, without the exceptions.
    #[expect(clippy::len_without_is_empty, reason = "a set has at least one entry")]
    pub fn len(&self) -> usize {
        self.table.entry_count()
    }

    /// The mode that the builder was given.
    pub fn mode(&self) -> MatchMode {
        self.mode
    }

    /// The extractor that the builder was given.
    pub fn extractor(&self) -> &Extractor {
        &self.extractor
    }

    /// The entries and exceptions in canonical form, one per line, in order of insertion. An exception
    /// starts with `@`. [`deserialize`](Self::deserialize) restores a set from this text.
    ///
    /// ```
    /// # use psl_analytics::{Extractor, HostSet, HostSetBuilder, MatchMode, Options};
    /// # let extractor = Extractor::new(psl_core::PINNED.into(), Options::default())?;
    /// let mut builder = HostSetBuilder::new(extractor.clone(), MatchMode::Under);
    /// builder.add_entries(["*.Example.com", "@@||www.example.com^"])?;
    /// let set = builder.build()?;
    /// assert_eq!(set.serialize(), "example.com\n@www.example.com\n");
    ///
    /// let copy = HostSet::deserialize(extractor, set.mode(), set.serialize())?;
    /// assert_eq!(copy.len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn serialize(&self) -> &str {
        self.table.text()
    }

    /// Restores a set from the `text` that [`serialize`](Self::serialize) returned. It keeps an entry
    /// that has since become a public suffix, which under [`MatchMode::Within`] matches only itself.
    ///
    /// # Errors
    ///
    /// `text` has no entry, too many, or a line that cannot be a name or an address.
    pub fn deserialize(
        extractor: Extractor,
        mode: MatchMode,
        text: &str,
    ) -> Result<Self, SourceError> {
        Self::from_entries(extractor, mode, EntryList::parse(text)?)
    }

    fn from_entries(
        extractor: Extractor,
        mode: MatchMode,
        entries: EntryList,
    ) -> Result<Self, SourceError> {
        let table = entries.into_table();
        // An empty set is probably a failed download, and would silently match nothing.
        (table.entry_count() > 0).ok_or(SourceError::NoEntries(SkippedLines::default()))?;
        Ok(Self { extractor, mode, table })
    }
}

impl fmt::Debug for HostSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("HostSet").field("mode", &self.mode).field("len", &self.len()).finish()
    }
}
