//! The constants that the arms yield in the generated matches on the last one and two labels.
//!
//! A match whose arms are all constants compiles to one table for each field, and a table lookup
//! cannot be mispredicted as a jump can. The optimizer does this only while the constants are plain
//! words without padding, and only if it has not merged later comparisons into the arms. So the
//! fields here are `u64`, and a field that is compared with a constant is first combined with a zero
//! that the optimizer cannot see through.

use super::child_filter::ChildFilter;
use super::key::SuffixKey;
use super::result::MatchResult;
use crate::host::AsciiName;

/// A short top-level domain, and the result for the names that end in it.
#[derive(Clone, Copy, Debug)]
pub struct TldArm {
    /// The `tail` of the label's [`SuffixKey`].
    tail: u64,
    /// The [`MatchResult`].
    result: u64,
}

impl TldArm {
    /// The arm of an unused slot. It equals no key.
    pub const EMPTY: Self = Self { tail: 0, result: 0 };

    /// The arm for the label `tld`.
    pub const fn new(tld: &str, result: MatchResult) -> Self {
        Self { tail: SuffixKey::new(tld.as_bytes()).tail, result: result.0 as u64 }
    }

    /// The result of this arm if it has `key`, or else `unknown_tld`.
    #[inline(always)]
    pub fn compare(self, key: SuffixKey, unknown_tld: MatchResult) -> MatchResult {
        if self.tail == key.tail { MatchResult(self.result as u32) } else { unknown_tld }
    }
}

/// A suffix of two labels, and the result for the names that end in it.
#[derive(Clone, Copy, Debug)]
pub struct Arm {
    key: SuffixKey,
    /// The [`MatchResult`] in the low half and the [`ChildFilter`] in the high half. Each table costs
    /// a cache line per lookup, so they share one.
    value: u64,
}

/// How a lookup continues after a name was compared with an [`Arm`].
#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// This is the result.
    Done(MatchResult),
    /// The name has the key of an [`Arm::parent`] or an [`Arm::long`], so a nested match decides.
    MatchNested,
    /// The name has another key, so only a wildcard under its last label can match.
    MatchFromRoot,
}

impl Arm {
    /// The arm of an unused slot. It equals no key.
    pub const EMPTY: Self = Self { key: SuffixKey { head: 0, tail: 0 }, value: 0 };

    /// The arm for a `suffix` that its key identifies, and that no longer rule ends in.
    pub const fn leaf(suffix: &str, result: MatchResult) -> Self {
        Self::parent(suffix, result, ChildFilter::EMPTY)
    }

    /// The arm for such a `suffix` that longer rules end in. `result` applies to a name that
    /// `children` rejects.
    pub const fn parent(suffix: &str, result: MatchResult, children: ChildFilter) -> Self {
        Self {
            key: SuffixKey::new(suffix.as_bytes()),
            value: result.0 as u64 | (children.0 as u64) << 32,
        }
    }

    /// The arm for a `suffix` that is too long for its key to identify it, and for every other
    /// suffix with that key.
    pub const fn long(suffix: &str) -> Self {
        Self::parent(suffix, MatchResult::UNDECIDED, ChildFilter::FULL)
    }

    /// Compares this arm with the `key` of the last two labels of `name`, which has the
    /// `suffix_lengths` of an [`AsciiName`].
    #[inline(always)]
    pub fn compare(self, key: SuffixKey, name: &[u8], suffix_lengths: u64) -> Step {
        // The high bit of an ASCII byte is zero. `black_box` would cost a store and the tail calls.
        let value = self.value ^ (key.tail.cast_signed() >> 63).cast_unsigned();
        if self.key != key {
            Step::MatchFromRoot
        } else if ChildFilter((value >> 32) as u32)
            .may_contain(AsciiName { bytes: name, suffix_lengths })
        {
            Step::MatchNested
        } else {
            Step::Done(MatchResult(value as u32))
        }
    }
}
