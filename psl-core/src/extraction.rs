//! The single calls that find a host in other text.

use alloc::borrow::Cow;
use alloc::string::String;
use core::ops::Range;

use psl_rules::Error;
use psl_rules::host::{InstructionSet, Name};

use crate::domain::Domain;
use crate::input::Location;
use crate::input_kind::InputKind;
use crate::list::{List, Matcher};

/// The result of [`List::extract_bytes`]: a host or an error, and where the input has the host.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Extraction<'a> {
    /// What [`extract_as`](crate::extract_as) returns.
    pub result: Result<Domain<'a>, Error>,
    /// The byte range of the host as the input spells it, also if the host is invalid or an IP
    /// address. It is empty if no host was found.
    pub host_range: Range<usize>,
    /// If true, the input has only printable ASCII and no white space.
    pub is_printable: bool,
}

impl<M: Matcher> List<M> {
    /// Implements [`extract_bytes`](Self::extract_bytes).
    #[inline(always)]
    pub(crate) fn extract_host<'a>(
        &self,
        input: &'a [u8],
        kind: InputKind,
        mut buffer: Option<&'a mut String>,
    ) -> Extraction<'a> {
        let (mut own_buffer, mut location) = (String::new(), Location::default());
        let text = buffer.as_deref_mut().unwrap_or(&mut own_buffer);
        text.clear();
        let result = InstructionSet::dispatch(
            self,
            input,
            #[inline(always)]
            |cpu, list, input| {
                list.read_host(
                    (input, kind),
                    cpu,
                    text,
                    &mut location,
                    #[inline(always)]
                    |name| list.matcher.match_partially(name),
                )
            },
        );
        let result = result.map(|host| {
            let text = host.verbatim.or(buffer.map(|buffer| buffer.as_str()));
            let text = text.map_or(Cow::Owned(own_buffer), Cow::Borrowed);
            Domain {
                name: Name::from_shape(text, host.shape),
                result: self.defer_match(host.value),
            }
        });
        Extraction { result, host_range: location.host_range, is_printable: location.is_printable }
    }
}
