//! The single calls that find a host in other text.

use alloc::borrow::Cow;
use alloc::string::String;
use core::ops::Range;

use psl_rules::host::{InstructionSet, Name, NameShape, Token};
use psl_rules::matcher::MatchResult;
use psl_rules::{Error, ErrorKind, contains_byte};

use crate::domain::Domain;
use crate::input::CanonicalHost;
use crate::input_kind::InputKind;
use crate::list::{List, Matcher};
use crate::plain::{PlainHost, scan_plain_input};

/// The result of [`List::extract_bytes`]: a host or an error, and where the input has the host.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Extraction<'a> {
    /// What [`extract_as`](crate::extract_as) returns.
    pub result: Result<Domain<'a>, Error>,
    /// The byte range of the host as the input spells it, also if the host is invalid or an IP
    /// address. It is empty if no host was found.
    pub host_range: Range<usize>,
    /// Whether the input has only printable ASCII and no white space.
    pub is_printable: bool,
}

impl<M: Matcher> List<M> {
    /// The second step of [`extract_bytes`](Self::extract_bytes), for psl-analytics.
    ///
    /// The result is `None` unless `input` is `[http[s]://][*.][user@]host[:port][/path]` in printable
    /// ASCII, and may be `None` if it is.
    #[doc(hidden)]
    #[inline(always)]
    pub fn extract_plain<'a>(
        &self,
        input: &'a [u8],
        kind: InputKind,
        buffer: Option<&'a mut String>,
        cpu: InstructionSet,
    ) -> Option<Extraction<'a>> {
        Some(self.build_plain_extraction(input, self.match_token(input, kind, cpu)?, buffer))
    }

    /// Implements [`extract_bytes`](Self::extract_bytes).
    #[inline(always)]
    pub(crate) fn extract_host<'a>(
        &self,
        input: &'a [u8],
        kind: InputKind,
        buffer: Option<&'a mut String>,
    ) -> Extraction<'a> {
        if let Some(domain) = self.extract_fast(input, kind) {
            let start = domain.as_str().as_ptr().addr() - input.as_ptr().addr();
            let end = start + domain.as_str().len() + usize::from(domain.has_trailing_dot());
            return Extraction { result: Ok(domain), host_range: start..end, is_printable: true };
        }
        let token_match = InstructionSet::dispatch(
            (self, kind),
            input,
            #[inline(always)]
            |cpu, (list, kind), input| list.match_token(input, kind, cpu),
        );
        match token_match {
            Some(host) => self.build_plain_extraction(input, host, buffer),
            None => self.extract_any(input, kind, buffer),
        }
    }

    #[inline(always)]
    fn match_token<'a>(
        &self,
        input: &'a [u8],
        kind: InputKind,
        cpu: InstructionSet,
    ) -> Option<TokenMatch<'a>> {
        let PlainHost { token, scanned } = scan_plain_input(input, kind, cpu)?;
        let name = scanned.map(
            #[inline(always)]
            |scanned| (scanned.into(), self.matcher.match_partially(scanned.name)),
        );
        Some(TokenMatch { token, name })
    }

    #[inline(always)]
    fn build_plain_extraction<'a>(
        &self,
        input: &[u8],
        TokenMatch { token, name }: TokenMatch<'a>,
        buffer: Option<&'a mut String>,
    ) -> Extraction<'a> {
        let start = token.as_str().as_ptr().addr() - input.as_ptr().addr();
        let result = match name {
            Some((shape, result)) => read_name(
                buffer,
                #[inline(always)]
                |buffer| Ok(CanonicalHost::from_token(token, shape, buffer)),
            )
            .map(|name| Domain { name, result: self.defer_match(result) }),
            None => Err(ErrorKind::IpAddress.into()),
        };
        Extraction { result, host_range: start..start + token.as_str().len(), is_printable: true }
    }

    /// The last step of [`extract_bytes`](Self::extract_bytes), for psl-analytics. It reads any input.
    #[doc(hidden)]
    #[inline(never)]
    pub fn extract_any<'a>(
        &self,
        input: &'a [u8],
        kind: InputKind,
        buffer: Option<&'a mut String>,
    ) -> Extraction<'a> {
        let mut host_range = 0..0;
        let name = read_name(buffer, |buffer| self.read_host(input, kind, buffer, &mut host_range));
        let is_printable = !contains_byte(input, |byte| !byte.is_ascii_graphic());
        Extraction { result: name.map(|name| self.build_domain(name)), host_range, is_printable }
    }
}

/// The host of a plain input.
struct TokenMatch<'a> {
    token: Token<'a>,
    /// `None` if the host is an IP address.
    name: Option<(NameShape, MatchResult)>,
}

/// Calls `read_host` with the emptied `buffer`, or else with a new one that the name then owns.
#[inline(always)]
fn read_name<'a>(
    buffer: Option<&'a mut String>,
    read_host: impl FnOnce(&mut String) -> Result<CanonicalHost<'a>, Error>,
) -> Result<Name<'a>, Error> {
    let Some(buffer) = buffer else {
        let mut text = String::new();
        let host = read_host(&mut text)?;
        return Ok(Name::from_shape(
            host.verbatim.map_or(Cow::Owned(text), Cow::Borrowed),
            host.shape,
        ));
    };
    buffer.clear();
    let host = read_host(buffer)?;
    Ok(Name::from_shape(Cow::Borrowed(host.verbatim.unwrap_or(buffer)), host.shape))
}
