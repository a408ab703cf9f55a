//! A list with additional rules on top.

use core::mem;

use psl_rules::backend::{Backend, Compiled, get_compiled_info};
use psl_rules::host::AsciiName;
use psl_rules::info::{
    ListInfo, add_layer_counts, build_list_info, clone_static_info, get_rule_counts,
};
use psl_rules::matcher::{MatchResult, SuffixKey};

use crate::list::{List, Matcher};

/// A base list with additional rules, from [`List::with_rules`]. `B` and `A` are the matchers of the
/// base and of the additional rules.
pub type LayeredList<B = Compiled, A = Compiled> = List<Layered<B, A>>;

/// The matcher of a [`LayeredList`].
#[derive(Clone)]
pub struct Layered<B, A> {
    base: List<B>,
    additional: List<A>,
    info: ListInfo,
}

impl List {
    /// Adds rules, such as the domains under which your own tenants get names. The base list is not
    /// compiled again.
    ///
    /// - Each layer is matched by itself. The longer suffix wins, and on a tie the base's rule,
    ///   unless that is the default rule. So additional rules can separate owners, and never merge
    ///   them.
    /// - If the base has sections, additional rules are private, unless they are in the ICANN section
    ///   of their own list. [`info`](Self::info) adds them to the base's counts.
    ///
    /// ```
    /// use psl_core::{LayeredList, PINNED, RuntimeList, psl};
    ///
    /// // The file has the rule `apps.example.com`.
    /// const LIST: LayeredList = PINNED.with_rules(psl!("doc/tenants.dat"));
    /// assert!(!LIST.same_site("a.apps.example.com", "b.apps.example.com")?);
    /// assert_eq!(LIST.suffix("www.example.co.uk")?, "co.uk");
    ///
    /// let list = PINNED.with_rules("apps.example.org".parse::<RuntimeList>()?);
    /// assert_eq!(list.suffix("a.apps.example.org")?, "apps.example.org");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn with_rules<A: Matcher>(&self, additional: List<A>) -> LayeredList<Compiled, A> {
        build_layered(*self, clone_static_info(get_compiled_info(&self.matcher)), additional)
    }
}

impl<B: Matcher, A: Matcher> LayeredList<B, A> {
    /// Adds another layer of rules, as [`List::with_rules`] does to a compiled list.
    ///
    /// It takes `self`, so that a chain of calls can initialize a `const`. Cloning a list is cheap.
    ///
    /// ```
    /// use psl_core::{PINNED, RuntimeList, psl};
    ///
    /// let configured: RuntimeList = "apps.example.org".parse()?;
    /// let list = PINNED.with_rules(psl!("doc/tenants.dat")).with_rules(configured);
    /// assert_eq!(list.suffix("a.apps.example.com")?, "apps.example.com");
    /// assert_eq!(list.suffix("a.apps.example.org")?, "apps.example.org");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn with_rules<N: Matcher>(
        mut self,
        additional: List<N>,
    ) -> LayeredList<Layered<B, A>, N> {
        // A `const fn` cannot clone the info, and only that of the outermost layer is ever read.
        let info = mem::replace(&mut self.matcher.info, build_list_info(self.counts, None, None));
        build_layered(self, info, additional)
    }
}

pub(crate) const fn build_layered<B, A>(
    base: List<B>,
    base_info: ListInfo,
    additional: List<A>,
) -> LayeredList<B, A> {
    let info = add_layer_counts(base_info, additional.counts);
    List { counts: get_rule_counts(&info), matcher: Layered { base, additional, info } }
}

impl<B: Matcher, A: Matcher> Matcher for Layered<B, A> {}

impl<B: Matcher, A: Matcher> Backend for Layered<B, A> {
    #[inline(always)]
    fn match_name(&self, name: AsciiName<'_>) -> MatchResult {
        self.base.matcher.match_name(name).merge_layer(self.additional.matcher.match_name(name))
    }

    #[inline(always)]
    fn match_multi_label_rule(&self, name: AsciiName<'_>, key: SuffixKey) -> MatchResult {
        let additional = self.additional.matcher.match_multi_label_rule(name, key);
        self.base.matcher.match_multi_label_rule(name, key).merge_layer(additional)
    }

    fn info(&self) -> &ListInfo {
        &self.info
    }
}
