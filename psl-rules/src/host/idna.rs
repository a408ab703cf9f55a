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
    if !name.contains("xn--") {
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
pub fn to_reversible_unicode(name: &str) -> Cow<'_, str> {
    match to_unicode(name) {
        Cow::Owned(decoded) if converts_to(&decoded, name) => Cow::Owned(decoded),
        _ => Cow::Borrowed(name),
    }
}
