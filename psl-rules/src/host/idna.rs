//! Conversion between Unicode and Punycode names.
//!
//! <https://www.unicode.org/reports/tr46/#ToASCII>

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use idna::uts46::{AsciiDenyList, ErrorPolicy, Hyphens, ProcessingSuccess, Uts46};

use crate::error::ErrorKind;

/// Appends `host` to `output` after UTS 46 ToASCII, non-transitional and with hyphens allowed
/// anywhere. The result is still to be validated. After an error, `output` may have a part of it.
pub(super) fn append_ascii(host: &str, output: &mut String) -> Result<(), ErrorKind> {
    let output_as_unicode = |_: &[char], _: &[char], _| false;
    match Uts46::new().process(
        host.as_bytes(),
        AsciiDenyList::EMPTY,
        Hyphens::Allow,
        ErrorPolicy::FailFast,
        output_as_unicode,
        output,
        None,
    ) {
        Ok(ProcessingSuccess::Passthrough) => output.push_str(host),
        Ok(ProcessingSuccess::WroteToSink) => {}
        Err(_) => return Err(ErrorKind::InvalidIdn),
    }
    Ok(())
}

fn converts_to(unicode: &str, expected_ascii: &str) -> bool {
    let mut ascii = String::new();
    append_ascii(unicode, &mut ascii).is_ok() && ascii == expected_ascii
}

/// Decodes the `xn--` labels of a canonical `name`. An invalid one is unchanged.
pub fn to_unicode(name: &str) -> Cow<'_, str> {
    if !may_have_punycode(name) {
        return Cow::Borrowed(name);
    }
    let decode_label = |label| match idna::domain_to_unicode(label) {
        (decoded, Ok(())) if converts_to(&decoded, label) => Cow::Owned(decoded),
        _ => Cow::Borrowed(label),
    };
    Cow::Owned(name.split('.').map(decode_label).collect::<Vec<_>>().join("."))
}

/// Converts a canonical `name`, or a part of one, to Unicode, provided that the result canonicalizes
/// back to `name`. Otherwise `name` is returned unchanged.
///
/// Use it for output that another program reads.
#[inline(always)]
pub fn to_reversible_unicode(name: &str) -> Cow<'_, str> {
    if may_have_punycode(name)
        && let Some(decoded) = decode_reversibly(name)
    {
        return Cow::Owned(decoded);
    }
    Cow::Borrowed(name)
}

#[cold]
fn decode_reversibly(name: &str) -> Option<String> {
    Some(to_unicode(name).into_owned()).filter(|decoded| converts_to(decoded, name))
}

/// Whether `name` has two consecutive hyphens, as `xn--` does and few other labels do.
#[inline(always)]
fn may_have_punycode(name: &str) -> bool {
    let bytes = name.as_bytes();
    let Some(last_offset) = bytes.len().checked_sub(8).filter(|&offset| offset <= 21) else {
        return bytes.array_windows().fold(false, |found, pair| found | (pair == b"--"));
    };
    // The words overlap, so each pair of bytes is inside one of them.
    [0, 7, 14, 21].into_iter().fold(false, |found, offset| {
        let word = bytes[last_offset.min(offset)..]
            .first_chunk()
            .map_or(0, |&word| u64::from_le_bytes(word));
        let differences = word ^ u64::from_le_bytes([b'-'; 8]);
        let pairs = differences | differences >> 8;
        found | (pairs.wrapping_sub(0x0001_0101_0101_0101) & !pairs & 0x0080_8080_8080_8080 != 0)
    })
}

#[test]
fn finds_two_hyphens_at_every_position() {
    for length in 0..40 {
        assert!(!may_have_punycode(&"a-".repeat(20)[..length]));
        for index in 0..length {
            assert!(may_have_punycode(
                &["a".repeat(index), "a".repeat(length - index - 1)].join("--")
            ));
        }
    }
}
