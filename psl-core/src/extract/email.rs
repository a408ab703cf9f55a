//! Finds the host of an email address.
//!
//! <https://www.rfc-editor.org/rfc/rfc5322#section-3.4>

use alloc::borrow::Cow;

use super::authority::{
    contains_byte, is_path_start, is_separator, percent_decode, split_at_byte, strip_path,
};
use crate::ErrorKind;

/// Returns the host of a typical address, which has no character that suggests another form.
pub(super) fn find_plain_address_host(input: &str) -> Option<&str> {
    let is_unusual = |byte: u8| {
        !(byte.is_ascii_alphanumeric() | matches!(byte, b'.' | b'-' | b'_' | b'+' | b'@'))
    };
    if contains_byte(input, is_unusual) {
        return None;
    }
    split_at_byte(input, b'@')
        .map(|(_, host)| host)
        .filter(|host| !host.is_empty() && !contains_byte(host, |byte| byte == b'@'))
}

/// Returns the host of `local-part@host`.
pub(super) fn parse_address_host(address: &str) -> Result<&str, ErrorKind> {
    let unquoted = strip_quoted_string(address).unwrap_or(address);
    let (local_part, host) = unquoted.split_once('@').ok_or(ErrorKind::NoHost)?;
    // Either a list of values or a URL. A second `@` is in `host`, which then fails validation.
    if local_part.contains(is_separator) || local_part.contains("://") {
        return Err(ErrorKind::InvalidCharacter);
    }
    match host.as_bytes() {
        [] => Err(ErrorKind::NoHost),
        [b'[', .., b']'] => Err(ErrorKind::IpAddress),
        _ => Ok(host),
    }
}

/// Returns the host of the one address in a `mailto:` URL, or `None` if `input` is not such a URL.
///
/// <https://www.rfc-editor.org/rfc/rfc6068#section-2>
pub(super) fn parse_mailto_host(input: &str) -> Option<Result<Cow<'_, str>, ErrorKind>> {
    let (scheme, rest) = input.split_at_checked("mailto:".len())?;
    if !scheme.eq_ignore_ascii_case("mailto:") {
        return None;
    }
    let address = rest.split_once(['?', '#']).map_or(rest, |(address, _)| address);
    Some(match percent_decode(address) {
        Cow::Borrowed(address) => parse_address_host(address).map(Cow::Borrowed),
        Cow::Owned(address) => parse_address_host(&address).map(|host| Cow::Owned(host.into())),
    })
}

/// `display name <address>`, where the display name may be empty.
pub(super) struct Mailbox<'a> {
    display_name: &'a str,
    address: &'a str,
}

impl<'a> Mailbox<'a> {
    /// Returns `None` unless `input` ends in angle brackets that contain an `@`.
    pub(super) fn split(input: &'a str) -> Option<Self> {
        let (display_name, address) = input.strip_suffix('>')?.rsplit_once('<')?;
        address.contains('@').then(|| Self { display_name, address: address.trim() })
    }

    /// Returns the host of the address. An unquoted `@` in the display name is an error, because
    /// the input may be a list of addresses.
    pub(super) fn parse_host(&self) -> Result<&'a str, ErrorKind> {
        if contains_unquoted(self.display_name, |byte| byte == b'@') {
            return Err(ErrorKind::InvalidCharacter);
        }
        parse_address_host(self.address)
    }

    /// Whether the display name can be read as the start of a URL without a scheme.
    pub(super) fn may_be_url(&self) -> bool {
        // Quotes mean nothing in a URL, so `"a@example.com/" <...>` has the host `example.com`.
        let authority = strip_path(self.display_name);
        let has_quoted_authority = authority.len() < self.display_name.len()
            && authority.contains('@')
            && !authority.contains(char::is_whitespace);
        has_quoted_authority || contains_unquoted(self.display_name, is_path_start)
    }
}

/// Whether `is_match` holds for a byte of `display_name` outside quoted strings and encoded words.
fn contains_unquoted(display_name: &str, is_match: fn(u8) -> bool) -> bool {
    let mut rest = display_name;
    // A quote inside a comment, which is in parentheses, does not start a quoted string.
    let mut comment_depth = 0usize;
    while let Some(character) = rest.chars().next() {
        let after_quoted = match character {
            '"' if comment_depth == 0 => strip_quoted_string(rest),
            '=' if rest.starts_with("=?") => strip_encoded_word(rest),
            _ => {
                match character {
                    '(' => comment_depth += 1,
                    ')' => comment_depth = comment_depth.saturating_sub(1),
                    _ if u8::try_from(character).is_ok_and(is_match) => return true,
                    _ => {}
                }
                Some(&rest[character.len_utf8()..])
            }
        };
        match after_quoted {
            Some(after_quoted) => rest = after_quoted,
            // After an unterminated quote or word, nothing counts as quoted.
            None => return rest.bytes().any(is_match),
        }
    }
    false
}

/// Returns the text after the quoted string that `text` starts with.
fn strip_quoted_string(text: &str) -> Option<&str> {
    let content = text.strip_prefix('"')?;
    let mut bytes = content.bytes().enumerate();
    loop {
        match bytes.next()? {
            (index, b'"') => return Some(&content[index + 1..]),
            (_, b'\\') => _ = bytes.next(),
            _ => {}
        }
    }
}

/// Returns the text after the `=?charset?encoding?text?=` that `text` starts with.
///
/// <https://www.rfc-editor.org/rfc/rfc2047#section-2>
fn strip_encoded_word(text: &str) -> Option<&str> {
    let mut fields = text.strip_prefix("=?")?.splitn(4, '?');
    for field in fields.by_ref().take(3) {
        if field.contains(['<', '>']) {
            return None;
        }
    }
    fields.next()?.strip_prefix('=')
}
