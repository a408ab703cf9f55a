//! Splitting of valid hosts.

use core::ops::{Index, Range};

use psl_rules::Error;
use psl_rules::host::ScannedHost;

use super::host_split::HostSplit;
use crate::list::{List, Matcher};

impl<M: Matcher> List<M> {
    /// Implements [`split_host`](Self::split_host).
    #[inline(always)]
    pub(crate) fn split_valid_host<'a>(&self, host: &'a str) -> Result<HostSplit<'a>, Error> {
        self.try_split_fast(host).map_or_else(|| self.split_host_slow(host), Ok)
    }

    #[inline(always)]
    pub(super) fn try_split_fast<'a, T>(&self, host: &'a T) -> Option<HostSplit<'a, T>>
    where
        T: ?Sized + AsRef<[u8]> + Index<Range<usize>, Output = T>,
    {
        let (result, offsets) = self.try_fast_path::<true, _>(
            host.as_ref(),
            #[inline(always)]
            |list, name| list.find_parts(name),
        )?;
        Some(HostSplit::from_offsets(host, host.as_ref().len(), offsets, self.defer_match(result)))
    }

    /// Splits any valid ASCII `host`.
    #[inline(always)]
    pub(super) fn try_split_ascii<'a, T>(&self, host: &'a T) -> Option<HostSplit<'a, T>>
    where
        T: ?Sized + AsRef<[u8]> + Index<Range<usize>, Output = T>,
    {
        let name = ScannedHost::scan::<true>(host.as_ref())?.name;
        let (result, offsets) = self.find_parts(name);
        Some(HostSplit::from_offsets(
            host,
            name.as_bytes().len(),
            offsets,
            self.defer_match(result),
        ))
    }

    #[inline(never)]
    fn split_host_slow<'a>(&self, host: &'a str) -> Result<HostSplit<'a>, Error> {
        match self.try_split_ascii(host) {
            Some(split) => Ok(split),
            #[cfg(feature = "idna")]
            None if !host.is_ascii() => self.split_unicode_host(host),
            None => Err(ScannedHost::build_error(host.as_bytes())),
        }
    }

    /// IDNA neither adds nor removes a label, so the labels of the canonical name correspond one to
    /// one to those of `host`.
    #[cfg(feature = "idna")]
    fn split_unicode_host<'a>(&self, host: &'a str) -> Result<HostSplit<'a>, Error> {
        use psl_rules::ErrorKind;
        use psl_rules::host::{LabelRanges, Name};

        let name = Name::new(host)?;
        // Characters that IDNA deletes may follow the trailing dot.
        let last_label = LabelRanges::new(host.as_bytes()).nth(name.had_trailing_dot().into());
        let result = self.matcher.match_name(name.as_ascii());
        last_label
            .and_then(|label| HostSplit::from_labels(host, label.end, result))
            .ok_or(ErrorKind::InvalidIdn.into())
    }
}
