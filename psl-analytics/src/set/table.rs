//! The storage of a set: one string of canonical entries, and a hash table of ranges in it.

use std::hash::{BuildHasher, Hasher};
use std::ops::Range;

use foldhash::fast::RandomState;
use hashbrown::hash_table::{Entry, HashTable};
use psl_core::limits::MAX_NAME_BYTES;
use psl_core::{Domain, ErrorKind};

use super::HostSet;
use super::error::{EntryError, InvalidLine, SourceError};

const EXCEPTION_PREFIX: char = '@';

// The bits of `Slot::flags`.
const IS_ENTRY: u8 = 1;
const IS_EXCEPTION: u8 = 2;
/// Set on each name's ancestors that have 2 to [`MAX_MARKED_LABELS`] labels, so that the lookup of
/// most hosts ends after one probe.
const HAS_SUBDOMAINS: u8 = 4;

/// Bounds the number of slots per entry.
const MAX_MARKED_LABELS: usize = 3;

const _: () = assert!(HostSet::MAX_ENTRIES as u64 * (MAX_NAME_BYTES as u64 + 2) < 1 << 32);

/// A name or an address in [`EntryTable::text`].
#[derive(Clone, Copy)]
#[repr(Rust, packed(2))]
struct Slot {
    offset: u32,
    length: u8,
    flags: u8,
}

impl Slot {
    fn range(self) -> Range<usize> {
        self.offset as usize..self.offset as usize + usize::from(self.length)
    }
}

/// The entries and exceptions of a set, before they are indexed.
///
/// Indexing them all at once is several times faster than one at a time: the table never grows, and
/// the cache misses of consecutive entries overlap.
#[derive(Default)]
pub struct EntryList {
    /// One line for each entry and each exception, with any duplicates.
    text: String,
    line_count: usize,
    /// An upper bound on the number of slots.
    slot_count: usize,
}

impl EntryList {
    /// Restores a list from [`EntryTable::text`].
    pub fn parse(text: &str) -> Result<Self, SourceError> {
        let mut list = Self::default();
        for (line, number) in text.split_terminator('\n').zip(1..) {
            let key = line.trim_prefix(EXCEPTION_PREFIX);
            let is_valid = (1..=MAX_NAME_BYTES).contains(&key.len())
                && key.bytes().all(|byte| byte.is_ascii_graphic());
            is_valid
                .ok_or(EntryError::InvalidName(ErrorKind::InvalidCharacter.into()))
                .and_then(|()| list.push(key, key.len() < line.len()))
                .map_err(|error| SourceError::InvalidLine(InvalidLine { number, error }))?;
        }
        Ok(list)
    }

    /// Adds `key`, a canonical name or address, as an entry or an exception.
    pub fn push(&mut self, key: &str, is_exception: bool) -> Result<(), EntryError> {
        (self.line_count < HostSet::MAX_ENTRIES).ok_or(EntryError::TooManyEntries)?;
        self.text.extend(is_exception.then_some(EXCEPTION_PREFIX));
        self.text.extend([key, "\n"]);
        self.line_count += 1;
        self.slot_count += 1 + iterate_marked_ancestors(key.as_bytes()).count();
        Ok(())
    }

    pub fn into_table(mut self) -> EntryTable {
        self.text.shrink_to_fit();
        let mut table =
            EntryTable { slots: HashTable::with_capacity(self.slot_count), ..Default::default() };
        let mut end = 0;
        for line in self.text.split_terminator('\n') {
            end += line.len();
            let (text, key) = (self.text.as_bytes(), line.trim_prefix(EXCEPTION_PREFIX).as_bytes());
            let flag = if key.len() < line.len() { IS_EXCEPTION } else { IS_ENTRY };
            let old_flags = table.set_flag(text, end - key.len()..end, flag);
            table.entry_count += usize::from(flag & !old_flags == IS_ENTRY);
            for start in iterate_marked_ancestors(key) {
                table.set_flag(text, end - key.len() + start..end, HAS_SUBDOMAINS);
            }
            table.has_addresses |= is_address(key);
            table.has_single_labels |= !is_address(key) && find_label_start(key) == 0;
            end += 1;
        }
        EntryTable { text: self.text, ..table }
    }
}

#[derive(Clone, Default)]
pub struct EntryTable {
    text: String,
    slots: HashTable<Slot>,
    hasher: RandomState,
    entry_count: usize,
    has_addresses: bool,
    has_single_labels: bool,
}

impl EntryTable {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn entry_count(&self) -> usize {
        self.entry_count
    }

    pub fn has_addresses(&self) -> bool {
        self.has_addresses
    }

    /// Sets `flag` on the slot of `text[range]`, which it creates if needed. Returns the previous flags.
    fn set_flag(&mut self, text: &[u8], range: Range<usize>, flag: u8) -> u8 {
        let new_slot = Slot { offset: range.start as u32, length: range.len() as u8, flags: flag };
        let (key, hasher) = (&text[range], &self.hasher);
        match self.slots.entry(
            hash_key(hasher, key),
            |slot| text[slot.range()] == *key,
            |slot| hash_key(hasher, &text[slot.range()]),
        ) {
            Entry::Occupied(entry) => {
                let slot = entry.into_mut();
                let flags = slot.flags;
                slot.flags |= flag;
                flags
            }
            // Reading the new slot would wait for its cache line.
            Entry::Vacant(entry) => {
                entry.insert(new_slot);
                0
            }
        }
    }

    #[inline]
    fn find_slot(&self, key: &[u8]) -> Option<Slot> {
        // Comparing lengths first avoids most cache misses in `text`.
        let is_equal = |slot: &Slot| {
            usize::from(slot.length) == key.len() && self.text.as_bytes()[slot.range()] == *key
        };
        self.slots.find(hash_key(&self.hasher, key), is_equal).copied()
    }

    /// Returns the entry that equals the canonical `address`, unless that is an exception too.
    pub fn find_address(&self, address: &str) -> Option<&str> {
        let slot = self.find_slot(address.as_bytes()).filter(|slot| slot.flags == IS_ENTRY)?;
        Some(&self.text[slot.range()])
    }

    /// Returns the longest entry that is `domain` or an ancestor of it, unless one of those is an
    /// exception.
    #[inline]
    pub fn find_longest_ancestor(&self, domain: &Domain<'_>) -> Option<&str> {
        let (name, mut longest) = (domain.as_str().as_bytes(), None);
        let (mut start, mut label_count) =
            match (domain.suffix().as_bytes(), domain.registrable_domain()) {
                // This suffix has one label. Most do, and a search for the dots would be mispredicted.
                (suffix, Some(domain))
                    if !self.has_single_labels
                        && suffix.len() <= 3
                        && suffix[suffix.len() / 2] != b'.' =>
                {
                    (name.len() - domain.len(), 2)
                }
                _ => (find_label_start(name), 1),
            };
        loop {
            let slot = self.find_slot(&name[start..]);
            let flags = slot.map_or(0, |slot| slot.flags);
            if flags & IS_EXCEPTION != 0 {
                return None;
            }
            if flags & IS_ENTRY != 0 {
                longest = slot;
            }
            let is_leaf =
                flags & HAS_SUBDOMAINS == 0 && (2..=MAX_MARKED_LABELS).contains(&label_count);
            if is_leaf || start == 0 {
                return Some(&self.text[longest?.range()]);
            }
            (start, label_count) = (find_label_start(&name[..start - 1]), label_count + 1);
        }
    }
}

#[inline]
fn hash_key(hasher: &RandomState, key: &[u8]) -> u64 {
    let mut hasher = hasher.build_hasher();
    hasher.write(key);
    hasher.finish()
}

/// Returns the offset of the last label of `name`.
#[inline]
fn find_label_start(name: &[u8]) -> usize {
    name.iter().rposition(|&byte| byte == b'.').map_or(0, |dot| dot + 1)
}

/// Whether the canonical `key` is an address. No name ends in a number or a bracket.
fn is_address(key: &[u8]) -> bool {
    key.ends_with(b"]") || key[find_label_start(key)..].iter().all(u8::is_ascii_digit)
}

/// Yields the offset of each ancestor of `key` that gets [`HAS_SUBDOMAINS`].
fn iterate_marked_ancestors(key: &[u8]) -> impl Iterator<Item = usize> {
    let starts = (1..key.len()).rev().filter(|&start| key[start - 1] == b'.');
    starts.take(if is_address(key) { 0 } else { MAX_MARKED_LABELS }).skip(1)
}
