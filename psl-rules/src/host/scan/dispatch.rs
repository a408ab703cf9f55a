//! Run-time selection of the instruction set on x86-64.

#![allow(unsafe_code)]

use core::hint::cold_path;
use core::sync::atomic::{AtomicU8, Ordering};
use std::is_x86_feature_detected as is_detected;

use super::masks::WindowMasks;
use super::{avx2, avx512};

const UNDETECTED: u8 = 0;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
enum Level {
    Baseline = 1,
    Avx2,
    Avx512,
}

/// A [`Level`], or [`UNDETECTED`]. Each level needs several features, and this tests them in one load.
static DETECTED_LEVEL: AtomicU8 = AtomicU8::new(UNDETECTED);

/// Proof of which instructions the processor has. Only this module creates a value.
#[derive(Clone, Copy, Debug)]
pub struct InstructionSet(Level);

impl InstructionSet {
    /// Each instruction set that this processor can run.
    #[cfg(test)]
    pub(super) fn list_supported() -> impl Iterator<Item = Self> {
        let levels = [Level::Baseline, Level::Avx2, Level::Avx512].into_iter();
        levels.filter(|&level| level <= detect_level()).map(Self)
    }

    /// Classifies `window`. It is `None` on a baseline processor, and unless `window` has 8 to 64 bytes.
    #[inline(always)]
    pub(super) fn scan_window<const ANY_CASE: bool>(self, window: &[u8]) -> Option<WindowMasks> {
        let (dots, invalid) = match self.0 {
            _ if !(8..=64).contains(&window.len()) => return None,
            Level::Baseline => return None,
            // SAFETY: `detect_level` found the features of this level, and the length is in range.
            Level::Avx2 => unsafe { avx2::classify_window::<ANY_CASE>(window) },
            // SAFETY: as above.
            Level::Avx512 => unsafe { avx512::classify_window::<ANY_CASE>(window) },
        };
        Some(WindowMasks { dots, invalid, is_valid: invalid == 0 })
    }

    /// Calls `operation` with `a` and `b`, compiled for the instruction set of this processor.
    ///
    /// Only code that is inlined into `operation` gains, so mark it `#[inline(always)]`. `a` and `b`
    /// are passed in registers, and constants in them are propagated, unlike captured variables.
    #[inline(always)]
    pub fn dispatch<A, B, T>(a: A, b: B, operation: impl FnOnce(Self, A, B) -> T) -> T {
        const AVX2: u8 = Level::Avx2 as u8;
        const AVX512: u8 = Level::Avx512 as u8;
        let mut level = DETECTED_LEVEL.load(Ordering::Relaxed);
        loop {
            match level {
                // SAFETY: `detect_level` found each feature that the function enables.
                AVX512 => return unsafe { run_with_avx512(a, b, operation) },
                // SAFETY: as above.
                AVX2 => return unsafe { run_with_avx2(a, b, operation) },
                _ => cold_path(),
            }
            if level != UNDETECTED {
                return run_with_baseline(a, b, operation);
            }
            level = detect_level() as u8;
        }
    }
}

fn detect_level() -> Level {
    let has_avx2 = is_detected!("avx2")
        && is_detected!("bmi1")
        && is_detected!("bmi2")
        && is_detected!("lzcnt");
    let has_avx512 =
        is_detected!("avx512f") && is_detected!("avx512bw") && is_detected!("avx512vbmi");
    let level = match has_avx2 {
        true if has_avx512 => Level::Avx512,
        true => Level::Avx2,
        false => Level::Baseline,
    };
    DETECTED_LEVEL.store(level as u8, Ordering::Relaxed);
    level
}

#[target_feature(enable = "avx512f,avx512bw,avx512vbmi,bmi1,bmi2,lzcnt")]
#[inline]
fn run_with_avx512<A, B, T>(a: A, b: B, operation: impl FnOnce(InstructionSet, A, B) -> T) -> T {
    operation(InstructionSet(Level::Avx512), a, b)
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
#[inline]
fn run_with_avx2<A, B, T>(a: A, b: B, operation: impl FnOnce(InstructionSet, A, B) -> T) -> T {
    operation(InstructionSet(Level::Avx2), a, b)
}

/// Not inlined, because few processors need it.
#[inline(never)]
fn run_with_baseline<A, B, T>(a: A, b: B, operation: impl FnOnce(InstructionSet, A, B) -> T) -> T {
    operation(InstructionSet(Level::Baseline), a, b)
}
