//! Run-time selection of the instruction set on x86-64.

#![allow(unsafe_code)]

use core::hint::cold_path;
use core::sync::atomic::{AtomicU8, Ordering};
use std::is_x86_feature_detected as is_detected;

use super::masks::WindowMasks;
use super::{avx2, avx512};

const UNDETECTED: u8 = 0;
const BASELINE: u8 = 1;
const AVX2: u8 = 2;
const AVX512: u8 = 3;

/// One of the constants above. Each level needs several features, and this tests them in one load.
static DETECTED_LEVEL: AtomicU8 = AtomicU8::new(UNDETECTED);

/// Proof of which instructions the processor has. Only this module creates a value.
#[derive(Clone, Copy, Debug)]
pub struct InstructionSet {
    level: u8,
}

impl InstructionSet {
    /// Each instruction set that this processor can run.
    #[cfg(test)]
    pub(super) fn list_supported() -> impl Iterator<Item = Self> {
        (BASELINE..=detect_level()).map(|level| Self { level })
    }

    /// Whether the processor has `avx2` and `bmi2`.
    #[inline(always)]
    pub(super) fn has_avx2(self) -> bool {
        self.level >= AVX2
    }

    /// Whether the processor has `avx512vbmi`.
    #[inline(always)]
    pub(super) fn has_avx512(self) -> bool {
        self.level == AVX512
    }

    /// Classifies a `window` of 8 to 64 bytes. It is `None` on a baseline processor.
    #[inline(always)]
    pub(super) fn scan_window<const ANY_CASE: bool>(self, window: &[u8]) -> Option<WindowMasks> {
        if self.has_avx512() {
            avx512::scan_window::<ANY_CASE>(window, self)
        } else {
            avx2::scan_window::<ANY_CASE>(window, self)
        }
    }

    /// Calls `operation` with `a` and `b`, compiled for the instruction set of this processor.
    ///
    /// Only code that is inlined into `operation` gains, so mark it `#[inline(always)]`. `a` and `b`
    /// are passed in registers, and constants in them are propagated, unlike captured variables.
    #[inline(always)]
    pub fn dispatch<A, B, T>(a: A, b: B, operation: impl FnOnce(Self, A, B) -> T) -> T {
        let mut level = DETECTED_LEVEL.load(Ordering::Relaxed);
        loop {
            match level {
                // SAFETY: `detect_level` found each feature that the function enables.
                AVX512 => return unsafe { run_with_avx512(a, b, operation) },
                // SAFETY: as above.
                AVX2 => return unsafe { run_with_avx2(a, b, operation) },
                _ => cold_path(),
            }
            if level == BASELINE {
                return run_with_baseline(a, b, operation);
            }
            level = detect_level();
        }
    }
}

fn detect_level() -> u8 {
    let has_avx2 = is_detected!("avx2")
        && is_detected!("bmi1")
        && is_detected!("bmi2")
        && is_detected!("lzcnt");
    let level = match has_avx2 {
        true if is_detected!("avx512vbmi") => AVX512,
        true => AVX2,
        false => BASELINE,
    };
    DETECTED_LEVEL.store(level, Ordering::Relaxed);
    level
}

#[target_feature(enable = "avx512vbmi,bmi1,bmi2,lzcnt")]
#[inline]
fn run_with_avx512<A, B, T>(a: A, b: B, operation: impl FnOnce(InstructionSet, A, B) -> T) -> T {
    operation(InstructionSet { level: AVX512 }, a, b)
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
#[inline]
fn run_with_avx2<A, B, T>(a: A, b: B, operation: impl FnOnce(InstructionSet, A, B) -> T) -> T {
    operation(InstructionSet { level: AVX2 }, a, b)
}

/// Not inlined, because few processors need it.
#[inline(never)]
fn run_with_baseline<A, B, T>(a: A, b: B, operation: impl FnOnce(InstructionSet, A, B) -> T) -> T {
    operation(InstructionSet { level: BASELINE }, a, b)
}
