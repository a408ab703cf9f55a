//! Searches for a perfect hash function over suffix keys, as `psl_rules` evaluates it.

use std::cmp::Reverse;

use psl_rules::hash::HASH_MULTIPLIER;
use psl_rules::matcher::SuffixKey;
use psl_rules::matcher::perfect_hash::{find_slot, hash_to_bucket, hash_to_slot};

/// More keys per bucket make the pilot table smaller and the search longer.
const KEYS_PER_BUCKET: usize = 4;
/// One spare slot per this many keys lets the last buckets find free slots quickly.
const KEYS_PER_SPARE_SLOT: usize = 32;

/// Hashes a key under a seed.
pub type KeyHasher = fn(SuffixKey, u64) -> u64;

pub struct PerfectHash {
    hasher: KeyHasher,
    pub seed: u64,
    /// One pilot for each bucket. There is at least one.
    pub pilots: Vec<u16>,
    pub slot_count: u32,
}

impl PerfectHash {
    /// Finds a function that gives each of the distinct `keys` its own slot.
    pub fn new(keys: &[SuffixKey], hasher: KeyHasher) -> Self {
        let mut attempt = 0;
        loop {
            if let Some(function) = Self::search_pilots(keys, hasher, derive_seed(attempt)) {
                return function;
            }
            attempt += 1;
        }
    }

    pub fn find_slot(&self, key: SuffixKey) -> u32 {
        find_slot((self.hasher)(key, self.seed), &self.pilots, self.slot_count)
    }

    /// Fails if some bucket has no pilot under `seed`, as when two of its hashes are equal.
    fn search_pilots(keys: &[SuffixKey], hasher: KeyHasher, seed: u64) -> Option<Self> {
        // With a power of two, `hash_to_bucket` compiles to a shift.
        let bucket_count = (keys.len() / KEYS_PER_BUCKET).next_power_of_two();
        let slot_count = (keys.len() + keys.len() / KEYS_PER_SPARE_SLOT + 1) as u32;
        let mut buckets = vec![Vec::new(); bucket_count];
        for &key in keys {
            let hash = hasher(key, seed);
            buckets[hash_to_bucket(hash, bucket_count)].push(hash);
        }
        // The largest buckets are placed first, while most slots are free.
        let mut bucket_order: Vec<usize> = (0..bucket_count).collect();
        bucket_order.sort_by_key(|&index| Reverse(buckets[index].len()));

        let mut is_occupied = vec![false; slot_count as usize];
        let mut pilots = vec![0; bucket_count];
        for index in bucket_order {
            pilots[index] = place_bucket(&buckets[index], &mut is_occupied)?;
        }
        Some(Self { hasher, seed, pilots, slot_count })
    }
}

/// Finds a pilot that sends `hashes` to distinct free slots, and marks those slots as occupied.
fn place_bucket(hashes: &[u64], is_occupied: &mut [bool]) -> Option<u16> {
    let mut slots = Vec::with_capacity(hashes.len());
    'pilots: for pilot in 0..=u16::MAX {
        slots.clear();
        for &hash in hashes {
            let slot = hash_to_slot(hash, pilot, is_occupied.len() as u32) as usize;
            if is_occupied[slot] || slots.contains(&slot) {
                continue 'pilots;
            }
            slots.push(slot);
        }
        for slot in slots {
            is_occupied[slot] = true;
        }
        return Some(pilot);
    }
    None
}

/// The seed for an `attempt`: odd multipliers in a fixed order, so that builds are reproducible.
pub fn derive_seed(attempt: u32) -> u64 {
    HASH_MULTIPLIER.wrapping_pow(attempt + 1)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn gives_each_key_its_own_slot() {
        for key_count in (0..40).chain([20_000]) {
            let keys: Vec<_> = (0..key_count)
                .map(|index| SuffixKey::new(format!("t{index}.com").as_bytes()))
                .collect();
            let function = PerfectHash::new(&keys, SuffixKey::hash);
            let slots: BTreeSet<_> = keys.iter().map(|&key| function.find_slot(key)).collect();
            assert_eq!(slots.len(), key_count);
            assert!(slots.iter().all(|&slot| slot < function.slot_count));
        }
    }
}
