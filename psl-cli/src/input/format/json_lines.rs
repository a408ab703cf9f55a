//! [JSON Lines](https://jsonlines.org/): each line is one object.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use psl_analytics::append_text;
use serde::de::IgnoredAny;

use super::json_path::{Paths, decode_string, exceeds_depth, find_values};
use super::lines::for_each_line;
use super::{BOM, Format};
use crate::input::chunker::Chunk;
use crate::input::error::{MAX_JSON_DEPTH, RecordError, RowError};
use crate::input::options::ColumnOptions;
use crate::input::row::{Row, RowCollector, RowKind};
use crate::input::write_back::{OutputBuffer, ResultName};

/// The key under which a malformed line is written back, as a string.
const INVALID_LINE_KEY: &str = "invalid_line";

pub(super) struct JsonLines {
    value_path: String,
    amount_path: Option<String>,
}

/// Whether `text` starts as a JSON object does. A GUID in braces does not.
pub(super) fn is_object_start(text: &[u8]) -> bool {
    let members = text.trim_ascii_start().strip_prefix(b"{");
    members.is_some_and(|rest| matches!(rest.iter().find(|&&byte| byte != b' '), Some(b'"' | b'}')))
}

/// Returns `line` as text of the same size. Each byte that is not UTF-8 becomes DEL, which a JSON
/// string may contain and a host may not.
fn mask_invalid_utf8(line: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = simdutf8::basic::from_utf8(line) {
        return text.into();
    }
    let pieces = line.utf8_chunks();
    pieces.flat_map(|piece| [piece.valid(), &"\x7f\x7f\x7f"[..piece.invalid().len()]]).collect()
}

impl JsonLines {
    pub fn new(options: &ColumnOptions) -> Self {
        let amount_path = options.sum_selector.as_ref().map(ToString::to_string);
        Self { value_path: options.selector.to_string(), amount_path }
    }

    /// `text` is `line` after [`mask_invalid_utf8`].
    fn select_values<'a>(
        &self,
        row: &mut Row<'a>,
        line: &'a [u8],
        text: &str,
    ) -> Result<(), RowError> {
        let paths: Paths = [Some(&self.value_path), self.amount_path.as_deref()];
        if !line.starts_with(b"{") {
            return Err(RowError::MalformedJson);
        }
        let [value, amount] = find_values(text, paths).map_err(|_| RowError::MalformedJson)?;
        if exceeds_depth(line, MAX_JSON_DEPTH) {
            return Err(RowError::JsonTooDeep);
        }
        // The same bytes in `line`, which outlives `text` and has nothing masked.
        let find_in_line =
            |json: &str| text.substr_range(json).map_or_default(|range| &line[range]);
        row.amount = amount.map(|json| if json == "null" { &[] } else { find_in_line(json) });
        if let Some(json) = value.filter(|&json| json != "null") {
            row.value = decode_string(find_in_line(json)).ok_or(RowError::NotAString)?;
        }
        Ok(())
    }
}

/// Returns a key for the result that the object `text` does not have.
fn choose_key(text: &str, name: ResultName) -> Cow<'static, str> {
    if !text.contains(name.preferred) && !text.contains("\\u00") {
        return name.preferred.into();
    }
    let members: BTreeMap<String, IgnoredAny> = serde_json::from_str(text).unwrap_or_default();
    name.choose(members.into_keys()).into()
}

impl Format for JsonLines {
    fn split_rows<'a>(
        &self,
        chunk: &'a Chunk,
        rows: &mut RowCollector<'a, '_>,
    ) -> Result<usize, RecordError> {
        let bytes = chunk.as_bytes();
        let chunk_text = simdutf8::basic::from_utf8(bytes).ok();
        // The lines are long, so `memchr` is faster than a `Scanner`.
        for_each_line(
            chunk,
            |bytes, [a, b]| memchr::memchr2_iter(a, b, bytes),
            |record| {
                RecordError::check_size(record.text.len(), record.line_index)?;
                let line = record.text.trim_prefix(BOM).trim_ascii_start();
                if let Some(start) = line.first().and_then(|byte| bytes.element_offset(byte)) {
                    let text = chunk_text.map_or_else(
                        || mask_invalid_utf8(line),
                        |text| text[start..][..line.len()].into(),
                    );
                    let row = rows.push(record, b"");
                    self.select_values(row, line, &text).unwrap_or_else(|error| row.reject(error));
                }
                Ok(())
            },
        )
    }

    /// The output is valid JSON: bytes that are not UTF-8 become U+FFFD, and a line that is not an
    /// object becomes a string in one.
    fn write_row(&self, buffer: &mut OutputBuffer, row: &Row, name: &ResultName, result: &[u8]) {
        let line = row.text().trim_prefix(BOM);
        let mut text = simdutf8::basic::from_utf8(line)
            .map_or_else(|_| String::from_utf8_lossy(line), Cow::from);
        if let RowKind::Invalid(RowError::MalformedJson | RowError::JsonTooDeep) = row.kind {
            text = serde_json::json!({ INVALID_LINE_KEY: text }).to_string().into();
        }
        let (members, end) = text.split_at(text.rfind('}').unwrap_or_default());
        let output = &mut buffer.bytes;
        output.extend_from_slice(members.as_bytes());
        output.extend_from_slice(if members.trim_ascii() == "{" { b"\"" } else { b",\"" });
        output.extend_from_slice(choose_key(&text, *name).as_bytes());
        if result.is_empty() {
            output.extend_from_slice(b"\":null");
        } else {
            // A validated name has no character that needs an escape.
            output.extend_from_slice(b"\":\"");
            append_text(output, result);
            output.push(b'"');
        }
        output.extend_from_slice(end.trim_suffix('\r').as_bytes());
        output.push(b'\n');
    }

    fn keeps_bom(&self) -> bool {
        false
    }
}

impl fmt::Display for JsonLines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the JSON Lines format")
    }
}
