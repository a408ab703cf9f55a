//! Splitting of hosts that may have invalid labels.

use psl_rules::host::{LabelRanges, LenientName, ScannedHost, Truncation};

use super::host_split::HostSplit;
use crate::list::{List, Matcher};

impl<M: Matcher> List<M> {
    /// Implements [`split_host_lenient`](Self::split_host_lenient).
    #[inline(always)]
    pub(crate) fn split_any_host<'a>(&self, host: &'a [u8]) -> Option<HostSplit<'a, [u8]>> {
        self.try_split_fast(host).or_else(|| self.split_host_lenient_slow(host))
    }

    #[inline(never)]
    fn split_host_lenient_slow<'a>(&self, host: &'a [u8]) -> Option<HostSplit<'a, [u8]>> {
        self.try_split_ascii(host)
            .or_else(|| self.split_lenient_name(host, &LenientName::new(host)?))
    }

    /// Splits `host`, of which `name` is the part that rules can match.
    pub(crate) fn split_lenient_name<'a>(
        &self,
        host: &'a [u8],
        name: &LenientName,
    ) -> Option<HostSplit<'a, [u8]>> {
        let result = self.matcher.match_name(name.as_ascii());
        let suffix_label_count = result.all().label_count;
        let is_domain_valid = suffix_label_count < name.valid_label_count;
        match name.truncation {
            Some(Truncation::EmptyLabel) if !is_domain_valid => return None,
            Some(Truncation::UnconvertedLabel)
                if !is_domain_valid || self.has_longer_rule(name) =>
            {
                return None;
            }
            _ => {}
        }
        let split = HostSplit::from_labels(host, name.host_length, result)?;
        // If a wildcard matched the invalid label, the label before it has not been checked.
        if suffix_label_count > name.valid_label_count
            && let Some(label) = LabelRanges::before(host, split.suffix_range().start).next()
            && LenientName::may_be_empty_label(&host[label])
        {
            return None;
        }
        Some(split)
    }

    /// Whether some rule may extend the valid labels of `name` to the left.
    fn has_longer_rule(&self, name: &LenientName) -> bool {
        ScannedHost::scan::<true>(name.valid_labels())
            .is_none_or(|valid| self.match_multi_label_rule(valid.name).is_inner_node())
    }
}
