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
    let block = &mut output[start..][..BLOCK_BYTES];
    if let Some(last_offset) = length.checked_sub(8) {
        for offset in [0, last_offset.min(8), last_offset.min(16), last_offset] {
            block[offset..][..8].copy_from_slice(&text[offset..][..8]);
        }
    } else {
        for index in 0..7 {
            block[index] = text[index.min(length - 1)];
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
