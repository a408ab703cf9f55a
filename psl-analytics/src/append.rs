//! Copies short text.

/// Fits most registrable domains.
const BLOCK_BYTES: usize = 32;

/// Like `output.extend_from_slice(text)`, but faster for the names of consecutive rows.
///
/// `memcpy` branches on the length, which for names is unpredictable. This makes a fixed number of
/// copies that may overlap.
#[inline(always)]
pub fn append_text(output: &mut Vec<u8>, text: &[u8]) {
    let (start, length) = (output.len(), text.len());
    if !(1..=BLOCK_BYTES).contains(&length) {
        return output.extend_from_slice(text);
    }
    output.extend_from_slice(&[0; BLOCK_BYTES]);
    let block = &mut output[start..][..length];
    match length.checked_sub(8) {
        Some(last_offset) => {
            for offset in [0, last_offset.min(8), last_offset.min(16), last_offset] {
                block[offset..][..8].copy_from_slice(&text[offset..][..8]);
            }
        }
        None => {
            (0..7).map(|index| index.min(length - 1)).for_each(|index| block[index] = text[index])
        }
    }
    output.truncate(start + length);
}

#[test]
fn appends_text_of_every_length() {
    let bytes: Vec<u8> = (1..=80).collect();
    for length in 0..=bytes.len() {
        let mut output = vec![255];
        append_text(&mut output, &bytes[..length]);
        assert_eq!(output, [&[255], &bytes[..length]].concat());
    }
}
