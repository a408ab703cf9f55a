//! The result for one value.

use std::borrow::Cow;
use std::net::IpAddr;

use psl_core::ErrorKind;

use crate::error::ValueError;
use crate::host::Host;

/// What an [`Extractor`](crate::Extractor) found in a value.
#[derive(Clone, Debug)]
pub enum Record<'a> {
    /// A valid host name.
    Host(Host<'a>),
    /// An IP address, or a host that ends in a number as only an address may.
    Address(Address<'a>),
    /// No host.
    Error(ValueError),
}

impl<'a> Record<'a> {
    /// The host name.
    ///
    /// # Errors
    ///
    /// The value has none. For an address, the code is `ip-address`.
    #[inline]
    pub fn host(&self) -> Result<&Host<'a>, ValueError> {
        match self {
            Self::Host(host) => Ok(host),
            Self::Address(_) => Err(ErrorKind::IpAddress.into()),
            Self::Error(error) => Err(*error),
        }
    }

    /// The site: the registrable domain, or else the host, or else the IP address in canonical form,
    /// with IPv6 in brackets. Every valid host has one, so equal sites are a first-party test.
    ///
    /// ```
    /// # let list = psl_core::RuntimeList::from(psl_core::PINNED);
    /// # let extractor = psl_analytics::Extractor::new(list, Default::default()).unwrap();
    /// assert_eq!(extractor.extract(b"http://localhost:3000/").site().unwrap(), "localhost");
    /// assert_eq!(extractor.extract(b"http://2130706433/").site().unwrap(), "127.0.0.1");
    /// assert_eq!(extractor.extract(b"999.1.1.1").site(), None);
    /// ```
    #[inline]
    pub fn site(&self) -> Option<Cow<'_, str>> {
        match self {
            Self::Host(host) => Some(host.registrable_domain().unwrap_or_else(|| host.name())),
            Self::Address(address) => address.format_site(),
            Self::Error(_) => None,
        }
    }

    /// The same record, independent of the value's lifetime.
    pub fn into_owned(self) -> Record<'static> {
        match self {
            Self::Host(host) => Record::Host(host.into_owned()),
            Self::Address(Address(text)) => Record::Address(Address(text.into_owned().into())),
            Self::Error(error) => Record::Error(error),
        }
    }
}

/// The host of a [`Record::Address`], as its value spells it. It is parsed only on demand.
#[derive(Clone, Debug)]
pub struct Address<'a>(pub(crate) Cow<'a, [u8]>);

impl Address<'_> {
    /// The address as a browser reads it, so `2130706433` is `127.0.0.1`. It is `None` if a browser
    /// rejects it, as it does `999.1.1.1`.
    pub fn parse(&self) -> Option<IpAddr> {
        let text = str::from_utf8(&self.0).ok()?;
        text.parse().ok().or_else(|| match url::Host::parse(text).ok()? {
            url::Host::Ipv4(address) => Some(address.into()),
            url::Host::Ipv6(address) => Some(address.into()),
            url::Host::Domain(_) => None,
        })
    }

    fn format_site(&self) -> Option<Cow<'_, str>> {
        let text = str::from_utf8(&self.0).ok()?;
        // The standard library accepts only the canonical form of an IPv4 address.
        if text.parse::<std::net::Ipv4Addr>().is_ok() {
            return Some(text.into());
        }
        Some(Cow::Owned(match self.parse()? {
            IpAddr::V4(address) => address.to_string(),
            IpAddr::V6(address) => format!("[{address}]"),
        }))
    }
}
