//! The lookups that return canonical text.

use alloc::borrow::Cow;

use psl_rules::host::Name;
use psl_rules::{Error, slice_from};

use crate::domain::Domain;
use crate::list::{List, Matcher};

impl<M: Matcher> List<M> {
    /// Implements [`suffix`](Self::suffix).
    #[inline(always)]
    pub(crate) fn find_suffix<'a>(&self, host: &'a str) -> Result<Cow<'a, str>, Error> {
        let fast_result = self.try_fast_path::<false, _>(
            host.as_bytes(),
            #[inline(always)]
            |list, name| list.find_suffix_offset(name),
        );
        match fast_result {
            Some(offset) => Ok(Cow::Borrowed(slice_from(host, offset))),
            None => Name::parse_slow(host, |name| {
                let offset = self.find_suffix_offset(name.as_ascii());
                name.into_substring_from(offset)
            }),
        }
    }

    /// Implements [`registrable_domain`](Self::registrable_domain).
    #[inline(always)]
    pub(crate) fn find_registrable_domain<'a>(
        &self,
        host: &'a str,
    ) -> Result<Option<Cow<'a, str>>, Error> {
        let fast_result = self.try_fast_path::<false, _>(
            host.as_bytes(),
            #[inline(always)]
            |list, name| list.find_domain_offset(name),
        );
        match fast_result {
            Some(offset) => Ok(offset.map(|offset| Cow::Borrowed(slice_from(host, offset)))),
            None => Name::parse_slow(host, |name| {
                let offset = self.find_domain_offset(name.as_ascii())?;
                Some(name.into_substring_from(offset))
            }),
        }
    }

    /// Implements [`parse`](Self::parse).
    #[inline(always)]
    pub(crate) fn parse_domain<'a>(&self, host: &'a str) -> Result<Domain<'a>, Error> {
        let fast_result = self.try_fast_path::<false, _>(
            host.as_bytes(),
            #[inline(always)]
            |list, name| (name, list.matcher.match_partially(name)),
        );
        match fast_result {
            Some((name, result)) => Ok(Domain {
                name: Name::from_scanned(host, name),
                result: self.defer_match(result),
            }),
            None => Name::parse_slow(host, |name| self.build_domain(name)),
        }
    }

    #[inline(always)]
    pub(crate) fn build_domain<'a>(&self, name: Name<'a>) -> Domain<'a> {
        Domain { result: self.defer_match(self.matcher.match_partially(name.as_ascii())), name }
    }
}
