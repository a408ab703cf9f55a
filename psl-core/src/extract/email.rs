//! Finds the host of an email address.
//!
//! <https://www.rfc-editor.org/rfc/rfc5322#section-3.4>

use alloc::borrow::Cow;

use percent_encoding::percent_decode;

use super::HostResult;
use super::authority::{PATH_STARTS, parse_address_literal, reject_escapes};
use super::text::{
    find_character, is_separator, split_at_first, split_at_last, strip_prefix_in_any_case,
    take_until, trim,
};
use crate::ErrorKind;

/// Returns the host of `user@host`, `Name <user@host>` or `mailto:user@host`, after which a comment
/// may follow.
pub(super) fn parse_host(input: &[u8]) -> HostResult<'_> {
    let address = strip_comment(input).map_or(input, trim);
    parse_mailto_host(input).unwrap_or_else(|| match Mailbox::split(address) {
        Some(mailbox) => mailbox.parse_host(),
        None => parse_address_host(address),
    })
}

/// Like [`parse_host`], but `None` unless `input` has angle brackets or a comment.
pub(super) fn detect_host(input: &[u8]) -> Option<HostResult<'_>> {
    // Without white space, a browser takes `x@good.example(@evil.example/)` to `evil.example`.
    let before_comment = strip_comment(input).filter(|text| text.ends_with(b" ")).map(trim);
    if let Some(mailbox) = Mailbox::split(before_comment.unwrap_or(input)) {
        let host = mailbox.parse_host();
        let is_ambiguous = host.is_ok() && mailbox.may_be_url();
        return Some(if is_ambiguous { Err(ErrorKind::AmbiguousInput) } else { host });
    }
    let is_address =
        |text: &&[u8]| text.contains(&b'@') && take_until(text, PATH_STARTS).len() == text.len();
    before_comment.filter(is_address).map(parse_address_host)
}

/// The length of the text before `<user@host>`; 0 if `input` has another form.
pub(super) fn measure_display_name(input: &[u8]) -> usize {
    let mailbox = Mailbox::split(strip_comment(input).map_or(input, trim));
    mailbox.map_or(0, |mailbox| mailbox.display_name.len())
}

/// Returns the host of `local-part@host`.
fn parse_address_host(address: &[u8]) -> HostResult<'_> {
    let unquoted = strip_quoted_string(address).unwrap_or(address);
    let (local_part, host) = split_at_first(unquoted, b'@').ok_or(ErrorKind::NoHost)?;
    // Either a list of values or a URL. A second `@` is in `host`, which then fails validation.
    let is_ordinary = |byte: &u8| byte.is_ascii_alphanumeric() || b"._-+".contains(byte);
    if !local_part.iter().all(is_ordinary)
        && (find_character(local_part, is_separator).is_some()
            || local_part.array_windows().any(|bytes| bytes == b"://"))
    {
        return Err(ErrorKind::InvalidCharacter);
    }
    match host {
        [] => Err(ErrorKind::NoHost),
        [b'[', .., b']'] => parse_address_literal(host),
        _ => reject_escapes(host),
    }
}

/// Returns the host of the one address in a `mailto:` URL, or `None` if `input` is not such a URL.
///
/// <https://www.rfc-editor.org/rfc/rfc6068#section-2>
pub(super) fn parse_mailto_host(input: &[u8]) -> Option<HostResult<'_>> {
    let address = take_until(strip_prefix_in_any_case(input, "mailto:")?, b"?#");
    let Cow::Owned(decoded) = Cow::from(percent_decode(address)) else {
        return Some(parse_address_host(address));
    };
    Some(parse_address_host(&decoded).map(|host| {
        // Maps an offset in `decoded` to its offset in `address`. An escape has three bytes.
        let find_encoded_offset = |pointer: *const u8| {
            (decoded.as_ptr().addr()..pointer.addr()).fold(0, |offset, _| match address[offset..] {
                [b'%', high, low, ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => {
                    offset + 3
                }
                _ => offset + 1,
            })
        };
        let range = host.as_ptr_range();
        &address[find_encoded_offset(range.start)..find_encoded_offset(range.end)]
    }))
}

/// `display name <address>`, where the display name may be empty.
struct Mailbox<'a> {
    display_name: &'a [u8],
    address: &'a [u8],
}

impl<'a> Mailbox<'a> {
    /// Returns `None` unless `input` ends in angle brackets that contain an `@`.
    fn split(input: &'a [u8]) -> Option<Self> {
        let (display_name, address) = split_at_last(input.strip_suffix(b">")?, b'<')?;
        address.contains(&b'@').then(|| Self { display_name, address: trim(address) })
    }

    /// Returns the host of the address. An unquoted `@` in the display name is an error, because
    /// the input may be a list of addresses.
    fn parse_host(&self) -> HostResult<'a> {
        if contains_unquoted(self.display_name, b"@") {
            return Err(ErrorKind::InvalidCharacter);
        }
        parse_address_host(self.address)
    }

    /// Whether the display name can be read as the start of a URL without a scheme.
    fn may_be_url(&self) -> bool {
        // Quotes mean nothing in a URL, so `"a@example.com/" <...>` has the host `example.com`.
        let authority = take_until(self.display_name, PATH_STARTS);
        if authority.len() == self.display_name.len() {
            return false;
        }
        authority.contains(&b'@') && find_character(authority, char::is_whitespace).is_none()
            || contains_unquoted(self.display_name, PATH_STARTS)
    }
}

/// Whether `display_name` has one of `needles` outside quoted strings and encoded words.
fn contains_unquoted(display_name: &[u8], needles: &[u8]) -> bool {
    let mut rest = display_name;
    // A quote inside a comment, which is in parentheses, does not start a quoted string.
    let mut comment_depth = 0usize;
    while let [byte, after_byte @ ..] = rest {
        let after_quoted = match rest {
            [b'"', ..] if comment_depth == 0 => strip_quoted_string(rest),
            [b'=', b'?', word @ ..] => strip_encoded_word(word),
            _ if needles.contains(byte) => return true,
            _ => {
                comment_depth += usize::from(*byte == b'(');
                comment_depth = comment_depth.saturating_sub((*byte == b')').into());
                Some(after_byte)
            }
        };
        match after_quoted {
            Some(after_quoted) => rest = after_quoted,
            // After an unterminated quote or word, nothing counts as quoted.
            None => return rest.iter().any(|byte| needles.contains(byte)),
        }
    }
    false
}

/// Returns the text before the balanced comment that `input` ends in.
///
/// <https://www.rfc-editor.org/rfc/rfc5322#section-3.2.2>
fn strip_comment(input: &[u8]) -> Option<&[u8]> {
    input.strip_suffix(b")")?;
    let (mut rest, mut depth, mut comment_start) = (input, 0usize, 0);
    loop {
        rest = match rest {
            [b'"', ..] if depth == 0 => strip_quoted_string(rest)?,
            [b'\\', _, after_escape @ ..] if depth > 0 => after_escape,
            [b')'] if depth == 1 => return Some(&input[..comment_start]),
            [byte, after_byte @ ..] => {
                if *byte == b'(' && depth == 0 {
                    comment_start = input.len() - rest.len();
                }
                depth = (depth + usize::from(*byte == b'(')).checked_sub((*byte == b')').into())?;
                after_byte
            }
            [] => return None,
        };
    }
}

/// Returns the text after the quoted string that `text` starts with.
fn strip_quoted_string(text: &[u8]) -> Option<&[u8]> {
    let mut bytes = text.strip_prefix(b"\"")?.iter();
    loop {
        match bytes.next()? {
            b'"' => return Some(bytes.as_slice()),
            b'\\' => _ = bytes.next(),
            _ => {}
        }
    }
}

/// Returns the text after the `charset?encoding?text?=` that `word` starts with.
///
/// <https://www.rfc-editor.org/rfc/rfc2047#section-2>
fn strip_encoded_word(word: &[u8]) -> Option<&[u8]> {
    let mut fields = word.splitn(4, |&byte| byte == b'?');
    let has_bracket = fields.by_ref().take(3).flatten().any(|byte| b"<>".contains(byte));
    fields.next().filter(|_| !has_bracket)?.strip_prefix(b"=")
}
