//! Canonicalization: lower case, Punycode and no trailing dot.

use alloc::borrow::Cow;
use alloc::string::String;

use super::ascii_name::{AsciiName, ScannedHost, classify_error};
use super::scan::InstructionSet;
use crate::error::{Error, ErrorKind};
use crate::limits::{MAX_HOST_BYTES, MAX_NAME_BYTES};
use crate::slice::slice_from;

/// Enough for the `xn--` prefix and the Punycode digits of most names.
const IDNA_GROWTH_BYTES: usize = 16;

/// A valid host name in canonical form.
#[derive(Clone, Debug)]
pub struct Name<'a> {
    text: Cow<'a, str>,
    /// As in [`AsciiName`], for `text`.
    suffix_lengths: u64,
    had_trailing_dot: bool,
}

/// The fields of a [`Name`] other than its text.
#[derive(Clone, Copy, Debug)]
pub struct NameShape {
    suffix_lengths: u64,
    had_trailing_dot: bool,
}

impl NameShape {
    /// The name in `host`, the text that this shape was scanned from.
    #[inline(always)]
    pub fn trim_trailing_dot(self, host: &str) -> &str {
        if self.had_trailing_dot { host.trim_suffix('.') } else { host }
    }

    /// The name of this shape whose `text` is in any letter case.
    #[inline(always)]
    pub fn to_ascii_name(self, text: &str) -> AsciiName<'_> {
        AsciiName { bytes: text.as_bytes(), suffix_lengths: self.suffix_lengths }
    }
}

impl From<ScannedHost<'_>> for NameShape {
    #[inline(always)]
    fn from(ScannedHost { name, had_trailing_dot }: ScannedHost<'_>) -> Self {
        Self { suffix_lengths: name.suffix_lengths, had_trailing_dot }
    }
}

impl<'a> Name<'a> {
    /// Canonicalizes `host`.
    ///
    /// # Errors
    ///
    /// `host` is not a valid name.
    #[inline(always)]
    pub fn new(host: &'a str) -> Result<Self, Error> {
        let fast_result = InstructionSet::dispatch(
            (),
            host.as_bytes(),
            #[inline(always)]
            |cpu, (), host| Some(AsciiName::parse_fast::<false>(host, cpu)?.suffix_lengths),
        );
        match fast_result {
            Some(suffix_lengths) => {
                Ok(Self { text: Cow::Borrowed(host), suffix_lengths, had_trailing_dot: false })
            }
            None => Self::parse_slow(host, |name| name),
        }
    }

    /// Canonicalizes a `host` that [`AsciiName::parse_fast`] rejected, and passes the name to
    /// `callback`. That is faster than returning it, because a borrowed name stays in registers.
    ///
    /// # Errors
    ///
    /// `host` is not a valid name.
    #[inline(never)]
    pub fn parse_slow<T>(host: &'a str, callback: impl FnOnce(Self) -> T) -> Result<T, Error> {
        // A host in upper case is not worth a second scan.
        if !host.as_bytes().last().is_some_and(u8::is_ascii_uppercase)
            && let Some(ScannedHost { name, had_trailing_dot }) = scan_canonical(host)
        {
            let text = Cow::Borrowed(&host[..name.bytes.len()]);
            return Ok(callback(Self {
                text,
                suffix_lengths: name.suffix_lengths,
                had_trailing_dot,
            }));
        }
        Self::convert(host).map(callback)
    }

    #[inline]
    fn convert(host: &str) -> Result<Self, Error> {
        let mut text = String::with_capacity(host.len().min(MAX_NAME_BYTES) + IDNA_GROWTH_BYTES);
        let ScannedHost { name, had_trailing_dot } = append_canonical(host, &mut text)?;
        let suffix_lengths = name.suffix_lengths;
        Ok(Self { text: Cow::Owned(text), suffix_lengths, had_trailing_dot })
    }

    /// The name for `text`, which a lower-case scan has validated as `scanned`.
    #[inline(always)]
    pub fn from_scanned(text: &'a str, scanned: AsciiName<'_>) -> Self {
        let suffix_lengths = scanned.suffix_lengths;
        Self { text: Cow::Borrowed(text), suffix_lengths, had_trailing_dot: false }
    }

    /// The name for the canonical `text` of the host that has `shape`.
    #[inline(always)]
    pub fn from_shape(text: Cow<'a, str>, shape: NameShape) -> Self {
        let NameShape { suffix_lengths, had_trailing_dot } = shape;
        Self { text, suffix_lengths, had_trailing_dot }
    }

    /// The canonical text.
    #[inline]
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The name as matchers take it.
    #[inline(always)]
    pub fn as_ascii(&self) -> AsciiName<'_> {
        AsciiName { bytes: self.text.as_bytes(), suffix_lengths: self.suffix_lengths }
    }

    /// Whether the host ended in a dot.
    #[inline]
    pub fn had_trailing_dot(&self) -> bool {
        self.had_trailing_dot
    }

    /// The text from `offset` on. Borrowed text is not copied.
    #[inline(always)]
    pub fn into_substring_from(self, offset: usize) -> Cow<'a, str> {
        match self.text {
            Cow::Borrowed(text) => Cow::Borrowed(slice_from(text, offset)),
            Cow::Owned(mut text) => {
                text.drain(..offset);
                Cow::Owned(text)
            }
        }
    }

    /// The same name, owning its text.
    pub fn into_owned(self) -> Name<'static> {
        let Self { text, suffix_lengths, had_trailing_dot } = self;
        Name { text: Cow::Owned(text.into_owned()), suffix_lengths, had_trailing_dot }
    }
}

/// Validates `host` if it is canonical already, apart from a trailing dot.
#[inline(always)]
fn scan_canonical(host: &str) -> Option<ScannedHost<'_>> {
    ScannedHost::scan::<false>(host.as_bytes())
}

/// Appends the canonical form of `host` to `output`, and returns the appended name.
///
/// # Errors
///
/// `host` is not a valid name. `output` may then have extra text.
#[inline]
pub fn append_canonical<'a>(host: &str, output: &'a mut String) -> Result<ScannedHost<'a>, Error> {
    if host.len() > MAX_HOST_BYTES {
        return Err(ErrorKind::NameTooLong.into());
    }
    let start = output.len();
    if host.is_ascii() || !cfg!(feature = "idna") {
        output.push_str(host);
        output[start..].make_ascii_lowercase();
    } else {
        #[cfg(feature = "idna")]
        super::idna::append_ascii(host, output)
            .map_err(|kind| Error::for_host(kind, host.as_bytes()))?;
    }
    let converted = &output[start..];
    let Some(ScannedHost { name, had_trailing_dot }) = scan_canonical(converted) else {
        return Err(Error::for_host(classify_error(converted.as_bytes()), host.as_bytes()));
    };
    let suffix_lengths = name.suffix_lengths;
    output.truncate(start + name.bytes.len());
    let name = AsciiName { bytes: &output.as_bytes()[start..], suffix_lengths };
    Ok(ScannedHost { name, had_trailing_dot })
}
