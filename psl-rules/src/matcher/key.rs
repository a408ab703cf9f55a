//! One label, or the last two labels of a name, as a fixed-size key.

use core::hint::cold_path;

use crate::hash::{HASH_MULTIPLIER, folded_multiply};
use crate::host::{AsciiName, clear_lowest_bit};
use crate::swar::{CASE_BITS, load_tail_le};

/// Two suffixes of at most this length are equal exactly if their keys are.
pub const MAX_EXACT_KEY_BYTES: usize = 16;

/// The same for the keys of [`SuffixKey::from_short_tld`].
pub const MAX_SHORT_TLD_BYTES: usize = 7;

/// A longer suffix has the key of this many of its last bytes, which is as far as
/// `AsciiName::suffix_lengths` reaches.
const MAX_KEY_SPAN: usize = 63;

/// What a key takes from the length of its suffix. Loading it is cheaper than computing it.
#[derive(Clone, Copy)]
struct LengthPattern {
    /// Clears [`CASE_BITS`], and the low bytes that precede a suffix of fewer than eight bytes.
    mask: u64,
    /// The bits of the length, one in the high bit of each byte, which ASCII leaves unused.
    length_bits: u64,
}

static LENGTH_PATTERNS: [LengthPattern; MAX_KEY_SPAN + 1] = {
    let mut patterns = [LengthPattern { mask: 0, length_bits: 0 }; _];
    let mut length = 1;
    while length < patterns.len() {
        patterns[length].mask = !CASE_BITS << (8 * 8_usize.saturating_sub(length));
        let mut bit = 0;
        while length >> bit != 0 {
            patterns[length].length_bits |= (length as u64 >> bit & 1) << (8 * bit + 7);
            bit += 1;
        }
        length += 1;
    }
    patterns
};

/// The length and the first and last eight bytes of a suffix, with case folded. It fits in two
/// registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SuffixKey {
    /// The first eight bytes, or `tail` if there are fewer, and the length.
    pub(super) head: u64,
    /// The last eight bytes, with the last one highest. Bytes before the suffix are zero.
    pub(super) tail: u64,
}

impl SuffixKey {
    /// The key of all of the non-empty `suffix`.
    ///
    /// It equals that of `from_end`, whose calls would slow the compiler, which evaluates this
    /// function for every arm of a list.
    pub const fn new(suffix: &[u8]) -> Self {
        let mut span = suffix;
        if span.len() > MAX_KEY_SPAN {
            span = span.split_at(span.len() - MAX_KEY_SPAN).1;
        }
        let LengthPattern { mask, length_bits } = LENGTH_PATTERNS[span.len()];
        let (mut head, mut tail) = (0, 0);
        if let (&[a, b, c, d, e, f, g, h, ..], &[.., i, j, k, l, m, n, o, p]) = (span, span) {
            head = u64::from_le_bytes([a, b, c, d, e, f, g, h]);
            tail = u64::from_le_bytes([i, j, k, l, m, n, o, p]);
        } else {
            while let [byte, rest @ ..] = span {
                tail = tail >> 8 | (*byte as u64) << 56;
                (head, span) = (tail, rest);
            }
        }
        Self { head: head & mask | length_bits, tail: tail & mask }
    }

    /// The key of the last label of `name`, if that has at most [`MAX_SHORT_TLD_BYTES`]. Its `tail`
    /// alone identifies it.
    #[inline(always)]
    pub fn from_short_tld(name: AsciiName<'_>) -> Option<Self> {
        let length = name.tld_length();
        (length <= MAX_SHORT_TLD_BYTES).then(|| Self::from_end(name.bytes, length))
    }

    /// The key of the last two labels of `name`, or of all of it if it has one label.
    #[inline(always)]
    pub fn from_two_labels(name: AsciiName<'_>) -> Self {
        let length = match clear_lowest_bit(name.suffix_lengths).lowest_one() {
            Some(length) => length as usize,
            None => {
                cold_path();
                name.bytes.len().min(MAX_KEY_SPAN)
            }
        };
        Self::from_end(name.bytes, length)
    }

    /// The key of the last `length` bytes of `name`. It does not branch on `length`.
    #[inline(always)]
    fn from_end(name: &[u8], length: usize) -> Self {
        let loaded_length = if length < 8 { 8 } else { length };
        let (head, tail) = if let Some(offset) = name.len().checked_sub(loaded_length)
            && let Some((_, loaded)) = name.split_at_checked(offset)
            && let (Some(head), Some(tail)) = (loaded.first_chunk(), name.last_chunk())
        {
            (u64::from_le_bytes(*head), u64::from_le_bytes(*tail))
        } else {
            cold_path();
            let whole_name =
                load_tail_le(name).wrapping_shl(8 * 8_usize.saturating_sub(name.len()) as u32);
            (whole_name, whole_name)
        };
        let LengthPattern { mask, length_bits } = LENGTH_PATTERNS[length];
        Self { head: head & mask | length_bits, tail: tail & mask }
    }

    /// The key of the `length` bytes before the offset `end` in `text`. It branches on neither.
    #[inline(always)]
    pub(super) fn from_label(text: &[u8], end: usize, length: usize) -> Self {
        let loaded_end = end.max(8);
        let Some(loaded) = text.get(loaded_end - length.max(8)..loaded_end) else {
            cold_path();
            return Self::from_end(&text[..end], length);
        };
        // A label that ends in the first eight bytes is loaded with the bytes after it.
        let shift = 8 * (loaded_end - end) as u32;
        let load = |chunk: Option<&[u8; 8]>| chunk.map_or(0, |&chunk| u64::from_le_bytes(chunk));
        let head = load(loaded.first_chunk()).wrapping_shl(shift);
        let tail = load(loaded.last_chunk()).wrapping_shl(shift);
        let LengthPattern { mask, length_bits } = LENGTH_PATTERNS[length];
        Self { head: head & mask | length_bits, tail: tail & mask }
    }

    /// This key's two bits in a Bloom filter of one word.
    #[inline(always)]
    pub fn compute_bloom_mask(self) -> u64 {
        let hash = self.hash_to_slot(HASH_MULTIPLIER, 12);
        1 << (hash >> 6) | 1 << (hash & 63)
    }

    /// Whether the Bloom `filter` lacks this key.
    #[inline(always)]
    pub fn is_absent_from(self, filter: u64) -> bool {
        self.compute_bloom_mask() & !filter != 0
    }

    /// Selects one of `2^bit_count` match arms.
    #[inline(always)]
    pub fn hash_to_slot(self, seed: u64, bit_count: u32) -> u64 {
        // The halves of a short key are nearly equal, and would cancel without the rotation.
        (self.head ^ self.tail.rotate_left(29)).wrapping_mul(seed) >> (64 - bit_count)
    }

    /// Hashes the key. Distinct keys that collide under one `seed` do not collide under most others.
    #[inline(always)]
    pub fn hash(self, seed: u64) -> u64 {
        folded_multiply(self.head ^ seed, self.tail.wrapping_add(seed))
    }

    /// Hashes a key of [`from_short_tld`](Self::from_short_tld).
    #[inline(always)]
    pub fn hash_short_tld(self, seed: u64) -> u64 {
        folded_multiply(self.tail, seed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn label_key_is_independent_of_the_surrounding_text() {
        let name: [u8; 80] = core::array::from_fn(|index| b'0' + index as u8 % 75);
        for text_length in 1..=name.len() {
            for end in 1..=text_length {
                for length in 1..=end.min(MAX_KEY_SPAN) {
                    assert_eq!(
                        SuffixKey::from_label(&name[..text_length], end, length),
                        SuffixKey::new(&name[end - length..end])
                    );
                }
            }
        }
    }

    #[test]
    fn compile_time_and_lookup_keys_are_equal_at_every_length() {
        let name: [u8; 80] = core::array::from_fn(|index| b'0' + index as u8 % 75);
        for length in 1..=name.len() {
            let suffix = &name[..length];
            assert_eq!(
                SuffixKey::new(suffix),
                SuffixKey::from_end(suffix, length.min(MAX_KEY_SPAN))
            );
        }
    }
}
