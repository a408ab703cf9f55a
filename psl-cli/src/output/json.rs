//! JSON strings that are safe to print on a terminal.

use psl_analytics::append_text;
use psl_core::Escaped;

/// Appends `bytes` as a JSON string, with U+FFFD for invalid UTF-8. It escapes the control and
/// invisible characters that JSON allows but terminals interpret, such as U+202E.
#[inline]
pub fn push_string(output: &mut Vec<u8>, bytes: &[u8]) {
    // Unlike `any`, a fold without branches is vectorized.
    let needs_escape = |byte: u8| !(b' '..=b'~').contains(&byte) | (byte == b'"') | (byte == b'\\');
    let has_escape =
        |block: &[u8]| block.iter().fold(false, |found, &byte| found | needs_escape(byte));
    let (blocks, rest) = bytes.as_chunks::<8>();
    let last_block =
        bytes.last_chunk::<8>().map_or_else(|| has_escape(rest), |block| has_escape(block));
    if last_block || blocks.iter().any(|block| has_escape(block)) {
        push_escaped_string(output, &String::from_utf8_lossy(bytes));
    } else {
        output.push(b'"');
        append_text(output, bytes);
        output.push(b'"');
    }
}

fn push_escaped_string(output: &mut Vec<u8>, text: &str) {
    let json = serde_json::Value::from(text).to_string();
    let is_printable = |text: &str| Escaped(text).to_string() == text;
    if is_printable(&json) {
        return output.extend_from_slice(json.as_bytes());
    }
    for character in json.split_inclusive(|_| true) {
        if is_printable(character) {
            output.extend_from_slice(character.as_bytes());
        } else {
            output.extend(
                character.encode_utf16().flat_map(|unit| format!("\\u{unit:04x}").into_bytes()),
            );
        }
    }
}

/// Appends a comma and an object member. Neither `name` nor `value` may need escaping.
#[inline(always)] // Makes `name` a constant, which is copied without a call.
pub fn push_member(output: &mut Vec<u8>, name: &str, value: Option<&str>) {
    output.extend_from_slice(b",\"");
    output.extend_from_slice(name.as_bytes());
    match value {
        Some(text) => {
            output.extend_from_slice(b"\":\"");
            append_text(output, text.as_bytes());
            output.push(b'"');
        }
        None => output.extend_from_slice(b"\":null"),
    }
}
