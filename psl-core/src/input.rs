//! Finds the host in an input of a given kind, for the single call and the batch call alike.

use alloc::borrow::Cow;

use psl_rules::Error;
use psl_rules::host::{AsciiName, InstructionSet, LabelRanges, LenientName};

#[cfg(feature = "url")]
use crate::domain::Domain;
use crate::input_kind::InputKind;
use crate::list::{List, Matcher};

/// The offset and the name of the host in `input`, for the most common inputs of each `kind`. The
/// name is canonical. `None` does not mean that `input` is invalid.
#[inline(always)]
pub(crate) fn scan_input(
    input: &str,
    kind: InputKind,
    cpu: InstructionSet,
) -> Option<(usize, AsciiName<'_>)> {
    match kind {
        InputKind::Host | InputKind::Dns => {
            Some((0, AsciiName::parse_fast::<false>(input.as_bytes(), cpu)?))
        }
        #[cfg(feature = "url")]
        InputKind::Auto | InputKind::Url => crate::extract::scan_url_or_name(input, cpu),
        #[cfg(feature = "url")]
        InputKind::Email => None,
    }
}

impl<M: Matcher> List<M> {
    /// Finds the host in any `input`, and passes it to `canonicalize`, which validates it.
    #[inline(always)]
    pub(crate) fn find_host_and_then<'a, T>(
        &self,
        input: &'a str,
        kind: InputKind,
        mut canonicalize: impl FnMut(Cow<'a, str>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        match kind {
            InputKind::Host => canonicalize(Cow::Borrowed(input)),
            InputKind::Dns => canonicalize(Cow::Borrowed(input)).or_else(|error| {
                canonicalize(Cow::Borrowed(self.find_valid_labels(input).ok_or(error)?))
            }),
            #[cfg(feature = "url")]
            InputKind::Auto | InputKind::Url | InputKind::Email => {
                let is_bare_name = kind.accepts_bare_name() && is_ascii_name(input);
                let host = if is_bare_name {
                    Cow::Borrowed(input)
                } else {
                    crate::extract::extract_host(input, kind, &|name| self.has_known_domain(name))?
                };
                // Clears `looks_like_url`, whose advice to call `extract` does not apply here.
                canonicalize(host).map_err(|error| error.kind().into())
            }
        }
    }

    /// The valid labels that `input` ends in, if they include its registrable domain.
    #[cold]
    fn find_valid_labels<'a>(&self, input: &'a str) -> Option<&'a str> {
        let name = LenientName::new(input.as_bytes())?;
        let domain_range =
            self.split_lenient_name(input.as_bytes(), &name)?.registrable_domain_range()?;
        let labels = LabelRanges::new(&input.as_bytes()[..name.host_length]);
        let start = labels.take(name.valid_label_count.into()).last()?.start;
        input.get(start..).filter(|_| start <= domain_range.start)
    }
}

#[cfg(feature = "url")]
fn is_ascii_name(input: &str) -> bool {
    psl_rules::host::ScannedHost::scan::<true>(input.as_bytes()).is_some()
}

#[cfg(feature = "url")]
impl<M: Matcher> List<M> {
    /// [`extract`](crate::extract) under this list.
    #[inline(always)]
    pub fn extract<'a>(&self, input: &'a str) -> Result<Domain<'a>, Error> {
        self.extract_as(input, InputKind::Auto)
    }

    /// [`extract_as`](crate::extract_as) under this list.
    #[inline(always)]
    pub fn extract_as<'a>(&self, input: &'a str, kind: InputKind) -> Result<Domain<'a>, Error> {
        let fast_result = InstructionSet::dispatch(
            self,
            input,
            #[inline(always)]
            move |cpu, list, input| {
                let (offset, name) = scan_input(input, kind, cpu)?;
                Some((offset, name, list.matcher.match_name(name)))
            },
        );
        let Some((offset, name, result)) = fast_result else {
            return self.extract_slow(input, kind);
        };
        let text = &input[offset..offset + name.as_bytes().len()];
        Ok(Domain { name: psl_rules::host::Name::from_scanned(text, name), result })
    }

    #[inline(never)]
    fn extract_slow<'a>(&self, input: &'a str, kind: InputKind) -> Result<Domain<'a>, Error> {
        self.find_host_and_then(input, kind, |host| match host {
            Cow::Borrowed(host) => self.parse(host),
            Cow::Owned(host) => self.parse(&host).map(Domain::into_owned),
        })
    }

    /// Whether `name` is valid and has a registrable domain under a TLD of this list.
    fn has_known_domain(&self, name: &str) -> bool {
        self.parse(name).is_ok_and(|domain| domain.has_known_tld() && !domain.is_public_suffix())
    }
}
