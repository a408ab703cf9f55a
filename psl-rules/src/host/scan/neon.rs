//! Byte classification with NEON. Blocks are passed by value, so no pointer is involved.

#![allow(unsafe_code)]

use core::arch::aarch64::*;

use super::masks::BlockMasks;

#[inline(always)]
pub(super) fn classify_blocks<const ANY_CASE: bool, const N: usize>(
    blocks: [[u8; 16]; N],
) -> BlockMasks<N> {
    let (mut dots, mut invalid) = ([0; N], [0; N]);
    // SAFETY: these intrinsics need only NEON, which the `cfg_select!` in `mod.rs` requires.
    unsafe {
        let lane_bits = vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201));
        // NEON has no move-mask. Each lane keeps its own bit, and three pairwise additions sum the
        // eight lanes of each half into one byte.
        let move_mask = |lanes| {
            let bits = vandq_u8(lanes, lane_bits);
            let pairs = vpaddq_u8(bits, bits);
            let quads = vpaddq_u8(pairs, pairs);
            vgetq_lane_u16::<0>(vreinterpretq_u16_u8(vpaddq_u8(quads, quads)))
        };
        let is_in_range = |bytes, low: u8, high: u8| {
            vcleq_u8(vsubq_u8(bytes, vdupq_n_u8(low)), vdupq_n_u8(high - low))
        };
        let mut all_valid = vdupq_n_u8(0xff);
        for index in 0..N {
            let block = u128::from_le_bytes(blocks[index]);
            let bytes = vcombine_u8(vcreate_u8(block as u64), vcreate_u8((block >> 64) as u64));
            let equals = |byte| vceqq_u8(bytes, vdupq_n_u8(byte));
            let folded = if ANY_CASE { vorrq_u8(bytes, vdupq_n_u8(0x20)) } else { bytes };
            let alphanumeric =
                vorrq_u8(is_in_range(folded, b'a', b'z'), is_in_range(bytes, b'0', b'9'));
            let punctuation = vorrq_u8(is_in_range(bytes, b'-', b'.'), equals(b'_'));
            let valid = vorrq_u8(alphanumeric, punctuation);
            all_valid = vandq_u8(all_valid, valid);
            dots[index] = move_mask(equals(b'.'));
            invalid[index] = !move_mask(valid);
        }
        BlockMasks { dots, invalid, is_valid: vminvq_u8(all_valid) == 0xff }
    }
}
