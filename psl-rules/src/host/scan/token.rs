//! The run of name bytes that a text starts with.

#![allow(unsafe_code)]

use super::{InstructionSet, find_suffix_lengths, is_name_byte, scan, scan_window};
use crate::limits::MAX_LABEL_BYTES;

/// The longest prefix of a text that has only letters, digits, `-`, `_` and dots.
///
/// One scan finds its end and its labels, so a parser that has found a host has also validated it.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    /// Each byte is ASCII.
    bytes: &'a [u8],
    /// Bit `i` is set if the byte at distance `i` from the last is a dot. It is arbitrary for a
    /// token of 64 or more bytes.
    dots: u64,
    has_upper_case: bool,
}

impl<'a> Token<'a> {
    /// Scans the start of `text`. That is fastest if the token is short and in lower case.
    #[inline(always)]
    pub fn scan(text: &'a [u8], cpu: InstructionSet) -> Self {
        match Self::scan_lower_case(text, 64, cpu) {
            Some((token, [] | [0..b'A' | b'['..=255, ..])) if token.bytes.len() < 64 => token,
            _ => Self::scan_any(text),
        }
    }

    /// Splits `text` before its first byte that is not valid in lower case, or after `max_length`
    /// bytes, at most 64. It is `None` if `text` has fewer than 8.
    #[inline(always)]
    pub fn scan_lower_case(
        text: &'a [u8],
        max_length: usize,
        cpu: InstructionSet,
    ) -> Option<(Self, &'a [u8])> {
        let (length, dots) = scan_run::<false>(&text[..text.len().min(max_length)], cpu)?;
        let (bytes, rest) = text.split_at_checked(length)?;
        Some((Self { bytes, dots, has_upper_case: false }, rest))
    }

    /// [`scan`](Self::scan) for any length and letter case.
    #[inline(always)]
    pub fn scan_any(text: &'a [u8]) -> Self {
        let (length_and_case, dots) = measure_token(text);
        Self {
            bytes: &text[..length_and_case >> 1],
            dots,
            has_upper_case: length_and_case & 1 != 0,
        }
    }

    /// The text of the token.
    #[inline(always)]
    pub fn as_str(self) -> &'a str {
        // SAFETY: only this module creates a token, and only from bytes that it found to be ASCII.
        unsafe { str::from_utf8_unchecked(self.bytes) }
    }

    /// Whether the token has an upper-case letter.
    #[inline(always)]
    pub fn has_upper_case(self) -> bool {
        self.has_upper_case
    }

    /// Whether the token is short and has a dot.
    #[inline(always)]
    pub fn is_short_with_dot(self) -> bool {
        self.bytes.len() <= MAX_LABEL_BYTES && self.dots != 0
    }

    /// The suffix lengths of a token of at most 63 bytes, if it has no empty label.
    #[inline(always)]
    pub(in crate::host) fn find_short_labels(self) -> Option<u64> {
        (self.bytes.len() <= MAX_LABEL_BYTES)
            .then(|| find_suffix_lengths(self.dots, self.bytes.len()))?
    }

    /// The length and the suffix lengths of the token without its trailing dot, if each label has 1
    /// to 63 bytes and the whole at most 253.
    #[inline(always)]
    pub(in crate::host) fn find_labels(self) -> Option<(usize, u64)> {
        if !(1..=MAX_LABEL_BYTES).contains(&self.bytes.len()) {
            let name = self.bytes.trim_suffix(b".");
            return Some((name.len(), scan_long_token(name)?));
        }
        let dot_count = (self.dots & 1) as usize;
        let length = self.bytes.len() - dot_count;
        Some((length, find_suffix_lengths(self.dots >> dot_count, length)?))
    }
}

/// [`scan`] for a `name` in lower case, which also returns `name` as text.
#[inline(always)]
pub(in crate::host) fn scan_text(name: &[u8], cpu: InstructionSet) -> Option<(&str, u64)> {
    let suffix_lengths = scan::<false>(name, cpu)?;
    Some((Token { bytes: name, dots: 0, has_upper_case: false }.as_str(), suffix_lengths))
}

/// Twice the length of the token, plus 1 if it has upper case; and its dots. Unlike a [`Token`], these
/// are returned in registers.
#[inline(never)]
fn measure_token(text: &[u8]) -> (usize, u64) {
    InstructionSet::dispatch(
        (),
        text,
        #[inline(always)]
        |cpu, (), text| {
            let (mut length, mut has_upper_case) = (0, false);
            loop {
                let window = &text[length..text.len().min(length + 64)];
                let (run_length, dots, is_upper_case) = scan_run_in_any_case(window, cpu);
                (length, has_upper_case) = (length + run_length, has_upper_case | is_upper_case);
                if run_length < 64 {
                    return (length << 1 | usize::from(has_upper_case), dots);
                }
            }
        },
    )
}

#[inline(never)]
fn scan_long_token(name: &[u8]) -> Option<u64> {
    InstructionSet::dispatch(
        (),
        name,
        #[inline(always)]
        |cpu, (), name| scan::<true>(name, cpu),
    )
}

/// The length and the dots of the run of valid bytes that a `window` of at most 64 bytes starts
/// with. It is `None` if `window` has fewer than 8.
#[inline(always)]
fn scan_run<const ANY_CASE: bool>(window: &[u8], cpu: InstructionSet) -> Option<(usize, u64)> {
    let masks = scan_window::<ANY_CASE, _>(window, cpu, Some)?;
    // The highest bit of `invalid` is the first invalid byte.
    let remainder_length = masks.invalid.bit_width();
    Some((window.len() - remainder_length as usize, masks.dots.unbounded_shr(remainder_length)))
}

/// [`scan_run`] for a `window` of any length up to 64, and whether the run has upper case.
#[inline(always)]
fn scan_run_in_any_case(window: &[u8], cpu: InstructionSet) -> (usize, u64, bool) {
    if let Some((length, dots)) = scan_run::<true>(window, cpu)
        && let Some((lower_case_length, _)) = scan_run::<false>(window, cpu)
    {
        return (length, dots, lower_case_length < length);
    }
    let run = window.iter().take_while(|&&byte| is_name_byte(byte));
    run.fold((0, 0, false), |(length, dots, has_upper_case), &byte| {
        (
            length + 1,
            dots << 1 | u64::from(byte == b'.'),
            has_upper_case | byte.is_ascii_uppercase(),
        )
    })
}
