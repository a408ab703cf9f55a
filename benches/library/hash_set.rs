//! The matcher that a driver's author would write from the specification.

use rustc_hash::FxHashMap;

const RULE: u8 = 1;
const WILDCARD: u8 = 2;
const EXCEPTION: u8 = 4;

/// The rules by name. With `STOPS_EARLY` it also holds every suffix of every rule, so that a lookup can
/// end at its first miss: an optimization that the specification does not suggest.
pub struct HashSetMatcher<const STOPS_EARLY: bool>(FxHashMap<Box<[u8]>, u8>);

impl<const STOPS_EARLY: bool> HashSetMatcher<STOPS_EARLY> {
    pub fn new(rules: &[String]) -> Self {
        let mut names = FxHashMap::default();
        for rule in rules {
            let wildcard = rule.strip_prefix("*.").map(|name| (name, WILDCARD));
            let exception = rule.strip_prefix('!').map(|name| (name, EXCEPTION));
            let (name, flag) = wildcard.or(exception).unwrap_or((rule, RULE));
            *names.entry(name.as_bytes().into()).or_default() |= flag;
            for (dot, _) in name.match_indices('.').filter(|_| STOPS_EARLY) {
                names.entry(name.as_bytes()[dot + 1..].into()).or_default();
            }
        }
        Self(names)
    }

    pub fn find_suffix<'a>(&self, host: &'a [u8]) -> &'a [u8] {
        let (mut suffix, mut end, mut under_wildcard) = (host, host.len(), true);
        loop {
            let dot = host[..end].iter().rposition(|&byte| byte == b'.');
            let candidate = &host[dot.map_or(0, |dot| dot + 1)..];
            let flags = self.0.get(candidate).copied().or((!STOPS_EARLY).then_some(0));
            if flags.is_some_and(|flags| flags & EXCEPTION != 0) {
                return &host[end + 1..];
            }
            if under_wildcard || flags.is_some_and(|flags| flags & RULE != 0) {
                suffix = candidate;
            }
            let (Some(flags), Some(dot)) = (flags, dot) else { return suffix };
            (end, under_wildcard) = (dot, flags & WILDCARD != 0);
        }
    }
}
