//! Sites, as the HTML Standard defines them.
//!
//! <https://html.spec.whatwg.org/multipage/browsers.html#sites>

use alloc::borrow::Cow;
use core::fmt;
use core::net::IpAddr;

use psl_rules::Error;
use psl_rules::host::{AsciiName, Name, parse_ip_address};

use crate::list::{List, Matcher};

/// The site of a host, from [`parse_site`](crate::parse_site): a key for rate limiters and
/// partitioned caches. Two sites are equal exactly if [`same_site`](crate::same_site) is true of
/// their hosts.
///
/// It displays as the registrable domain, or as the whole host if that is a public suffix or an IP
/// address. A trailing dot is kept.
///
/// ```
/// use psl_core::parse_site;
///
/// assert_eq!(parse_site("a.example.co.uk")?, parse_site("B.Example.co.uk")?);
/// assert_eq!(parse_site("a.example.co.uk")?.to_string(), "example.co.uk");
/// assert_eq!(parse_site("[0::1]")?.to_string(), "::1");
/// # Ok::<(), psl_core::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Site<'a>(SiteKey<'a>);

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum SiteKey<'a> {
    Name { text: Cow<'a, str>, has_trailing_dot: bool },
    Address(IpAddr),
}

impl<'a> Site<'a> {
    /// Parses a name or an IP address. `find_offset` gives the offset of the site in a name.
    #[inline(always)]
    pub(crate) fn parse(
        host: &'a str,
        find_offset: impl FnOnce(AsciiName<'_>) -> usize,
    ) -> Result<Self, Error> {
        match Name::new(host) {
            Ok(name) => {
                let (offset, has_trailing_dot) =
                    (find_offset(name.as_ascii()), name.had_trailing_dot());
                Ok(Self(SiteKey::Name { text: name.into_substring_from(offset), has_trailing_dot }))
            }
            Err(error) => Ok(Self(SiteKey::Address(parse_ip_address(host).ok_or(error)?))),
        }
    }

    /// The same site, independent of the input's lifetime.
    pub fn into_owned(self) -> Site<'static> {
        Site(match self.0 {
            SiteKey::Name { text, has_trailing_dot } => {
                SiteKey::Name { text: Cow::Owned(text.into_owned()), has_trailing_dot }
            }
            SiteKey::Address(address) => SiteKey::Address(address),
        })
    }
}

impl fmt::Display for Site<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            SiteKey::Name { text, has_trailing_dot: false } => f.pad(text),
            SiteKey::Name { text, has_trailing_dot: true } => f.pad(&[text, "."].concat()),
            SiteKey::Address(address) => address.fmt(f),
        }
    }
}

impl fmt::Debug for Site<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Site").field(&format_args!("{self}")).finish()
    }
}

impl<M: Matcher> List<M> {
    /// Implements [`parse_site`](Self::parse_site).
    #[inline(always)]
    pub(crate) fn find_site<'a>(&self, host: &'a str) -> Result<Site<'a>, Error> {
        Site::parse(host, |name| self.find_site_offset(name))
    }

    /// Implements [`same_site`](Self::same_site).
    #[inline(always)]
    pub(crate) fn compare_sites(&self, a: &str, b: &str) -> Result<bool, Error> {
        match (self.try_find_site_fast(a), self.try_find_site_fast(b)) {
            (Some(a), Some(b)) => Ok(a == b),
            _ => self.compare_parsed_sites(a, b),
        }
    }

    #[inline(never)]
    fn compare_parsed_sites(&self, a: &str, b: &str) -> Result<bool, Error> {
        Ok(self.parse_site(a)? == self.parse_site(b)?)
    }

    /// The text of the site, for a `host` on the fast path.
    #[inline(always)]
    fn try_find_site_fast<'a>(&self, host: &'a str) -> Option<&'a [u8]> {
        self.try_fast_path::<false, _>(
            host.as_bytes(),
            #[inline(always)]
            |list, name| &name.as_bytes()[list.find_site_offset(name)..],
        )
    }

    /// A public suffix is a site of its own.
    #[inline(always)]
    fn find_site_offset(&self, name: AsciiName<'_>) -> usize {
        self.find_domain_offset(name).unwrap_or(0)
    }

    /// Implements [`is_schemeful_same_site`](Self::is_schemeful_same_site).
    #[cfg(feature = "url")]
    pub(crate) fn compare_origins(&self, a: &url::Url, b: &url::Url) -> bool {
        use url::{Host, Origin};

        let (Origin::Tuple(scheme_a, host_a, _), Origin::Tuple(scheme_b, host_b, _)) =
            (a.origin(), b.origin())
        else {
            return false;
        };
        let is_same_site = match (&host_a, &host_b) {
            _ if host_a == host_b => true,
            (Host::Domain(a), Host::Domain(b)) => self.same_site(a, b) == Ok(true),
            _ => false,
        };
        scheme_a == scheme_b && is_same_site
    }
}
