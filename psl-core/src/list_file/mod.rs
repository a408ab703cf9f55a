//! List files as documents: their rules, differences and serialized forms.

mod diff;
mod merge;
mod rule;
mod serialize;

use alloc::vec::Vec;
use core::fmt;

use psl_rules::info::ListInfo;
use psl_rules::list::{Line, ListError, ParsedList, read_lines};

pub use self::diff::RuleChange;
use self::diff::diff_rules;
pub use self::rule::ListedRule;

/// A parsed list file, for tools that inspect, compare or update lists.
///
/// It has the same parser as [`RuntimeList`](crate::RuntimeList), which is the type for lookups.
///
/// ```
/// use psl_core::{ListFile, RuleChange};
///
/// let old = ListFile::parse(b"com\n")?;
/// let new = ListFile::parse(b"com\n*.Apps.com  // tenants\n")?;
/// assert!(matches!(&old.diff(&new)[..], [RuleChange::Added(rule)] if rule.name() == "apps.com"));
/// assert_eq!(new.to_rules_only(), "com\n*.Apps.com\n");
/// # Ok::<(), psl_core::ListError>(())
/// ```
///
/// # Custom rules
///
/// In a file that has section markers, the rules outside them are *custom rules*, which a user
/// added to a copy of the list. They count as private.
pub struct ListFile<'a>(ParsedList<'a>);

impl<'a> ListFile<'a> {
    /// Parses the bytes of a list file.
    ///
    /// # Errors
    ///
    /// As for [`RuntimeList::from_bytes`](crate::RuntimeList::from_bytes).
    pub fn parse(file: &'a [u8]) -> Result<Self, ListError> {
        ParsedList::parse(file).map(Self)
    }

    /// Like [`parse`](Self::parse), but also reports text after a line's first rule that is not a
    /// `//` comment. Other parsers ignore such text, so to them `co.uk github.io` is only `co.uk`.
    ///
    /// # Errors
    ///
    /// As for [`parse`](Self::parse), or a line has such text.
    pub fn parse_strict(file: &'a [u8]) -> Result<Self, ListError> {
        ParsedList::parse_strict(file).map(Self)
    }

    /// Like [`parse`](Self::parse), but rejects prose, such as a server's error message.
    ///
    /// # Errors
    ///
    /// As for [`RuntimeList::from_complete_list`](crate::RuntimeList::from_complete_list).
    pub fn parse_complete_list(file: &'a [u8]) -> Result<Self, ListError> {
        let list = ParsedList::parse(file)?;
        list.reject_prose()?;
        Ok(Self(list))
    }

    /// The rule counts and, if the file has them, its version, date and commit.
    pub fn info(&self) -> &ListInfo {
        &self.0.info
    }

    /// Returns the distinct rules in file order.
    pub fn rules(&self) -> impl ExactSizeIterator<Item = ListedRule> {
        self.0.entries.iter().map(|entry| ListedRule {
            kind: entry.kind,
            name: self.0.trie.format_name(entry.node),
            section: entry.section,
        })
    }

    /// Returns the changes from this list to `new`: the added, then the moved, then the removed
    /// rules, each group sorted by its text. A rule is moved only if both lists have sections.
    pub fn diff(&self, new: &ListFile<'_>) -> Vec<RuleChange> {
        diff_rules(self.rules(), new.rules())
    }

    fn has_sections(&self) -> bool {
        self.info().icann_rules().is_some()
    }

    fn read_lines(&self) -> impl Iterator<Item = Line<'a>> + use<'a> {
        read_lines(self.0.file)
    }
}

impl fmt::Debug for ListFile<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("ListFile").field(self.info()).finish()
    }
}
