//! The interface of `dispatch.rs`, for builds that have only one instruction set.

use super::masks::WindowMasks;

/// The instruction set that the program was compiled for.
#[derive(Clone, Copy, Debug)]
pub struct InstructionSet(());

impl InstructionSet {
    /// Each instruction set that this build can run.
    #[cfg(test)]
    pub(super) fn list_supported() -> impl Iterator<Item = Self> {
        core::iter::once(Self(()))
    }

    /// It is always `None`, because there is no implementation to select.
    #[inline(always)]
    pub(super) fn scan_window<const ANY_CASE: bool>(self, _: &[u8]) -> Option<WindowMasks> {
        None
    }

    /// Calls `operation` with `a` and `b`.
    #[inline(always)]
    pub fn dispatch<A, B, T>(a: A, b: B, operation: impl FnOnce(Self, A, B) -> T) -> T {
        operation(Self(()), a, b)
    }
}
