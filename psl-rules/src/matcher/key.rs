//! The last one or two labels of a name as a fixed-size key.

use core::hint::cold_path;

use crate::hash::folded_multiply;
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
    pub const fn new(suffix: &[u8]) -> Self {
        let length = if suffix.len() < MAX_KEY_SPAN { suffix.len() } else { MAX_KEY_SPAN };
        Self::from_end(suffix, length)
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
    const fn from_end(name: &[u8], length: usize) -> Self {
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
