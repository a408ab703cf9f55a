//! Reads the labels of a name from right to left.

use core::hint::cold_path;

use super::label::Label;
use super::result::MatchResult;
use crate::host::{AsciiName, clear_lowest_bit};

/// The labels of a name that nested matches have yet to read.
#[derive(Debug)]
pub struct LabelCursor<'a> {
    /// The unread labels. It is empty after the leftmost one.
    remaining: &'a [u8],
    /// As in [`AsciiName`], for `remaining`. It is zero once the labels that it covered are read.
    suffix_lengths: u64,
    /// What [`pop`](Self::pop) returned last.
    current: Label<'a>,
}

impl<'a> LabelCursor<'a> {
    /// Runs `match_labels` on all labels of `name`.
    #[inline(always)]
    pub fn match_from_root(
        name: AsciiName<'a>,
        match_labels: impl FnOnce(&mut Self) -> MatchResult,
    ) -> MatchResult {
        Self::new(name).run(match_labels)
    }

    /// Runs `match_labels` on the labels of `name` before its last two, which must fit in 63 bytes.
    #[inline(never)]
    pub fn match_from_third_label(
        name: AsciiName<'a>,
        match_labels: fn(&mut Self) -> MatchResult,
    ) -> MatchResult {
        let mut cursor = Self::new(name);
        cursor.skip_suffix(clear_lowest_bit(name.suffix_lengths).trailing_zeros() as usize);
        cursor.run(match_labels)
    }

    #[inline(always)]
    fn new(name: AsciiName<'a>) -> Self {
        Self { remaining: name.bytes, suffix_lengths: name.suffix_lengths, current: Label::NONE }
    }

    #[inline(always)]
    fn run(mut self, match_labels: impl FnOnce(&mut Self) -> MatchResult) -> MatchResult {
        // A match asks for a label before the first only if longer rules end in the name.
        match_labels(&mut self).with_inner_node(self.current.is_none())
    }

    /// Reads the next label. After the leftmost one, [`Label::is_none`] is true.
    #[inline(never)]
    pub fn pop(&mut self) -> &Label<'a> {
        let length = match self.suffix_lengths.lowest_one() {
            Some(length) => length as usize,
            None => {
                cold_path();
                self.remaining.iter().rev().take_while(|&&byte| byte != b'.').count()
            }
        };
        self.current = Label::from_end(self.remaining, length);
        self.skip_suffix(length);
        &self.current
    }

    /// Removes the last `length` bytes, at most 63, and the dot before them.
    #[inline(always)]
    fn skip_suffix(&mut self, length: usize) {
        self.remaining = &self.remaining[..self.remaining.len().saturating_sub(length + 1)];
        self.suffix_lengths = (self.suffix_lengths >> 1).wrapping_shr(length as u32);
    }
}
