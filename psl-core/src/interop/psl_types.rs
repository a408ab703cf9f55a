//! `psl_types::List`, so that `addr` and other users of that trait can take our lists.

use psl_rules::host::{LabelRanges, LenientName};
use psl_rules::limits::MAX_HOST_BYTES;
use psl_rules::{RuleKind, Section};
use psl_types::{Info, Suffix, Type};

use crate::list::{List, Matcher};

/// Names may be in any case, and in Unicode or Punycode. Under a list without sections every rule
/// counts as ICANN, because this trait reads the absence of a type as "not in the list".
///
/// - `suffix` and `domain` are `None` for an invalid name, and for one whose labels are separated by
///   anything but the ASCII dot.
/// - Through a reference (`&List`), the trait forwards only `find`, which cannot report an error. It
///   matches as [`split_host_lenient`](crate::split_host_lenient) does. Where that has no result,
///   the whole name is the suffix, so it has no domain.
///
/// ```
/// use psl_types::List;
///
/// assert_eq!(psl_core::PINNED.domain("www.食狮.公司.cn".as_bytes()).unwrap(), "食狮.公司.cn");
/// ```
impl<M: Matcher> psl_types::List for List<M> {
    fn find<'a, T: Iterator<Item = &'a [u8]>>(&self, labels: T) -> Info {
        let mut buffer = [b'.'; MAX_HOST_BYTES];
        let mut length = 0;
        for (index, label) in labels.enumerate() {
            length += label.len() + usize::from(index > 0);
            if let Some(start) = MAX_HOST_BYTES.checked_sub(length) {
                buffer[start..][..label.len()].copy_from_slice(label);
            }
        }
        let name = MAX_HOST_BYTES.checked_sub(length).map(|start| &buffer[start..]);
        // A length of zero would make the trait's `suffix` return the trailing dot, which puts
        // different owners in one domain.
        let whole_name = Info { len: length, typ: None };
        name.and_then(|name| self.find_suffix_info(name)).unwrap_or(whole_name)
    }

    fn suffix<'a>(&self, name: &'a [u8]) -> Option<Suffix<'a>> {
        self.split_host(str::from_utf8(name).ok()?).ok()?;
        let without_dot = name.strip_suffix(b".").unwrap_or(name);
        let info = self.find_suffix_info(without_dot)?;
        Some(Suffix::new(&name[without_dot.len() - info.len..], info.typ))
    }
}

impl<M: Matcher> List<M> {
    /// The suffix of a `host` without a trailing dot.
    fn find_suffix_info(&self, host: &[u8]) -> Option<Info> {
        let name = LenientName::new(host)?;
        let split = self.split_lenient_name(host, &name)?;
        // The trait's `domain` assumes that every separator is an ASCII dot.
        let has_wide_dot =
            LabelRanges::new(host).count() != host.split(|&byte| byte == b'.').count();
        if has_wide_dot || name.host_length != host.len() {
            return None;
        }
        let typ = match (split.rule_kind(), split.section()) {
            (RuleKind::Default, _) => None,
            (_, Some(Section::Private)) => Some(Type::Private),
            _ => Some(Type::Icann),
        };
        Some(Info { len: split.suffix().len(), typ })
    }
}
