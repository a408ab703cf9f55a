//! A blocked Bloom filter over the last two labels of a name.
//!
//! A negative result proves that no multi-label rule matches, so only the last label remains to be
//! matched. False positives are possible; false negatives are not.

use super::key::SuffixKey;

/// The filter. `W` holds its words: a static slice in generated code, or else a vector.
#[derive(Clone, Copy, Debug)]
pub struct Prefilter<W> {
    /// The seed of [`SuffixKey::hash`]. Generated code reuses the hash to find its arm.
    pub seed: u64,
    /// Each two-label suffix that a rule ends in sets two bits of one word. The length is a power of two.
    pub bloom_words: W,
    /// A bit set over the last two bytes of the top-level domains that have a wildcard rule, such as
    /// `*.ck`. Every name under those must pass the filter.
    pub wildcard_tlds: W,
}

/// The number of words in [`Prefilter::wildcard_tlds`].
const WILDCARD_WORD_COUNT: usize = 32;

/// The result of testing a name against a [`Prefilter`].
#[derive(Clone, Copy, Debug)]
pub struct Probe {
    /// Whether a rule of two or more labels may match the name, or be a wildcard directly under it.
    pub is_positive: bool,
    /// The hash of the key.
    pub hash: u64,
}

impl<W: AsRef<[u64]>> Prefilter<W> {
    /// Tests the `key` of a name's last two labels, without a branch.
    #[inline(always)]
    pub fn probe(&self, key: SuffixKey) -> Probe {
        let (bloom_words, wildcard_tlds) = (self.bloom_words.as_ref(), self.wildcard_tlds.as_ref());
        let hash = key.hash(self.seed);
        let (index, [first_bit, second_bit]) = locate_bloom_bits(hash, bloom_words.len());
        let has_suffix = bloom_words[index] >> first_bit & bloom_words[index] >> second_bit;
        let (index, bit) = locate_wildcard_bit(key);
        let has_wildcard = wildcard_tlds[index] >> bit;
        Probe { is_positive: (has_suffix | has_wildcard) & 1 != 0, hash }
    }
}

/// The index of the word for `hash`, and two bits in that word.
#[inline(always)]
fn locate_bloom_bits(hash: u64, word_count: usize) -> (usize, [u64; 2]) {
    ((hash >> 32) as usize & word_count.wrapping_sub(1), [hash & 63, hash >> 8 & 63])
}

/// The last byte selects the word, and the byte before it the bit.
#[inline(always)]
fn locate_wildcard_bit(key: SuffixKey) -> (usize, u64) {
    ((key.tail >> 56) as usize % WILDCARD_WORD_COUNT, key.tail >> 48 & 63)
}

#[cfg(feature = "list")]
impl Prefilter<alloc::vec::Vec<u64>> {
    /// The filter's size for each two-label node, before it is rounded up to a power of two.
    const BITS_PER_NODE: usize = 32;

    /// Builds the filter for `trie`.
    pub fn new(trie: &super::trie::Trie, seed: u64) -> Self {
        let word_count =
            (trie.nodes_at_depth(2).count() * Self::BITS_PER_NODE / 64).next_power_of_two();
        let mut bloom_words = alloc::vec![0; word_count];
        for node in trie.nodes_at_depth(2) {
            let hash = SuffixKey::new(trie.format_name(node).as_bytes()).hash(seed);
            let (index, [first_bit, second_bit]) = locate_bloom_bits(hash, word_count);
            bloom_words[index] |= 1 << first_bit | 1 << second_bit;
        }
        let mut wildcard_tlds = alloc::vec![0; WILDCARD_WORD_COUNT];
        for tld in trie.nodes_at_depth(1).filter(|&tld| trie.exact_match(tld).is_wildcard_parent())
        {
            // The byte before a one-letter label is a dot, or is absent.
            for name in [trie.label(tld), &[".", trie.label(tld)].concat()] {
                let (index, bit) = locate_wildcard_bit(SuffixKey::new(name.as_bytes()));
                wildcard_tlds[index] |= 1 << bit;
            }
        }
        Self { seed, bloom_words, wildcard_tlds }
    }
}

#[cfg(all(test, feature = "list"))]
mod tests {
    use alloc::format;

    use super::*;
    use crate::hash::HASH_MULTIPLIER;
    use crate::host::Name;
    use crate::matcher::Trie;

    #[test]
    fn false_positive_rate_is_under_two_percent() {
        let mut trie = Trie::new();
        for index in 0..5_000 {
            trie.insert(&format!("tenant{index}.com"));
        }
        let prefilter = Prefilter::new(&trie, HASH_MULTIPLIER);
        let count_positives = |label: &str| {
            let hosts = (0..5_000).map(|index| format!("www.{label}{index}.com"));
            hosts
                .filter(|host| {
                    prefilter
                        .probe(SuffixKey::from_two_labels(Name::new(host).unwrap().as_ascii()))
                        .is_positive
                })
                .count()
        };
        assert_eq!(count_positives("tenant"), 5_000);
        assert!(count_positives("other") < 100);
    }
}
