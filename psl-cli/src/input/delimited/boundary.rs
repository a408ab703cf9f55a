//! Finds where the last whole CSV record of a buffer ends.
//!
//! This is the only sequential step of CSV parsing, so it reads as little as it can. It must agree
//! with [`RecordParser`](super::RecordParser) on which text is quoted.

use memchr::{memchr, memrchr_iter, memrchr2};

use super::Dialect;
use crate::input::scanner::Scanner;

/// Returns the index after the last line terminator of `bytes` that is outside quotes.
pub fn find_last_record_end(bytes: &[u8], dialect: Dialect) -> Option<usize> {
    let last_terminator = memrchr2(b'\r', b'\n', bytes)?;
    if memchr(b'"', bytes).is_none() {
        return Some(last_terminator + 1);
    }
    // A lone quote that does not start a field either closes one or is data. In both cases the text
    // after it is unquoted, so the search can start there instead of at the first byte.
    let precedes_unquoted_text = |&index: &usize| {
        !starts_field(bytes, index, dialect.delimiter)
            && bytes[index - 1] != b'"'
            && bytes[index + 1] != b'"'
            && !dialect.is_escaped(bytes, index)
    };
    let quote = memrchr_iter(b'"', &bytes[..last_terminator]).find(precedes_unquoted_text);
    quote
        .and_then(|index| scan_records(bytes, index + 1, dialect))
        .or_else(|| scan_records(bytes, 0, dialect))
}

/// [`find_last_record_end`] for the text from `start`, which must be outside quotes.
fn scan_records(bytes: &[u8], start: usize, dialect: Dialect) -> Option<usize> {
    let (mut record_end, mut closing_quote_end, mut is_quoted) = (None, None, false);
    for offset in Scanner::new(&bytes[start..], *b"\"\r\n") {
        let index = start + offset;
        match (bytes[index], is_quoted) {
            (b'"', true) if dialect.is_escaped(bytes, index) => {}
            (b'"', true) => (is_quoted, closing_quote_end) = (false, Some(index + 1)),
            // The second half of a doubled quote resumes the quoted text.
            (b'"', false) => {
                is_quoted = closing_quote_end == Some(index)
                    || starts_field(bytes, index, dialect.delimiter)
            }
            (_, true) => {}
            (_, false) => record_end = Some(index + 1),
        }
    }
    record_end
}

/// Whether only padding lies between the previous separator and `index`.
fn starts_field(bytes: &[u8], index: usize, delimiter: u8) -> bool {
    let previous = bytes[..index].iter().rfind(|&&byte| byte != b' ' || byte == delimiter);
    previous.is_none_or(|&byte| byte == delimiter || byte == b'\r' || byte == b'\n')
}
