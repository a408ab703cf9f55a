//! The fast path, which is the first step of an extraction: a bare name or `http[s]://host[/path]`, in lower case.
//!
//! Nearly all rows have one of these forms, so their code has no branch for any other.

use alloc::borrow::Cow;
use core::hint::cold_path;

use psl_rules::host::{AsciiName, InstructionSet, Name, NameShape, ScannedHost};
use psl_rules::matcher::MatchResult;

use crate::domain::Domain;
use crate::input_kind::InputKind;
use crate::list::{List, Matcher};

/// The most rows that are scanned before they are matched.
pub const CHUNK_ROW_COUNT: usize = 64;

/// The host of a row on the fast path, and its partial result.
#[derive(Clone, Copy, Debug)]
pub struct FastMatch<'a> {
    text: &'a str,
    shape: NameShape,
    result: MatchResult,
}

impl<'a> FastMatch<'a> {
    #[inline(always)]
    fn name(self) -> AsciiName<'a> {
        self.shape.to_ascii_name(self.text)
    }
}

/// These methods are public for psl-analytics. `None` does not mean that a row is invalid.
#[doc(hidden)]
impl<M: Matcher> List<M> {
    /// Reads one `row`.
    #[inline(always)]
    pub fn extract_fast<'a>(&self, row: &'a [u8], kind: InputKind) -> Option<Domain<'a>> {
        let fast_match = InstructionSet::dispatch(
            (self, kind),
            row,
            #[inline(always)]
            |cpu, (list, kind), row| {
                let host = scan_row_fast(row, kind, cpu)?;
                Some(FastMatch { result: list.matcher.match_partially(host.name()), ..host })
            },
        )?;
        Some(self.build_matched_domain(fast_match))
    }

    /// Overwrites `matches` for at most [`CHUNK_ROW_COUNT`] `rows`.
    ///
    /// The rows that pass the prefilter are collected without a branch, and matched afterwards. A
    /// program that streams its input evicts the prefilter from the cache, and this way the misses
    /// overlap.
    pub fn match_rows_fast<'a>(
        &self,
        rows: &[&'a [u8]],
        kind: InputKind,
        matches: &mut [Option<FastMatch<'a>>; CHUNK_ROW_COUNT],
    ) {
        let (mut passed_indices, mut passed_count) = ([0; CHUNK_ROW_COUNT], 0);
        InstructionSet::dispatch(
            self,
            rows,
            #[inline(always)]
            |cpu, list, rows| {
                let mut count = 0;
                for (index, (row, slot)) in rows.iter().zip(&mut *matches).enumerate() {
                    let Some(host) = scan_row_fast(row, kind, cpu) else {
                        *slot = None;
                        continue;
                    };
                    *slot = Some(host);
                    passed_indices[count % CHUNK_ROW_COUNT] = index as u8;
                    count += usize::from(list.matcher.may_match(host.name()));
                }
                passed_count = count;
            },
        );
        for &index in &passed_indices[..passed_count] {
            if let Some(host) = &mut matches[usize::from(index)] {
                host.result = self.matcher.match_partially(host.name());
            }
        }
    }

    /// The name and the result of `fast_match`, which is from this list.
    #[inline(always)]
    pub fn build_matched_domain<'a>(&self, fast_match: FastMatch<'a>) -> Domain<'a> {
        let FastMatch { text, shape, result } = fast_match;
        Domain {
            name: Name::from_shape(Cow::Borrowed(text), shape),
            result: self.defer_match(result),
        }
    }
}

/// Returns the host of a `row` on the fast path, with an undecided result.
#[inline(always)]
fn scan_row_fast(mut row: &[u8], kind: InputKind, cpu: InstructionSet) -> Option<FastMatch<'_>> {
    let mut had_trailing_dot = false;
    let (text, name) = match kind {
        #[cfg(feature = "url")]
        _ if may_be_url(row, kind) => scan_url_fast(row, cpu)?,
        _ if !accepts_bare_name(kind) => return None,
        _ => {
            if let [name @ .., b'.'] = row {
                // With a branch, the scan does not wait for the last byte.
                cold_path();
                (row, had_trailing_dot) = (name, true);
            }
            AsciiName::parse_fast_text(row, cpu)?
        }
    };
    let shape = ScannedHost { name, had_trailing_dot }.into();
    Some(FastMatch { text, shape, result: MatchResult::UNDECIDED })
}

/// Whether a name without other text is a valid input of `kind`.
#[inline(always)]
pub(crate) fn accepts_bare_name(kind: InputKind) -> bool {
    match kind {
        #[cfg(feature = "url")]
        InputKind::Email => false,
        _ => true,
    }
}

/// Whether `row` is to be tried as a URL, and not as a bare name.
#[cfg(feature = "url")]
#[inline(always)]
pub(crate) fn may_be_url(row: &[u8], kind: InputKind) -> bool {
    row.starts_with(b"http") && matches!(kind, InputKind::Auto | InputKind::Url)
}

/// Returns the host of a `url` on the fast path, as text and as a name.
#[cfg(feature = "url")]
#[inline(always)]
pub(crate) fn scan_url_fast(url: &[u8], cpu: InstructionSet) -> Option<(&str, AsciiName<'_>)> {
    let token = crate::extract::find_url_token(url, cpu)?;
    Some((token.as_str(), AsciiName::from_token_fast(token)?))
}
