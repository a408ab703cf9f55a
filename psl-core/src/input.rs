//! Finds and canonicalizes the host of any input, for the single call and the batch alike.

use alloc::borrow::Cow;
use alloc::string::String;
use core::ops::Range;

use psl_rules::host::{LabelRanges, LenientName, NameShape, ScannedHost, Token, append_canonical};
use psl_rules::{Error, ErrorKind, contains_byte};

use crate::input_kind::InputKind;
use crate::list::{List, Matcher};

/// A valid host.
pub(crate) struct CanonicalHost<'a> {
    /// The canonical text in the input; `None` if it was appended to the buffer instead.
    pub verbatim: Option<&'a str>,
    pub shape: NameShape,
}

impl<'a> CanonicalHost<'a> {
    /// The host that is all of `token`. It is appended to `buffer` if it has upper case.
    #[inline(always)]
    pub fn from_token(token: Token<'a>, shape: NameShape, buffer: &mut String) -> Self {
        let name = shape.trim_trailing_dot(token.as_str());
        if token.has_upper_case() {
            append_lower_case(name, buffer);
        }
        Self { verbatim: (!token.has_upper_case()).then_some(name), shape }
    }
}

impl<M: Matcher> List<M> {
    /// Finds the host in `input`, and sets `host_range` to where `input` spells it. A host that
    /// `input` does not have in canonical form is appended to `buffer`.
    pub(crate) fn read_host<'a>(
        &self,
        input: &'a [u8],
        kind: InputKind,
        buffer: &mut String,
        host_range: &mut Range<usize>,
    ) -> Result<CanonicalHost<'a>, Error> {
        let host = match kind {
            InputKind::Host | InputKind::Dns => input,
            #[cfg(feature = "url")]
            _ => crate::extract::find_host(input, kind, &|name| self.has_known_domain(name))?,
        };
        let start = host.as_ptr().addr() - input.as_ptr().addr();
        *host_range = start..start + host.len();

        let token = Token::scan_any(host);
        if token.as_str().len() == host.len()
            && let Some(scanned) = ScannedHost::from_token(token)
        {
            (!scanned.name.ends_in_number()).ok_or(ErrorKind::IpAddress)?;
            return Ok(CanonicalHost::from_token(token, scanned.into(), buffer));
        }
        let shape = match convert_host(host, kind, buffer) {
            Err(error) if kind == InputKind::Dns => {
                let start = self.find_valid_labels(host).ok_or(error)?;
                let result = self.read_host(&host[start..], InputKind::Host, buffer, host_range);
                *host_range = start..host.len();
                return result;
            }
            result => result?,
        };
        Ok(CanonicalHost { verbatim: None, shape })
    }

    /// The offset of the valid labels that `input` ends in, if they include its registrable domain.
    fn find_valid_labels(&self, input: &[u8]) -> Option<usize> {
        let name = LenientName::new(input)?;
        let domain_range = self.split_lenient_name(input, &name)?.registrable_domain_range()?;
        let labels = LabelRanges::new(&input[..name.host_length]);
        let start = labels.take(name.valid_label_count.into()).last()?.start;
        (start <= domain_range.start).then_some(start)
    }

    /// Whether `name` is valid and has a registrable domain under a TLD of this list.
    #[cfg(feature = "url")]
    #[cold]
    fn has_known_domain(&self, name: &[u8]) -> bool {
        let split = str::from_utf8(name).ok().and_then(|name| self.split_host(name).ok());
        split.is_some_and(|split| split.has_known_tld() && !split.is_public_suffix())
    }
}

/// Appends the canonical form of a `host` that is not a valid token to `buffer`, which is unchanged
/// after an error.
#[inline(never)]
fn convert_host(host: &[u8], kind: InputKind, buffer: &mut String) -> Result<NameShape, Error> {
    let buffer_length = buffer.len();
    let mut convert = || {
        if !contains_byte(host, |byte| !byte.is_ascii() | (byte == b'%')) {
            return Err(ScannedHost::build_error(host));
        }
        let host = str::from_utf8(host).or(Err(ErrorKind::InvalidUtf8))?;
        let host = match kind {
            InputKind::Host | InputKind::Dns => Cow::Borrowed(host),
            // An escape that is not UTF-8 becomes U+FFFD, which no valid host contains.
            #[cfg(feature = "url")]
            _ => percent_encoding::percent_decode_str(host).decode_utf8_lossy(),
        };
        append_canonical(&host, buffer).map(NameShape::from)
    };
    convert().map_err(|error| {
        buffer.truncate(buffer_length);
        match kind {
            InputKind::Host | InputKind::Dns => error,
            // Clears `looks_like_url`, whose advice to call `extract` does not apply here.
            #[cfg(feature = "url")]
            _ => error.kind().into(),
        }
    })
}

/// Appends the ASCII `name` to `buffer` in lower case.
#[inline(never)]
fn append_lower_case(name: &str, buffer: &mut String) {
    /// Converting a block of a fixed size takes no branch on the length of `name`.
    const PADDING: &str = "................................";
    let (start, end) = (buffer.len(), buffer.len() + name.len());
    buffer.reserve(name.len() + PADDING.len());
    buffer.push_str(name);
    buffer.push_str(PADDING);
    for offset in (start..end).step_by(PADDING.len()) {
        buffer[offset..][..PADDING.len()].make_ascii_lowercase();
    }
    buffer.truncate(end);
}
