//! Searches short text in blocks of a fixed size.

/// Whether `predicate` is true for any of `bytes`. The predicate should have no branches.
///
/// `Iterator::any` tests one byte at a time, and mispredicts the end of its loop. This tests whole
/// blocks, which the compiler vectorizes, and covers the remainder with one overlapping block.
#[inline(always)]
pub fn contains_byte(bytes: &[u8], predicate: impl Fn(u8) -> bool) -> bool {
    let test_block =
        |block: &[u8]| block.iter().fold(0, |found, &byte| found | u8::from(predicate(byte))) != 0;
    if let Some((first_block, last_block)) = bytes.first_chunk::<32>().zip(bytes.last_chunk::<32>())
    {
        let mut found = test_block(first_block) | test_block(last_block);
        for block in bytes[32..bytes.len().max(33) - 1].as_chunks::<32>().0 {
            found |= test_block(block);
        }
        found
    } else if let Some(last_offset) = bytes.len().checked_sub(8) {
        let mut block = [0; 32];
        for (word, offset) in block.as_chunks_mut::<8>().0.iter_mut().zip([0, 8, 16, 24]) {
            word.copy_from_slice(&bytes[last_offset.min(offset)..][..8]);
        }
        test_block(&block)
    } else {
        bytes.iter().copied().any(&predicate)
    }
}

/// The index of the first of `bytes` that satisfies `predicate`. It is fastest if none does.
#[inline(always)]
pub fn find_rare_byte(bytes: &[u8], predicate: impl Fn(u8) -> bool) -> Option<usize> {
    contains_byte(bytes, &predicate).then(|| bytes.iter().copied().position(predicate))?
}

/// A predicate for the bytes of `set`. It has no branch, so it can be vectorized.
#[inline(always)]
pub fn is_any_of<const N: usize>(set: &[u8; N]) -> impl Fn(u8) -> bool {
    #[inline(always)]
    move |byte| set.iter().fold(false, |is_member, &member| is_member | (byte == member))
}

#[test]
fn finds_a_byte_at_every_position() {
    for length in 0..100 {
        let mut bytes = [b'a'; 100];
        assert!(!contains_byte(&bytes[..length], |byte| byte != b'a'));
        for index in 0..length {
            bytes[index] = b'b';
            assert!(contains_byte(&bytes[..length], |byte| byte == b'b'), "{index} of {length}");
            bytes[index] = b'a';
        }
    }
}
