//! The single pass over a name, which validates its syntax and finds its labels.
//!
//! A scan returns `suffix_lengths`, a bit mask in which bit `i` is set if the last `i` bytes of the
//! name are whole labels. Its lowest bit gives the last label, so a valid name's mask is never zero.
//! Bytes are classified in reverse order for that reason: finding and clearing the lowest bit takes
//! fewer instructions than the highest.
//!
//! With `ANY_CASE`, upper-case letters are valid too.

mod masks;
mod portable;
mod token;

cfg_select! {
    all(target_arch = "x86_64", target_feature = "sse2") => {
        mod sse2;
        use sse2::classify_blocks;
    }
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little") => {
        mod neon;
        use neon::classify_blocks;
    }
    _ => {
        use portable::classify_blocks;
    }
}

cfg_select! {
    all(target_arch = "x86_64", target_feature = "sse2", feature = "std") => {
        mod avx2;
        mod avx512;
        mod dispatch;
        pub use dispatch::InstructionSet;
    }
    _ => {
        mod no_dispatch;
        pub use no_dispatch::InstructionSet;
    }
}

use core::hint::{cold_path, select_unpredictable};

use self::masks::WindowMasks;
pub use self::masks::is_name_byte;
pub use self::token::Token;
pub(super) use self::token::scan_text;
use crate::limits::{MAX_LABEL_BYTES, MAX_NAME_BYTES};
use crate::swar::load_tail_le;

/// Valid bytes without a dot, which replace the bytes that a short name does not have.
const PADDING: [u8; 16] = [b'a'; 16];

/// The suffix lengths of `name`, if it has at most 253 bytes and each label has 1 to 63 valid bytes.
#[inline(always)]
pub(super) fn scan<const ANY_CASE: bool>(name: &[u8], cpu: InstructionSet) -> Option<u64> {
    // At these lengths, no label can be too long.
    let suffix_lengths = if (8..=MAX_LABEL_BYTES).contains(&name.len()) {
        find_suffix_lengths(find_dots::<ANY_CASE>(name, cpu)?, name.len())?
    } else {
        cold_path();
        scan_other_length::<ANY_CASE>(name)?
    };
    Some(suffix_lengths)
}

/// The part of [`scan`] that is too rare to inline.
#[inline(never)]
fn scan_other_length<const ANY_CASE: bool>(name: &[u8]) -> Option<u64> {
    match name.len() {
        length @ 1..8 => {
            let reversed = load_tail_le(name).swap_bytes() >> (8 * (8 - length));
            let padded = u128::from(reversed) | u128::from_le_bytes(PADDING) << (8 * length);
            let masks = classify_blocks::<ANY_CASE, 1>([padded.to_le_bytes()]);
            masks.is_valid.then(|| find_suffix_lengths(masks.dots[0].into(), length))?
        }
        64..=MAX_NAME_BYTES => InstructionSet::dispatch(
            (),
            name,
            #[inline(always)]
            |cpu, (), name| scan_long::<ANY_CASE>(name, cpu),
        ),
        _ => None,
    }
}

/// [`scan`] for a `name` of 64 or more bytes.
#[inline(always)]
fn scan_long<const ANY_CASE: bool>(name: &[u8], cpu: InstructionSet) -> Option<u64> {
    let suffix_lengths = scan_full_window::<ANY_CASE>(name.last_chunk()?, cpu)?;
    // Each window ends at a label, so a window without a dot shows a label that is too long.
    let (mut remaining, mut dots) = (name, suffix_lengths);
    loop {
        remaining = &remaining[..remaining.len() - dots.highest_one()? as usize - 1];
        let Some(window) = remaining.last_chunk() else { break };
        dots = scan_full_window::<ANY_CASE>(window, cpu)?;
    }
    // The window of the first 64 bytes covers `remaining`, and its low bits are checked already.
    let dots = find_dots::<ANY_CASE>(name.first_chunk::<64>()?, cpu)?;
    find_suffix_lengths(dots.checked_shr(64 - remaining.len() as u32)?, remaining.len())?;
    Some(suffix_lengths)
}

/// The dots of a `window` that ends at a label; `None` if it has an invalid byte or an empty label.
#[inline(always)]
fn scan_full_window<const ANY_CASE: bool>(window: &[u8; 64], cpu: InstructionSet) -> Option<u64> {
    find_dots::<ANY_CASE>(window, cpu).filter(|&dots| !has_empty_label(dots))
}

/// The dots of a `window` of 8 to 64 bytes; `None` if it has an invalid byte.
#[inline(always)]
fn find_dots<const ANY_CASE: bool>(window: &[u8], cpu: InstructionSet) -> Option<u64> {
    scan_window::<ANY_CASE, _>(window, cpu, |masks| masks.is_valid.then_some(masks.dots))
}

/// Converts the `dots` of a name of `length` bytes, 1 to 63, to its suffix lengths. It is `None` if
/// a label is empty.
#[inline(always)]
fn find_suffix_lengths(dots: u64, length: usize) -> Option<u64> {
    let whole_name = 1 << length;
    let suffix_lengths = dots | whole_name;
    (!has_empty_label(suffix_lengths)).then_some(suffix_lengths)
}

/// Whether `suffix_lengths` has the length zero, or two consecutive lengths.
#[inline(always)]
fn has_empty_label(suffix_lengths: u64) -> bool {
    suffix_lengths & (suffix_lengths << 1 | 1) != 0
}

/// Classifies a `window` of 8 to 64 bytes, last byte first, and passes the masks to `callback`.
///
/// `callback` is inlined into each implementation, so each computes only the masks that it reads.
#[inline(always)]
fn scan_window<const ANY_CASE: bool, T>(
    window: &[u8],
    cpu: InstructionSet,
    callback: impl FnOnce(WindowMasks) -> Option<T>,
) -> Option<T> {
    match cpu.scan_window::<ANY_CASE>(window) {
        Some(masks) => callback(masks),
        None => callback(scan_window_in_blocks::<ANY_CASE>(window)?),
    }
}

/// [`scan_window`] with the instructions that every processor of the target has.
///
/// The loads overlap, so that lengths of 8 to 32 bytes take no branch that could be mispredicted.
#[inline(always)]
fn scan_window_in_blocks<const ANY_CASE: bool>(window: &[u8]) -> Option<WindowMasks> {
    let length = window.len();
    let (first, last) = (window.first_chunk()?, window.last_chunk()?);
    // One block holds the last and the first eight bytes. The other blocks cover the bytes between.
    let ends = u128::from(u64::from_be_bytes(*last)) | u128::from(u64::from_be_bytes(*first)) << 64;
    let inner = select_unpredictable(length >= 16, window, &PADDING);
    // The reversed block that starts at most `max_distance` bytes before the end, and its bit offset.
    let load_block = |max_distance: usize| {
        let distance = inner.len().min(max_distance);
        let block = inner[inner.len() - distance..].first_chunk()?;
        Some((u128::from_be_bytes(*block).to_le_bytes(), distance - 16))
    };

    let (second, second_offset) = load_block(24)?;
    let blocks = classify_blocks::<ANY_CASE, 2>([ends.to_le_bytes(), second]);
    let combine = |[ends, second]: [u16; 2]| {
        u64::from(ends & 0xff)
            | u64::from(second) << second_offset
            | u64::from(ends >> 8) << (length - 8)
    };
    let mut masks = WindowMasks {
        dots: combine(blocks.dots),
        invalid: combine(blocks.invalid),
        is_valid: blocks.is_valid,
    };
    if length > 32 {
        let ((third, third_offset), (fourth, fourth_offset)) = (load_block(40)?, load_block(56)?);
        let blocks = classify_blocks::<ANY_CASE, 2>([third, fourth]);
        let combine = |[third, fourth]: [u16; 2]| {
            u64::from(third) << third_offset | u64::from(fourth) << fourth_offset
        };
        masks.dots |= combine(blocks.dots);
        masks.invalid |= combine(blocks.invalid);
        masks.is_valid &= blocks.is_valid;
    }
    Some(masks)
}

/// The offset of the label that ends at the offset `end` in the valid `name`.
#[inline]
pub(crate) fn find_label_start(name: &[u8], end: usize) -> usize {
    // A window has at least eight bytes, so that of a label near the start includes bytes after it.
    let window_end = end.max(8);
    let window = name.get(window_end.saturating_sub(64)..window_end);
    let length = match window.and_then(scan_window_in_blocks::<true>) {
        Some(masks) => (masks.dots >> (window_end - end)).lowest_one().map(|bit| bit as usize),
        None => name[..end].iter().rev().position(|&byte| byte == b'.'),
    };
    length.map_or(0, |length| end - length)
}

/// `suffix_lengths` without its shortest length. Zero stays zero.
#[inline(always)]
pub(crate) fn clear_lowest_bit(suffix_lengths: u64) -> u64 {
    suffix_lengths & suffix_lengths.wrapping_sub(1)
}

#[cfg(test)]
mod tests;
