//! One label, in the form that a match arm compares quickly.

use crate::hash::{HASH_MULTIPLIER, folded_multiply};
use crate::swar::{CASE_BITS, load_tail_le};

/// A label of a valid name in any letter case, or the absence of one.
#[derive(Clone, Copy, Debug)]
pub struct Label<'a> {
    /// The last eight bytes of `bytes`, little-endian, zero-extended and with case folded. No label
    /// has a zero byte, so the key identifies a label of fewer than eight bytes.
    key: u64,
    bytes: &'a [u8],
}

impl<'a> Label<'a> {
    /// What a name has before its first label. It equals no label.
    pub(super) const NONE: Self = Self { key: 0, bytes: &[] };

    /// The label with this `text`.
    #[inline]
    pub fn new(text: &'a str) -> Self {
        Self { key: pack_key(text.as_bytes()), bytes: text.as_bytes() }
    }

    /// The label in the last `length` bytes of `name`. It does not branch on `length`.
    #[inline(always)]
    pub(super) fn from_end(name: &'a [u8], length: usize) -> Self {
        let Some(bytes) = name.get(name.len().wrapping_sub(length)..) else { return Self::NONE };
        let Some(last) = name.last_chunk() else { return Self { key: pack_key(bytes), bytes } };
        // The shift drops the bytes before the label. Only an empty `name` has an empty label.
        let shift = 8 * 8_usize.saturating_sub(length) as u32;
        Self { key: (u64::from_le_bytes(*last) | CASE_BITS).wrapping_shr(shift), bytes }
    }

    /// Whether the name had no label left.
    #[inline(always)]
    pub fn is_none(&self) -> bool {
        self.key == 0
    }

    /// This label's two bits in a Bloom filter of one word, chosen by its last eight bytes.
    #[inline(always)]
    pub fn compute_bloom_mask(&self) -> u64 {
        let hash = self.hash_key_to_slot(HASH_MULTIPLIER, 12);
        1 << (hash >> 6) | 1 << (hash & 63)
    }

    /// Whether the Bloom `filter` lacks this label.
    #[inline(always)]
    pub fn is_absent_from(&self, filter: u64) -> bool {
        self.compute_bloom_mask() & !filter != 0
    }

    /// Selects one of `2^bit_count` match arms by the last eight bytes.
    #[inline(always)]
    pub fn hash_key_to_slot(&self, seed: u64, bit_count: u32) -> u64 {
        self.key.wrapping_mul(seed) >> (64 - bit_count)
    }

    /// Like [`hash_key_to_slot`](Self::hash_key_to_slot), for labels that differ only before their
    /// last eight bytes.
    pub fn hash_label_to_slot(&self, seed: u64, bit_count: u32) -> u64 {
        self.hash(seed, HASH_MULTIPLIER).wrapping_mul(HASH_MULTIPLIER) >> (64 - bit_count)
    }

    /// Hashes every byte. `seed` and `salt` each mask one factor of the first multiplication.
    #[inline]
    pub(super) fn hash(&self, seed: u64, salt: u64) -> u64 {
        let mut hash = folded_multiply(self.key ^ seed, salt ^ self.bytes.len() as u64);
        // The key covers the bytes after the last whole chunk.
        if self.bytes.len() > 8 {
            for chunk in self.bytes.as_chunks().0 {
                hash = folded_multiply((u64::from_le_bytes(*chunk) | CASE_BITS) ^ seed, hash);
            }
        }
        hash
    }

    /// Whether this label equals `text`, ignoring case.
    #[inline(always)]
    pub(super) fn equals(&self, text: &[u8]) -> bool {
        if text.len() < 8 {
            return self.key == pack_key(text);
        }
        if self.bytes.len() != text.len() {
            return false;
        }
        let mut difference = self.key ^ load_tail_le(text);
        for (own, other) in self.bytes.as_chunks().0.iter().zip(text.as_chunks().0) {
            difference |= u64::from_le_bytes(*own) ^ u64::from_le_bytes(*other);
        }
        difference & !CASE_BITS == 0
    }

    /// Not inlined, because thousands of arms call it. Each length gets a copy without a loop.
    #[inline(never)]
    fn equals_long<const N: usize>(&self, text: &[u8; N]) -> bool {
        self.equals(text)
    }
}

#[inline(always)]
fn pack_key(label: &[u8]) -> u64 {
    let case_bits = CASE_BITS.unbounded_shr(8 * 8_usize.saturating_sub(label.len()) as u32);
    load_tail_le(label) | case_bits
}

impl<const N: usize> PartialEq<[u8; N]> for Label<'_> {
    #[inline(always)]
    fn eq(&self, text: &[u8; N]) -> bool {
        if N < 8 { self.equals(text) } else { self.equals_long(text) }
    }
}
