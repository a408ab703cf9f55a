//! A hash map that adds up a value for each host name.
//!
//! With many names, the time goes to cache misses. A short name is stored in its entry, so that it
//! needs one miss, and additions are deferred to a tight loop, in which the processor overlaps them.

use std::hash::BuildHasher;
use std::ops::{AddAssign, Range};

use foldhash::fast::RandomState;
use hashbrown::HashTable;
use psl_analytics::append_text;

const MAX_PENDING_COUNT: usize = 256;

/// With a count, a short name fills half a cache line.
const MAX_SHORT_NAME_BYTES: usize = 24;

/// Set bytes and then zeros. The window at `MAX_SHORT_NAME_BYTES - n` selects the first `n` bytes.
const PREFIX_MASKS: &[u8] =
    [[0xff; MAX_SHORT_NAME_BYTES], [0; MAX_SHORT_NAME_BYTES]].as_flattened();

/// A short name as little-endian words, which stay in registers during a lookup.
type ShortName = [u64; 3];

#[derive(Clone)]
#[repr(align(32))]
struct ShortEntry<V> {
    /// Padded with zeros. No name ends in a zero byte.
    name: [u8; MAX_SHORT_NAME_BYTES],
    value: V,
}

impl<V> ShortEntry<V> {
    #[inline]
    fn has_name(&self, key: ShortName) -> bool {
        let words = load_words(&self.name);
        (words[0] ^ key[0]) | (words[1] ^ key[1]) | (words[2] ^ key[2]) == 0
    }
}

#[derive(Clone)]
pub struct NameTable<V> {
    short_entries: HashTable<ShortEntry<V>>,
    /// Each range is the position of a name in `long_names`.
    long_entries: HashTable<(Range<usize>, V)>,
    long_names: Vec<u8>,
    /// Randomly seeded, so that no input can be crafted to collide.
    hash_state: RandomState,
    /// The deferred additions: the size of each name in `pending_names`, and its value.
    pending: Vec<(usize, V)>,
    pending_names: Vec<u8>,
}

impl<V> Default for NameTable<V> {
    fn default() -> Self {
        let (short_entries, long_entries, long_names, hash_state, pending, pending_names) =
            Default::default();
        Self { short_entries, long_entries, long_names, hash_state, pending, pending_names }
    }
}

impl<V: Copy + AddAssign> NameTable<V> {
    /// Adds `value` to the value of `name`, or inserts it.
    #[inline]
    pub fn add(&mut self, name: &[u8], value: V) {
        append_text(&mut self.pending_names, name);
        self.pending.push((name.len(), value));
        if self.pending.len() == MAX_PENDING_COUNT {
            self.apply_pending();
        }
    }

    /// Adds up `tables`.
    pub fn merge(mut tables: impl Iterator<Item = Self>) -> Self {
        let mut merged = tables.next().unwrap_or_default();
        for mut table in tables {
            table.iter().for_each(|(name, value)| merged.add(name, value));
        }
        merged
    }

    /// Yields the entries in an unspecified order.
    pub fn iter(&mut self) -> impl Iterator<Item = (&[u8], V)> {
        self.apply_pending();
        let short_entries =
            self.short_entries.iter().map(|entry| (trim_padding(&entry.name), entry.value));
        let long_entries = self
            .long_entries
            .iter()
            .map(|(range, value)| (&self.long_names[range.clone()], *value));
        short_entries.chain(long_entries)
    }

    #[inline(never)]
    fn apply_pending(&mut self) {
        let (mut pending, mut names) =
            (std::mem::take(&mut self.pending), std::mem::take(&mut self.pending_names));
        // A short name is loaded as a whole block, which has no branch on its size.
        names.extend_from_slice(&[0; MAX_SHORT_NAME_BYTES]);
        let mut rest = &names[..];
        for &(size, value) in &pending {
            match load_short_name(rest, size) {
                Some(key) => self.add_short_name(key, value),
                None => self.add_long_name(&rest[..size], value),
            }
            rest = &rest[size..];
        }
        pending.clear();
        names.clear();
        (self.pending, self.pending_names) = (pending, names);
    }

    #[inline]
    fn add_short_name(&mut self, key: ShortName, value: V) {
        let hash = hash_short_name(&self.hash_state, key);
        match self.short_entries.find_mut(hash, |entry| entry.has_name(key)) {
            Some(entry) => entry.value += value,
            None => self.insert_short_name(key, hash, value),
        }
    }

    #[inline(never)]
    fn insert_short_name(&mut self, key: ShortName, hash: u64, value: V) {
        let rehash =
            |entry: &ShortEntry<V>| hash_short_name(&self.hash_state, load_words(&entry.name));
        let mut name = [0; MAX_SHORT_NAME_BYTES];
        name.copy_from_slice(key.map(u64::to_le_bytes).as_flattened());
        self.short_entries.insert_unique(hash, ShortEntry { name, value }, rehash);
    }

    #[inline(never)]
    fn add_long_name(&mut self, name: &[u8], value: V) {
        let Self { long_entries, long_names, hash_state, .. } = self;
        let entry = long_entries.entry(
            hash_state.hash_one(name),
            |(range, _)| long_names[range.clone()] == *name,
            |(range, _)| hash_state.hash_one(&long_names[range.clone()]),
        );
        entry.and_modify(|(_, total)| *total += value).or_insert_with(|| {
            long_names.extend_from_slice(name);
            (long_names.len() - name.len()..long_names.len(), value)
        });
    }
}

#[inline]
fn load_words(bytes: &[u8; MAX_SHORT_NAME_BYTES]) -> ShortName {
    let words = bytes.as_chunks().0;
    [u64::from_le_bytes(words[0]), u64::from_le_bytes(words[1]), u64::from_le_bytes(words[2])]
}

/// Returns the first `size` of `bytes`, or `None` if that is not a short name.
#[inline]
fn load_short_name(bytes: &[u8], size: usize) -> Option<ShortName> {
    let mask = load_words(PREFIX_MASKS[MAX_SHORT_NAME_BYTES.checked_sub(size)?..].first_chunk()?);
    let words = load_words(bytes.first_chunk()?);
    Some([words[0] & mask[0], words[1] & mask[1], words[2] & mask[2]])
}

#[inline]
fn trim_padding(name: &[u8; MAX_SHORT_NAME_BYTES]) -> &[u8] {
    // The last zero bytes of a word are padding if only zero words follow it.
    let padding_size = load_words(name)
        .into_iter()
        .fold(0, |size, word| if word == 0 { size + 8 } else { word.leading_zeros() / 8 });
    &name[..name.len() - padding_size as usize]
}

#[inline]
fn hash_short_name(state: &RandomState, key: ShortName) -> u64 {
    state.hash_one((key[0], key[1], key[2]))
}

#[test]
fn agrees_with_a_btree_map_at_every_name_length() {
    use std::collections::BTreeMap;

    let mut rng = fastrand::Rng::with_seed(1);
    let chunk: Vec<u8> = (0..200).map(|_| b"ab\0"[rng.usize(..3)]).collect();
    let (mut tables, mut expected) =
        ([NameTable::default(), NameTable::default()], BTreeMap::new());
    for _ in 0..5000 {
        let name = &chunk[rng.usize(..=160)..][..rng.usize(1..=40)];
        if !name.ends_with(b"\0") {
            tables[rng.usize(..2)].add(name, 1);
            *expected.entry(name).or_insert(0) += 1;
        }
    }
    let mut table = NameTable::merge(tables.into_iter());
    assert_eq!(table.iter().collect::<BTreeMap<_, u64>>(), expected);
}
