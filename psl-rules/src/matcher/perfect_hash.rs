//! Evaluates the perfect hash functions that the macro searches for.
//!
//! The scheme is PTHash, <https://arxiv.org/abs/2104.10402>: a key's hash selects a bucket, and the
//! bucket's pilot was chosen so that its keys land in slots of their own.

use crate::hash::HASH_MULTIPLIER;

/// The slot for `hash` under the function that `pilots` defines.
#[inline(always)]
pub fn find_slot(hash: u64, pilots: &[u16], slot_count: u32) -> u32 {
    hash_to_slot(hash, pilots[hash_to_bucket(hash, pilots.len())], slot_count)
}

/// Maps the high half of `hash` to `0..bucket_count`.
#[inline(always)]
pub fn hash_to_bucket(hash: u64, bucket_count: usize) -> usize {
    (((hash >> 32) * bucket_count as u64) >> 32) as usize
}

/// Maps the low half of `hash`, displaced by `pilot`, to `0..slot_count`.
#[inline(always)]
pub fn hash_to_slot(hash: u64, pilot: u16, slot_count: u32) -> u32 {
    let displaced = (hash as u32 ^ u32::from(pilot)).wrapping_mul(HASH_MULTIPLIER as u32);
    ((u64::from(displaced) * u64::from(slot_count)) >> 32) as u32
}
