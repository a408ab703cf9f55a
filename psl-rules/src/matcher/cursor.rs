//! Reads the labels of a name from right to left, and passes each to a nested match.

use core::hint::cold_path;

use super::key::SuffixKey;
use super::label::Label;
use super::result::MatchResult;
use crate::host::{AsciiName, clear_lowest_bit};

/// A generated match on one label. Both arguments fit in registers.
pub type NestedMatch = fn(SuffixKey, Label<'_>) -> Branch;

/// What an arm of a [`NestedMatch`] evaluates to. It is two words, so it is returned in registers,
/// which an enum is not.
#[derive(Clone, Copy, Debug)]
pub struct Branch {
    /// The match that reads the next label. If there is none, `results` decides.
    next_match: Option<NestedMatch>,
    /// The [`MatchResult`] if the name has another label in the low half, or else in the high half.
    results: u64,
}

impl Branch {
    /// The branch that ends the lookup with `result`.
    #[inline(always)]
    pub const fn leaf(result: MatchResult) -> Self {
        Self { next_match: None, results: result.0 as u64 * (1 << 32 | 1) }
    }

    /// The branch for a label under which the only rule is a wildcard. `exact_match` applies if
    /// the label is the leftmost, and `descendant_match` otherwise.
    #[inline(always)]
    pub fn wildcard(exact_match: MatchResult, descendant_match: MatchResult) -> Self {
        let exact_match = u64::from(exact_match.with_inner_node(true).0);
        Self { next_match: None, results: exact_match << 32 | u64::from(descendant_match.0) }
    }

    /// The branch that passes the next label to `next_match`.
    #[inline(always)]
    pub const fn child(next_match: NestedMatch) -> Self {
        Self { next_match: Some(next_match), results: 0 }
    }
}

/// The labels of a name that are still to be matched.
#[derive(Debug)]
pub struct LabelCursor<'a> {
    /// The whole name.
    bytes: &'a [u8],
    /// The offset at which the next label ends. It is zero after the leftmost label.
    end: usize,
    /// As in [`AsciiName`], for `bytes[..end]`. It is zero once the labels that it covered are read.
    suffix_lengths: u64,
}

impl<'a> LabelCursor<'a> {
    /// Runs the nested matches on all labels of `name`, starting with `root`. `name` and
    /// `suffix_lengths` are the fields of an [`AsciiName`], which is too large for registers.
    #[inline(never)]
    pub fn match_from_root(name: &'a [u8], suffix_lengths: u64, root: NestedMatch) -> MatchResult {
        Self::new(AsciiName { bytes: name, suffix_lengths }).run(root)
    }

    /// Runs the nested matches on the labels of `name` before its last two, which must fit in 63 bytes.
    #[inline(never)]
    pub fn match_from_third_label(
        name: &'a [u8],
        suffix_lengths: u64,
        first_match: NestedMatch,
    ) -> MatchResult {
        let mut cursor = Self::new(AsciiName { bytes: name, suffix_lengths });
        cursor.skip_suffix(clear_lowest_bit(suffix_lengths).trailing_zeros() as usize);
        cursor.run(first_match)
    }

    /// [`match_from_root`](Self::match_from_root) for a whole [`AsciiName`].
    #[inline(always)]
    pub fn match_name(name: AsciiName<'a>, root: NestedMatch) -> MatchResult {
        Self::match_from_root(name.bytes, name.suffix_lengths, root)
    }

    #[inline(always)]
    pub(super) fn new(name: AsciiName<'a>) -> Self {
        Self { bytes: name.bytes, end: name.bytes.len(), suffix_lengths: name.suffix_lengths }
    }

    /// The loop is here, so that `pop` is inlined without a copy in each generated function.
    #[inline(always)]
    fn run(mut self, mut match_label: NestedMatch) -> MatchResult {
        loop {
            let (key, label) = self.pop();
            let Branch { next_match, results } = match_label(key, label);
            let Some(next_match) = next_match else {
                let result = MatchResult((results >> (32 * u32::from(self.end == 0))) as u32);
                // A match asks for a label before the first only if longer rules end in the name.
                return result.with_inner_node(label.is_none());
            };
            match_label = next_match;
        }
    }

    /// Reads the next label and its key. After the leftmost one, [`Label::is_none`] is true.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> (SuffixKey, Label<'a>) {
        let remaining = &self.bytes[..self.end];
        let length = match self.suffix_lengths.lowest_one() {
            Some(length) => length as usize,
            None => {
                cold_path();
                remaining.iter().rev().take_while(|&&byte| byte != b'.').count()
            }
        };
        let label = Label(&remaining[self.end - length..]);
        let key = SuffixKey::from_label(self.bytes, self.end, length);
        self.skip_suffix(length);
        (key, label)
    }

    /// Removes the last `length` bytes, at most 63, and the dot before them.
    #[inline(always)]
    fn skip_suffix(&mut self, length: usize) {
        self.end = self.end.saturating_sub(length + 1);
        self.suffix_lengths = (self.suffix_lengths >> 1).wrapping_shr(length as u32);
    }
}
