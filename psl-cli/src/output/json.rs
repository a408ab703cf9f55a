//! JSON strings that are safe to print on a terminal. Each `chunk` is passed to [`append_text`].

use std::io::{self, Write};

use serde::Serializer as _;
use serde_json::Serializer;
use serde_json::ser::Formatter;

use crate::short_text::{append_text, contains_byte};

/// Appends `text` as a JSON string, with all control characters escaped.
#[inline]
pub fn push_string(output: &mut Vec<u8>, chunk: &[u8], text: &str) {
    let needs_escaping = contains_byte(text, |byte| {
        !(b' '..=b'~').contains(&byte) | (byte == b'"') | (byte == b'\\')
    });
    if needs_escaping {
        Serializer::with_formatter(output, ControlEscapingFormatter)
            .serialize_str(text)
            .expect("writing to a Vec cannot fail");
    } else {
        push_unescaped_string(output, chunk, text.as_bytes());
    }
}

/// Appends `text`, which must contain no quote, backslash or control character, as a JSON string.
#[inline(always)]
fn push_unescaped_string(output: &mut Vec<u8>, chunk: &[u8], text: &[u8]) {
    output.push(b'"');
    append_text(output, chunk, text);
    output.push(b'"');
}

/// Appends a comma and an object member. Neither `name` nor `value` may need escaping.
#[inline(always)]
pub fn push_member(output: &mut Vec<u8>, chunk: &[u8], name: &str, value: Option<&[u8]>) {
    output.extend_from_slice(b",\"");
    output.extend_from_slice(name.as_bytes());
    output.extend_from_slice(b"\":");
    match value {
        Some(text) => push_unescaped_string(output, chunk, text),
        None => output.extend_from_slice(b"null"),
    }
}

/// Also escapes DEL and the C1 controls, which JSON allows but terminals interpret.
struct ControlEscapingFormatter;

impl Formatter for ControlEscapingFormatter {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        writer: &mut W,
        fragment: &str,
    ) -> io::Result<()> {
        let mut start = 0;
        for (index, control) in
            fragment.char_indices().filter(|(_, character)| character.is_control())
        {
            write!(writer, "{}\\u{:04x}", &fragment[start..index], u32::from(control))?;
            start = index + control.len_utf8();
        }
        writer.write_all(&fragment.as_bytes()[start..])
    }
}
