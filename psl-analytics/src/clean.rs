//! Removes what exports, word processors, logs and threat feeds put in and around a value.

use std::borrow::Cow;

use bstr::{ByteSlice, decode_last_utf8, decode_utf8};
use psl_rules::contains_byte;

const TYPOGRAPHIC_QUOTES: [char; 16] =
    ['“', '”', '„', '‟', '‘', '’', '‚', '‛', '«', '»', '‹', '›', '「', '」', '『', '』'];

/// Threat feeds put brackets around these, so that a URL is not a link.
const DEFANGED_TOKENS: [&[u8]; 4] = [b".", b":", b"://", b"@"];

/// Google Search Console writes these before a domain.
const PROPERTY_PREFIXES: [&[u8]; 2] = [b"domain:", b"sc-domain:"];

pub(crate) fn is_typographic_quote(character: char) -> bool {
    !character.is_ascii() && TYPOGRAPHIC_QUOTES.contains(&character)
}

fn is_quote(character: char) -> bool {
    matches!(character, '"' | '\'') || is_typographic_quote(character)
}

/// White space, a byte-order mark, a zero-width character or a bidirectional control.
fn is_padding(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{2066}'..='\u{2069}')
}

/// Applies every step of this module to `value`.
pub(crate) fn clean_value(value: &[u8]) -> Cow<'_, [u8]> {
    let (text, mut buffer) = (strip_decoration(trim_value(value)), Vec::new());
    if rewrite_value(text, &mut buffer) { buffer.into() } else { text.into() }
}

/// Removes padding and enclosing quotes.
pub(crate) fn trim_value(mut text: &[u8]) -> &[u8] {
    loop {
        text = match text {
            [b'"' | b'\'', inner @ .., b'"' | b'\''] => inner,
            [first, .., last] if first.is_ascii_graphic() && last.is_ascii_graphic() => {
                return text;
            }
            _ => match (decode_utf8(text), decode_last_utf8(text)) {
                ((Some(first), length), _) if is_padding(first) => &text[length..],
                (_, (Some(last), length)) if is_padding(last) => &text[..text.len() - length],
                ((Some(first), start), (Some(last), last_length))
                    if is_quote(first) && is_quote(last) && start < text.len() =>
                {
                    &text[start..text.len() - last_length]
                }
                _ => return text,
            },
        };
    }
}

/// Removes a prefix of Search Console, or the parentheses and the colon of BIND's query log.
pub(crate) fn strip_decoration(text: &[u8]) -> &[u8] {
    let strip_prefix = |prefix: &&[u8]| {
        let (start, name) = text.split_at_checked(prefix.len())?;
        start.eq_ignore_ascii_case(prefix).then(|| name.trim_ascii_start())
    };
    let name = PROPERTY_PREFIXES.iter().find_map(strip_prefix);
    name.or_else(|| text.strip_circumfix(b"(", b"):"))
        .filter(|name| !name.is_empty())
        .unwrap_or(text)
}

/// Overwrites `output` with `text` in its usual spelling. Returns false if `text` has that already.
pub(crate) fn rewrite_value(text: &[u8], output: &mut Vec<u8>) -> bool {
    join_counted_labels(text, output).is_some()
        || contains_byte(text, |byte| byte == b'[') && restore_defanged_tokens(text, output)
}

/// Converts `(3)www(7)example(3)com(0)`, which Windows DNS logs have, to `www.example.com.`.
fn join_counted_labels(mut text: &[u8], output: &mut Vec<u8>) -> Option<()> {
    output.clear();
    while text != b"(0)" {
        let after_parenthesis = text.strip_prefix(b"(")?;
        let (digits, rest) = match after_parenthesis {
            [_, b')', ..] => after_parenthesis.split_at(1),
            _ => after_parenthesis.split_at_checked(2)?,
        };
        let append_digit =
            |number, &digit| Some(number * 10 + char::from(digit).to_digit(10)? as usize);
        let label;
        (label, text) =
            rest.strip_prefix(b")")?.split_at_checked(digits.iter().try_fold(0, append_digit)?)?;
        // A dot inside a label would be read as a separator.
        (!label.contains(&b'.')).then_some(())?;
        output.extend_from_slice(label);
        output.push(b'.');
    }
    Some(())
}

fn restore_defanged_tokens(text: &[u8], output: &mut Vec<u8>) -> bool {
    output.clear();
    let mut rest = text;
    while let Some(index) = rest.find_byte(b'[') {
        output.extend_from_slice(&rest[..index]);
        let after_bracket = &rest[index + 1..];
        let strip_token =
            |&token| Some((token, after_bracket.strip_prefix(token)?.strip_prefix(b"]")?));
        let restored;
        (restored, rest) =
            DEFANGED_TOKENS.iter().find_map(strip_token).unwrap_or((b"[", after_bracket));
        output.extend_from_slice(restored);
    }
    let is_changed = output.len() + rest.len() < text.len();
    if is_changed {
        output.extend_from_slice(rest);
    }
    is_changed
}
