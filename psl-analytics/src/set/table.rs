//! The storage of a set: one string of canonical entries, and a hash table of ranges in it.

use std::hash::{BuildHasher, Hasher};

use foldhash::fast::RandomState;
use hashbrown::HashTable;
use psl_core::limits::MAX_NAME_BYTES;
use psl_core::{Domain, ErrorKind};

use super::HostSet;
use super::error::{EntryError, InvalidLine, SourceError};
use crate::ValueError;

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
    fn range(self) -> std::ops::Range<usize> {
        self.offset as usize..self.offset as usize + usize::from(self.length)
    }
}

#[derive(Clone, Default)]
pub struct EntryTable {
    /// One line for each entry and each exception.
    text: String,
    slots: HashTable<Slot>,
    hasher: RandomState,
    entry_count: usize,
    exception_count: usize,
    has_addresses: bool,
    has_single_labels: bool,
}

impl EntryTable {
    /// Restores a table from its [`text`](Self::text).
    pub fn parse(text: &str) -> Result<Self, SourceError> {
        let mut table = Self::default();
        for (line, number) in text.lines().zip(1..) {
            let key = line.trim_prefix(EXCEPTION_PREFIX);
            let is_valid = (1..=MAX_NAME_BYTES).contains(&key.len())
                && key.bytes().all(|byte| byte.is_ascii_graphic());
            is_valid
                .ok_or(EntryError::InvalidName(ValueError::Host(
                    ErrorKind::InvalidCharacter.into(),
                )))
                .and_then(|()| table.insert(key, key.len() < line.len()))
                .map_err(|error| SourceError::InvalidLine(InvalidLine { number, error }))?;
        }
        Ok(table)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn entry_count(&self) -> usize {
        self.entry_count
    }

    pub fn has_addresses(&self) -> bool {
        self.has_addresses
    }

    /// Adds `key`, a canonical name or address, as an entry or an exception.
    pub fn insert(&mut self, key: &str, is_exception: bool) -> Result<(), EntryError> {
        let flag = if is_exception { IS_EXCEPTION } else { IS_ENTRY };
        if self.find_slot(key.as_bytes()).is_some_and(|slot| slot.flags & flag != 0) {
            return Ok(());
        }
        (self.entry_count + self.exception_count < HostSet::MAX_ENTRIES)
            .ok_or(EntryError::TooManyEntries)?;
        if is_exception {
            self.text.push(EXCEPTION_PREFIX);
            self.exception_count += 1;
        } else {
            self.entry_count += 1;
        }
        self.text.push_str(key);
        self.set_flag(key.len(), flag);

        let last_label = key.rsplit('.').next().unwrap_or(key);
        // No name ends in a number or a bracket.
        if last_label.ends_with(']') || last_label.bytes().all(|byte| byte.is_ascii_digit()) {
            self.has_addresses = true;
        } else {
            self.has_single_labels |= last_label.len() == key.len();
            for (dot, _) in key.rmatch_indices('.').take(MAX_MARKED_LABELS).skip(1) {
                self.set_flag(key.len() - dot - 1, HAS_SUBDOMAINS);
            }
        }
        self.text.push('\n');
        Ok(())
    }

    /// Sets `flag` on the slot of the last `length` bytes of `self.text`, which it creates if needed.
    fn set_flag(&mut self, length: usize, flag: u8) {
        let (text, hasher) = (self.text.as_bytes(), &self.hasher);
        let new_slot =
            Slot { offset: (text.len() - length) as u32, length: length as u8, flags: 0 };
        let key = &text[new_slot.range()];
        let entry = self.slots.entry(
            hash_key(hasher, key),
            |slot| text[slot.range()] == *key,
            |slot| hash_key(hasher, &text[slot.range()]),
        );
        entry.or_insert(new_slot).into_mut().flags |= flag;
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
