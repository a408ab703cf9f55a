//! The text of one label, which match arms compare with theirs.

use super::key::{MAX_EXACT_KEY_BYTES, SuffixKey};
use crate::hash::{HASH_MULTIPLIER, folded_multiply};
use crate::swar::{CASE_BITS, load_tail_le};

/// A label of a valid name in any letter case, or the absence of one.
#[derive(Clone, Copy, Debug)]
pub struct Label<'a>(pub(super) &'a [u8]);

impl<'a> Label<'a> {
    /// The label with this `text`, and its key.
    #[inline]
    pub fn with_key(text: &'a str) -> (SuffixKey, Self) {
        (SuffixKey::new(text.as_bytes()), Self(text.as_bytes()))
    }

    /// Whether the name had no label left.
    #[inline(always)]
    pub fn is_none(self) -> bool {
        self.0.is_empty()
    }

    /// Like [`SuffixKey::hash_to_slot`], for labels that have equal keys. `key` is this label's.
    pub fn hash_to_slot(self, key: SuffixKey, seed: u64, bit_count: u32) -> u64 {
        self.hash(key, seed, HASH_MULTIPLIER).wrapping_mul(HASH_MULTIPLIER) >> (64 - bit_count)
    }

    /// Hashes every byte. `key` is this label's. `seed` and `salt` each mask one factor of the first
    /// multiplication.
    #[inline]
    pub(super) fn hash(self, key: SuffixKey, seed: u64, salt: u64) -> u64 {
        let mut hash = folded_multiply(key.head ^ seed, key.tail ^ salt);
        // The key covers the first chunk, and the bytes after the last one.
        if self.0.len() > MAX_EXACT_KEY_BYTES {
            for chunk in &self.0.as_chunks().0[1..] {
                hash = folded_multiply((u64::from_le_bytes(*chunk) | CASE_BITS) ^ seed, hash);
            }
        }
        hash
    }

    /// Whether this label equals `text`, ignoring case.
    ///
    /// It is not inlined, because thousands of arms call it. Each length gets a copy without a loop.
    #[inline(never)]
    pub fn is<const N: usize>(self, text: &[u8; N]) -> bool {
        self.equals(text)
    }

    /// [`is`](Self::is) for a `text` of any length.
    #[inline(always)]
    pub(super) fn equals(self, text: &[u8]) -> bool {
        if self.0.len() != text.len() {
            return false;
        }
        let mut difference = load_tail_le(self.0) ^ load_tail_le(text);
        for (own, other) in self.0.as_chunks().0.iter().zip(text.as_chunks().0) {
            difference |= u64::from_le_bytes(*own) ^ u64::from_le_bytes(*other);
        }
        difference & !CASE_BITS == 0
    }
}
