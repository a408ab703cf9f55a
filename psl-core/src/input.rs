//! Finds, canonicalizes and matches the host of one input, for the single call and the batch alike.

use alloc::borrow::Cow;
use alloc::string::String;
use core::ops::Range;

use psl_rules::host::{
    AsciiName, InstructionSet, LabelRanges, LenientName, NameShape, ScannedHost, Token,
    append_canonical,
};
use psl_rules::{Error, ErrorKind};

use crate::input_kind::InputKind;
use crate::list::{List, Matcher};

/// What a lookup learns about its input, whether or not the host is valid.
#[derive(Clone, Debug, Default)]
pub(crate) struct Location {
    /// The range of the host as the input spells it; empty if there is none.
    pub host_range: Range<usize>,
    /// Whether every byte of the input is known to be printable ASCII other than the space.
    pub is_printable: bool,
}

/// A valid host.
pub(crate) struct CanonicalHost<'a, T> {
    /// The canonical text in the input; `None` if it was appended to the buffer instead.
    pub verbatim: Option<&'a str>,
    #[cfg_attr(not(feature = "url"), expect(dead_code))]
    pub shape: NameShape,
    /// What the caller computed from the name.
    pub value: T,
}

impl<M: Matcher> List<M> {
    /// Finds the host in `input`, sets `location`, and calls `operation` with the name. A host that
    /// `input` does not have in canonical form is appended to `buffer`.
    #[inline(always)]
    pub(crate) fn read_host<'a, T>(
        &self,
        (input, kind): (&'a [u8], InputKind),
        cpu: InstructionSet,
        buffer: &mut String,
        location: &mut Location,
        operation: impl FnOnce(AsciiName<'_>) -> T,
    ) -> Result<CanonicalHost<'a, T>, Error> {
        let (host, token) = match kind {
            InputKind::Host | InputKind::Dns => {
                let token = Token::scan(input, 64, cpu);
                location.is_printable = token.as_str().len() == input.len();
                (input, token)
            }
            #[cfg(feature = "url")]
            _ => {
                let has_known_domain = |name: &[u8]| self.has_known_domain(name);
                crate::extract::find_host(input, kind, cpu, location, &has_known_domain)?
            }
        };
        let start = host.as_ptr().addr() - input.as_ptr().addr();
        location.host_range = start..start + host.len();

        let text = token.as_str();
        let scanned = (text.len() == host.len()).then(
            #[inline(always)]
            || ScannedHost::from_token(token),
        );
        let (name, shape, is_verbatim) = match scanned {
            Some(Ok(scanned)) => {
                let name = &text[..scanned.name.as_bytes().len()];
                if token.has_upper_case() {
                    append_lower_case(name, buffer);
                }
                (name, scanned.into(), !token.has_upper_case())
            }
            Some(Err(error)) if kind != InputKind::Dns => return Err(error.into()),
            _ => {
                let buffer_length = buffer.len();
                let shape = match kind {
                    InputKind::Dns => self.convert_raw_name(host, buffer, location)?,
                    _ => convert_host(host, kind, buffer)?,
                };
                (&buffer[buffer_length..], shape, false)
            }
        };
        let value = operation(shape.to_ascii_name(name));
        Ok(CanonicalHost { verbatim: text.get(..name.len()).filter(|_| is_verbatim), shape, value })
    }

    /// Like [`convert_host`], but keeps only the valid labels that a raw DNS `name` ends in.
    #[inline(never)]
    fn convert_raw_name(
        &self,
        name: &[u8],
        buffer: &mut String,
        location: &mut Location,
    ) -> Result<NameShape, Error> {
        convert_host(name, InputKind::Dns, buffer).or_else(|error| {
            location.host_range.start = self.find_valid_labels(name).ok_or(error)?;
            convert_host(&name[location.host_range.start..], InputKind::Dns, buffer)
        })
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

/// Appends the canonical form of any `host` to `buffer`, which is unchanged after an error.
#[inline(never)]
fn convert_host(
    host: &[u8],
    kind: InputKind,
    buffer: &mut String,
) -> Result<NameShape, Error> {
    let host = str::from_utf8(host).or(Err(ErrorKind::InvalidUtf8))?;
    let host = match kind {
        // An escape that is not UTF-8 becomes U+FFFD, which no valid host contains.
        #[cfg(feature = "url")]
        InputKind::Auto | InputKind::Url | InputKind::Email
            if psl_rules::contains_byte(host.as_bytes(), |byte| byte == b'%') =>
        {
            percent_encoding::percent_decode_str(host).decode_utf8_lossy()
        }
        _ => Cow::Borrowed(host),
    };
    let buffer_length = buffer.len();
    append_canonical(&host, buffer).map(NameShape::from).map_err(|error| {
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
