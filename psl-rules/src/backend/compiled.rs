//! Matching by generated code.

use super::interface::Backend;
use super::lazy::TldMatch;
use crate::host::AsciiName;
use crate::info::ListInfo;
use crate::matcher::{MatchResult, Prefilter, SuffixKey};

/// Matches a name from its bytes, its suffix lengths, the key of its last two labels and that key's
/// hash. A result without a known top-level domain means that the last label is still to be matched.
///
/// An [`AsciiName`] would be passed in memory. Its two fields are passed in registers.
type TwoLabelMatch = fn(&[u8], u64, SuffixKey, u64) -> MatchResult;

/// The matcher of a list that `psl!` compiled into code.
#[derive(Clone, Copy)]
pub struct Compiled {
    prefilter: Prefilter<&'static [u64]>,
    match_tld: TldMatch,
    match_two_labels: TwoLabelMatch,
    info: &'static ListInfo,
}

/// Assembles the items of an expansion. It is a free function, so that users cannot reach it through
/// the re-exported type.
pub const fn build_compiled(
    prefilter: Prefilter<&'static [u64]>,
    match_tld: TldMatch,
    match_two_labels: TwoLabelMatch,
    info: &'static ListInfo,
) -> Compiled {
    Compiled { prefilter, match_tld, match_two_labels, info }
}

/// [`Backend::info`] for `const` contexts.
pub const fn get_compiled_info(compiled: &Compiled) -> &'static ListInfo {
    compiled.info
}

impl Backend for Compiled {
    #[inline(always)]
    fn match_name(&self, name: AsciiName<'_>) -> MatchResult {
        let result = self.match_partially(name);
        if result.has_known_tld() { result } else { (self.match_tld)(name) }
    }

    #[inline(always)]
    fn match_multi_label_rule(&self, name: AsciiName<'_>, key: SuffixKey) -> MatchResult {
        let probe = self.prefilter.probe(key);
        if probe.is_positive {
            (self.match_two_labels)(name.bytes, name.suffix_lengths, key, probe.hash)
        } else {
            MatchResult::UNDECIDED
        }
    }

    #[inline(always)]
    fn match_partially(&self, name: AsciiName<'_>) -> MatchResult {
        self.match_multi_label_rule(name, SuffixKey::from_two_labels(name))
    }

    #[inline(always)]
    fn may_match(&self, name: AsciiName<'_>) -> bool {
        self.prefilter.probe(SuffixKey::from_two_labels(name)).is_positive
    }

    #[inline(always)]
    fn tld_match(&self) -> Option<TldMatch> {
        Some(self.match_tld)
    }

    fn info(&self) -> &ListInfo {
        self.info
    }
}
