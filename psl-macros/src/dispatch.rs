//! Chooses how a nested match finds the arm for a label.

use std::collections::BTreeMap;

use psl_rules::matcher::Label;

use crate::perfect_hash::derive_seed;

/// Up to this many labels are compared in turn, without a hash.
const MAX_COMPARED_ARMS: usize = 3;
/// Compile time grows with the square of the size of a match, so a larger one is split.
const MAX_ARMS_PER_MATCH: usize = 2048;
const ARMS_PER_PART: usize = 256;
/// Labels that share a slot need a second branch, which is hard to predict.
const SLOTS_PER_ARM: usize = 2;
const SEED_COUNT: u32 = 64;

/// A label, and what its arm evaluates to.
pub type LabelArm<'a, T> = (&'a str, T);

pub enum Dispatch<'a, T> {
    /// The labels are compared in turn.
    Compare(Vec<LabelArm<'a, T>>),
    /// The hash selects a slot, whose labels are compared in turn.
    Jump(SlotHash, BTreeMap<u64, Vec<LabelArm<'a, T>>>),
    /// The hash selects a function that holds a part of the arms.
    Split(SlotHash, BTreeMap<u64, Self>),
}

#[derive(Clone, Copy)]
pub struct SlotHash {
    /// If false, the hash reads only the key of a label.
    pub hashes_full_label: bool,
    pub seed: u64,
    pub bit_count: u32,
}

impl<'a, T> Dispatch<'a, T> {
    pub fn choose(arms: Vec<LabelArm<'a, T>>) -> Self {
        Self::choose_within(arms, MAX_ARMS_PER_MATCH, 0)
    }

    /// `split_depth` counts the splits above `arms`, so that each level hashes differently.
    fn choose_within(arms: Vec<LabelArm<'a, T>>, max_arm_count: usize, split_depth: u32) -> Self {
        if arms.len() <= MAX_COMPARED_ARMS {
            return Self::Compare(arms);
        }
        if arms.len() > max_arm_count {
            let part_count = (arms.len() / ARMS_PER_PART).clamp(2, ARMS_PER_PART);
            let hash = SlotHash::new(true, SEED_COUNT + split_depth, part_count);
            let mut parts = BTreeMap::new();
            for (slot, part) in hash.group_by_slot(arms) {
                parts.insert(slot, Self::choose_within(part, max_arm_count, split_depth + 1));
            }
            return Self::Split(hash, parts);
        }
        let mut hash = SlotHash::search(false, &arms);
        if hash.count_collisions(&arms) > 2 * arms.len() {
            hash = SlotHash::search(true, &arms);
        }
        Self::Jump(hash, hash.group_by_slot(arms))
    }
}

impl SlotHash {
    fn new(hashes_full_label: bool, attempt: u32, min_slot_count: usize) -> Self {
        let bit_count = min_slot_count.next_power_of_two().ilog2();
        Self { hashes_full_label, seed: derive_seed(attempt), bit_count }
    }

    /// The hash with the fewest collisions among [`SEED_COUNT`] seeds.
    fn search<T>(hashes_full_label: bool, arms: &[LabelArm<T>]) -> Self {
        let best_attempt = (0..SEED_COUNT).min_by_key(|&attempt| {
            Self::new(hashes_full_label, attempt, arms.len() * SLOTS_PER_ARM).count_collisions(arms)
        });
        Self::new(hashes_full_label, best_attempt.unwrap_or(0), arms.len() * SLOTS_PER_ARM)
    }

    fn find_slot(self, label: &str) -> u64 {
        let (key, label) = Label::with_key(label);
        if self.hashes_full_label {
            label.hash_to_slot(key, self.seed, self.bit_count)
        } else {
            key.hash_to_slot(self.seed, self.bit_count)
        }
    }

    /// The number of comparisons that fail if each label is looked up once.
    fn count_collisions<T>(self, arms: &[LabelArm<T>]) -> usize {
        let mut bucket_sizes = vec![0; 1 << self.bit_count];
        let mut collision_count = 0;
        for (label, _) in arms {
            let bucket_size = &mut bucket_sizes[self.find_slot(label) as usize];
            collision_count += *bucket_size;
            *bucket_size += 1;
        }
        collision_count
    }

    fn group_by_slot<T>(self, arms: Vec<LabelArm<T>>) -> BTreeMap<u64, Vec<LabelArm<T>>> {
        let mut slots = BTreeMap::<_, Vec<_>>::new();
        for arm in arms {
            slots.entry(self.find_slot(arm.0)).or_default().push(arm);
        }
        slots
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn generate_labels(count: usize) -> Vec<String> {
        (0..count).map(|index| index.to_string()).collect()
    }

    fn build_arms(labels: &[String]) -> Vec<LabelArm<'_, ()>> {
        labels.iter().map(|label| (label.as_str(), ())).collect()
    }

    /// The number of splits on the way to the arm for `label`.
    fn find_split_depth(dispatch: &Dispatch<()>, label: &str) -> Option<u32> {
        match dispatch {
            Dispatch::Compare(arms) => arms.contains(&(label, ())).then_some(0),
            Dispatch::Jump(hash, slots) => {
                slots.get(&hash.find_slot(label))?.contains(&(label, ())).then_some(0)
            }
            Dispatch::Split(hash, parts) => {
                Some(find_split_depth(parts.get(&hash.find_slot(label))?, label)? + 1)
            }
        }
    }

    #[test]
    fn compares_few_labels_without_a_hash() {
        assert!(matches!(Dispatch::choose(build_arms(&generate_labels(3))), Dispatch::Compare(_)));
    }

    #[test]
    fn hashes_full_labels_only_if_their_keys_collide() {
        for (prefix, expected) in [("", false), ("customer-", true)] {
            let labels = Vec::from_iter((0..50).map(|index| format!("{prefix}{index}-website")));
            let Dispatch::Jump(hash, _) = Dispatch::choose(build_arms(&labels)) else {
                panic!("expected a jump");
            };
            assert_eq!(hash.hashes_full_label, expected);
        }
    }

    #[test]
    fn nested_splits_keep_every_arm_reachable() {
        let labels = generate_labels(100);
        let dispatch = Dispatch::choose_within(build_arms(&labels), 8, 0);
        assert!(labels.iter().all(|label| find_split_depth(&dispatch, label) >= Some(2)));
    }
}
