//! The classes of bytes, and their masks. In each mask, bit `i` describes byte `i`.

/// The masks of `N` blocks of 16 bytes.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct BlockMasks<const N: usize> {
    pub dots: [u16; N],
    /// The bytes that no name may contain.
    pub invalid: [u16; N],
    /// Whether `invalid` is all zero. It is cheaper to compute, and the optimizer removes whichever
    /// of the two a caller does not read.
    pub is_valid: bool,
}

/// The masks of up to 64 consecutive bytes, counted from the last. The fields are those of [`BlockMasks`].
#[derive(Clone, Copy)]
pub(super) struct WindowMasks {
    pub dots: u64,
    pub invalid: u64,
    pub is_valid: bool,
}

/// Whether `byte` may appear in a name, in either letter case.
#[inline]
pub const fn is_name_byte(byte: u8) -> bool {
    // Without branches, a loop over bytes is vectorized.
    byte.is_ascii_alphanumeric() | (byte == b'-') | (byte == b'.') | (byte == b'_')
}
