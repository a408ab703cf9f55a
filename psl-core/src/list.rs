//! The list type, and the offsets that every lookup is built on.

use core::fmt;

use psl_rules::backend::{Backend, Compiled, LazyMatch};
use psl_rules::host::{AsciiName, InstructionSet, PartOffsets};
use psl_rules::info::{RuleCounts, get_rule_counts};
use psl_rules::matcher::{MatchResult, SuffixKey};

/// How a [`List`] finds the prevailing rule.
///
/// Use it as a bound to write a function for every kind of list. It has no public methods, and
/// cannot be implemented outside this crate.
pub trait Matcher: Backend + Clone {}

impl Matcher for Compiled {}

/// A list of rules: [`PINNED`](crate::PINNED), one from [`psl!`](crate::psl), a
/// [`LayeredList`](crate::LayeredList) or a `RuntimeList`.
///
/// The free functions of this crate call these methods on `PINNED`. Code for every kind of list is
/// generic over the [`Matcher`]:
///
/// ```
/// use psl_core::{List, Matcher, PINNED, RuntimeList};
///
/// fn is_registrable_domain(list: &List<impl Matcher>, host: &str) -> bool {
///     list.parse(host).is_ok_and(|name| name.registrable_domain() == Some(name.as_str()))
/// }
///
/// assert!(is_registrable_domain(&PINNED, "example.com"));
/// assert!(!is_registrable_domain(&PINNED, "www.example.com"));
///
/// let list = PINNED.with_rules("example.com".parse::<RuntimeList>()?);
/// assert!(is_registrable_domain(&list, "www.example.com"));
/// # Ok::<(), psl_core::ListError>(())
/// ```
#[derive(Clone, Copy)]
pub struct List<M = Compiled> {
    pub(crate) matcher: M,
    /// The counts of `info()`, which a `const fn` cannot call for a generic `M`.
    pub(crate) counts: RuleCounts,
}

/// Wraps the matcher of an expansion.
pub const fn build_list(matcher: Compiled) -> List {
    List { counts: get_rule_counts(psl_rules::backend::get_compiled_info(&matcher)), matcher }
}

impl<M: Matcher> List<M> {
    /// The fast path of a lookup. If [`AsciiName::parse_fast`] accepts `host`, this calls `operation`
    /// with this list and the name. The scan and `operation` are compiled together for the
    /// instruction set of the processor.
    #[inline(always)]
    pub(crate) fn try_fast_path<'a, const ANY_CASE: bool, T>(
        &self,
        host: &'a [u8],
        operation: impl FnOnce(&Self, AsciiName<'a>) -> T,
    ) -> Option<T> {
        InstructionSet::dispatch(
            self,
            host,
            #[inline(always)]
            move |cpu, list, host| {
                Some(operation(list, AsciiName::parse_fast::<ANY_CASE>(host, cpu)?))
            },
        )
    }

    /// Calls [`Backend::match_multi_label_rule`] with `name` and its two-label key.
    #[inline(always)]
    pub(crate) fn match_multi_label_rule(&self, name: AsciiName<'_>) -> MatchResult {
        self.matcher.match_multi_label_rule(name, SuffixKey::from_two_labels(name))
    }

    /// Calls `find` with `name` and the number of labels in its public suffix.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn find_offsets<'a, T>(&self, name: AsciiName<'a>, find: impl Fn(AsciiName<'a>, u8) -> T) -> T {
        match self.match_multi_label_rule(name) {
            // The constant shortens the path of the names that the prefilter rejects.
            MatchResult::UNDECIDED => find(name, 1),
            result => find(name, result.all().label_count),
        }
    }

    /// The partial result for `name`, and the offsets of its parts.
    #[inline(always)]
    pub(crate) fn find_parts(&self, name: AsciiName<'_>) -> (MatchResult, PartOffsets) {
        match self.matcher.match_partially(name) {
            MatchResult::UNDECIDED => (MatchResult::UNDECIDED, name.find_part_offsets(1)),
            result => (result, name.find_part_offsets(result.all().label_count)),
        }
    }

    /// Adds the function that completes a `partial` result of this list.
    #[inline(always)]
    pub(crate) fn defer_match(&self, partial: MatchResult) -> LazyMatch {
        LazyMatch { partial, tld_match: self.matcher.tld_match() }
    }

    /// The offset of the public suffix in `name`.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub(crate) fn find_suffix_offset(&self, name: AsciiName<'_>) -> usize {
        self.find_offsets(name, AsciiName::find_suffix_offset)
    }

    /// The offset of the registrable domain in `name`; `None` if `name` is a public suffix.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub(crate) fn find_domain_offset(&self, name: AsciiName<'_>) -> Option<usize> {
        self.find_offsets(name, AsciiName::find_domain_offset)
    }
}

impl<M: Matcher> fmt::Debug for List<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("List").field(self.info()).finish()
    }
}
