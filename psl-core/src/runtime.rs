//! Lists that are chosen or loaded at run time.

use alloc::sync::Arc;
use core::str::FromStr;

use psl_rules::Section;
use psl_rules::backend::{Backend, Compiled, TldMatch, TrieBackend};
use psl_rules::host::AsciiName;
use psl_rules::info::{ListInfo, get_rule_counts};
use psl_rules::list::{ListError, ParsedList};
use psl_rules::matcher::{MatchResult, SuffixKey};

use crate::layered::{LayeredList, build_layered};
use crate::list::{List, Matcher};

/// A list that is chosen or read at run time, for a service that refreshes it without a rebuild.
///
/// It has the same parser, methods and results as a compiled [`List`]. It is `Send + Sync`, and
/// clones share one copy of the rules. It needs the feature `idna`.
///
/// ```
/// let list: psl_core::RuntimeList = "uk\nco.uk\n*.sch.uk".parse()?;
/// assert_eq!(list.suffix("www.school.town.sch.uk")?, "town.sch.uk");
///
/// let error = "uk\nco..uk".parse::<psl_core::RuntimeList>().unwrap_err();
/// assert_eq!(error.to_string(), "line 2: `co..uk`: the name has an empty label");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Every other list converts into this type and keeps its generated code, so one field can hold
/// either the built-in list or one from a configuration:
///
/// ```
/// let list: psl_core::RuntimeList = psl_core::PINNED.into();
/// assert_eq!(list.suffix("example.co.uk")?, "co.uk");
/// # Ok::<(), psl_core::Error>(())
/// ```
pub type RuntimeList = List<Loaded>;

/// The matcher of a [`RuntimeList`].
#[derive(Clone)]
pub struct Loaded(Storage);

#[derive(Clone)]
enum Storage {
    /// Its prefilter is inlined into each lookup, as for a `const` list.
    Compiled(Compiled),
    Shared(Arc<dyn Backend>),
}

impl RuntimeList {
    /// Loads a list from the bytes of its file. Unlike `str::parse`, it can report the lines that
    /// are not UTF-8. For a downloaded file, use [`from_complete_list`](Self::from_complete_list).
    ///
    /// ```
    /// let list = psl_core::RuntimeList::from_bytes(b"uk\r\nco.uk\r\n")?;
    /// assert_eq!(list.info().rules(), 2);
    /// # Ok::<(), psl_core::ListError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The list has invalid lines, is truncated, has no rules, or is over 16 MiB.
    pub fn from_bytes(file: &[u8]) -> Result<Self, ListError> {
        ParsedList::parse(file).map(Self::from_parsed)
    }

    /// Loads a list that replaces the pinned one. Use it for a downloaded file.
    ///
    /// Unlike [`from_bytes`](Self::from_bytes), it rejects prose, such as a server's error message.
    /// The format ignores the text after a rule, so `Rate limit exceeded` is the rule `rate`, and
    /// under that list `a.co.uk` and `b.co.uk` would be one site.
    ///
    /// ```
    /// use psl_core::RuntimeList;
    ///
    /// assert!(RuntimeList::from_complete_list(b"uk\nco.uk\n").is_ok());
    /// assert!(RuntimeList::from_complete_list(b"Rate limit exceeded\n").is_err());
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`from_bytes`](Self::from_bytes), or the file is prose: it has no section markers, no
    /// rule has a dot, and some rule is followed by text that is not a comment.
    pub fn from_complete_list(file: &[u8]) -> Result<Self, ListError> {
        let list = ParsedList::parse(file)?;
        list.reject_prose()?;
        Ok(Self::from_parsed(list))
    }

    /// Loads rules to pass to `with_rules`. There may be none, as in a new configuration file.
    ///
    /// The rules outside any section markers are in `section`. Pass [`Section::Icann`] if they must
    /// also apply to results under the ICANN rules alone.
    ///
    /// ```
    /// use psl_core::{PINNED, RuntimeList, Section};
    ///
    /// let rules = RuntimeList::from_additional_rules(b"apps.example.com", Section::Private)?;
    /// assert_eq!(PINNED.with_rules(rules).suffix("a.apps.example.com")?, "apps.example.com");
    /// assert!(RuntimeList::from_additional_rules(b"// No tenants yet.", Section::Private).is_ok());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The file has invalid lines, is truncated, or is over 16 MiB.
    pub fn from_additional_rules(file: &[u8], section: Section) -> Result<Self, ListError> {
        ParsedList::parse_additional(file, section).map(Self::from_parsed)
    }

    /// Adds rules to this list, as [`List::with_rules`] does to a compiled one.
    ///
    /// ```
    /// use psl_core::RuntimeList;
    ///
    /// let list = "uk\nco.uk".parse::<RuntimeList>()?.with_rules("apps.co.uk".parse::<RuntimeList>()?);
    /// assert_eq!(list.suffix("a.apps.co.uk")?, "apps.co.uk");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_rules<A: Matcher>(&self, additional: List<A>) -> LayeredList<Loaded, A> {
        build_layered(self.clone(), self.info().clone(), additional)
    }

    fn from_parsed(list: ParsedList<'_>) -> Self {
        Self::from_backend(TrieBackend::new(list.trie, list.info))
    }

    fn from_backend(backend: impl Backend) -> Self {
        Self {
            counts: get_rule_counts(backend.info()),
            matcher: Loaded(Storage::Shared(Arc::new(backend))),
        }
    }
}

impl FromStr for RuntimeList {
    type Err = ListError;

    fn from_str(text: &str) -> Result<Self, ListError> {
        Self::from_bytes(text.as_bytes())
    }
}

impl From<List> for RuntimeList {
    fn from(list: List) -> Self {
        Self { counts: list.counts, matcher: Loaded(Storage::Compiled(list.matcher)) }
    }
}

impl<B: Matcher, A: Matcher> From<LayeredList<B, A>> for RuntimeList {
    fn from(list: LayeredList<B, A>) -> Self {
        Self::from_backend(list.matcher)
    }
}

impl Matcher for Loaded {}

/// Calls a method of [`Backend`] on either variant of [`Storage`].
macro_rules! call_backend {
    ($loaded:ident.$method:ident($($argument:ident),*)) => {
        match &$loaded.0 {
            Storage::Compiled(backend) => backend.$method($($argument),*),
            Storage::Shared(backend) => backend.$method($($argument),*),
        }
    };
}

impl Backend for Loaded {
    #[inline(always)]
    fn match_name(&self, name: AsciiName<'_>) -> MatchResult {
        call_backend!(self.match_name(name))
    }

    #[inline(always)]
    fn match_multi_label_rule(&self, name: AsciiName<'_>, key: SuffixKey) -> MatchResult {
        call_backend!(self.match_multi_label_rule(name, key))
    }

    #[inline(always)]
    fn match_partially(&self, name: AsciiName<'_>) -> MatchResult {
        match &self.0 {
            Storage::Compiled(backend) => backend.match_partially(name),
            Storage::Shared(backend) => backend.match_name(name),
        }
    }

    #[inline(always)]
    fn may_match(&self, name: AsciiName<'_>) -> bool {
        match &self.0 {
            Storage::Compiled(backend) => backend.may_match(name),
            Storage::Shared(_) => true,
        }
    }

    #[inline(always)]
    fn tld_match(&self) -> Option<TldMatch> {
        match &self.0 {
            Storage::Compiled(backend) => backend.tld_match(),
            Storage::Shared(_) => None,
        }
    }

    #[inline]
    fn info(&self) -> &ListInfo {
        call_backend!(self.info())
    }
}
