//! The public methods of every list, in one block and in order of use, which is how rustdoc shows them.

#[cfg(feature = "alloc")]
use alloc::borrow::Cow;

use psl_rules::Error;
use psl_rules::info::ListInfo;

use crate::list::{List, Matcher};
use crate::split::HostSplit;
#[cfg(feature = "alloc")]
use crate::{
    batch::{BatchBuffer, BatchOptions, BatchRows},
    domain::Domain,
    policy::{AllowedSuffix, CookieScope, Refusal, Site},
};
#[cfg(feature = "url")]
use crate::{extraction::Extraction, input_kind::InputKind};

impl<M: Matcher> List<M> {
    /// The public suffix of a host name: the part under which unrelated parties can get names.
    ///
    /// ```
    /// use psl_core::PINNED;
    ///
    /// assert_eq!(PINNED.suffix("www.example.co.uk")?, "co.uk");
    /// assert_eq!(PINNED.suffix("User.GitHub.io.")?, "github.io");
    /// # Ok::<(), psl_core::Error>(())
    /// ```
    ///
    /// To ask whether a name is itself a suffix, call [`is_public_suffix`](Self::is_public_suffix).
    /// The result here is canonical, so `suffix(name)? == name` is false for the public suffix
    /// `CO.UK`.
    ///
    /// # Errors
    ///
    /// The input is not a valid host name, or is an IP address: see [`ErrorKind`](crate::ErrorKind).
    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub fn suffix<'a>(&self, host: &'a str) -> Result<Cow<'a, str>, Error> {
        self.find_suffix(host)
    }

    /// The public suffix and one more label (eTLD+1); `None` if the name is itself a public suffix.
    ///
    /// ```
    /// use psl_core::PINNED;
    ///
    /// assert_eq!(PINNED.registrable_domain("www.example.co.uk")?.unwrap(), "example.co.uk");
    /// assert_eq!(PINNED.registrable_domain("www.bücher.de")?.unwrap(), "xn--bcher-kva.de");
    /// assert_eq!(PINNED.registrable_domain("co.uk")?, None);
    /// # Ok::<(), psl_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`suffix`](Self::suffix).
    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub fn registrable_domain<'a>(&self, host: &'a str) -> Result<Option<Cow<'a, str>>, Error> {
        self.find_registrable_domain(host)
    }

    /// Whether the whole name is a public suffix, in any letter case or script.
    ///
    /// ```
    /// use psl_core::PINNED;
    ///
    /// assert!(PINNED.is_public_suffix("CO.UK.")?);
    /// assert!(!PINNED.is_public_suffix("example.co.uk")?);
    /// # Ok::<(), psl_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `host` is not a valid name. That is an error and not `false`, so that code which rejects public
    /// suffixes does not accept an invalid name.
    #[inline(always)]
    pub fn is_public_suffix(&self, host: &str) -> Result<bool, Error> {
        Ok(self.split_host(host)?.is_public_suffix())
    }

    /// All the parts of a host name, and the rule that decided them.
    ///
    /// ```
    /// use psl_core::PINNED;
    ///
    /// let domain = PINNED.parse("www.example.co.uk")?;
    /// assert_eq!(domain.subdomain(), Some("www"));
    /// assert_eq!(domain.rule().section(), Some(psl_core::Section::Icann));
    ///
    /// let error = PINNED.parse("a..com").unwrap_err();
    /// assert_eq!(error.kind(), psl_core::ErrorKind::EmptyLabel);
    /// # Ok::<(), psl_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`suffix`](Self::suffix).
    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub fn parse<'a>(&self, host: &'a str) -> Result<Domain<'a>, Error> {
        self.parse_domain(host)
    }

    /// Splits a host name into slices of `host` itself, in its own letter case and script.
    ///
    /// It accepts exactly what `parse` accepts, and each slice canonicalizes to the part that `parse`
    /// gives. It does not allocate for ASCII input.
    ///
    /// ```
    /// use psl_core::PINNED;
    ///
    /// assert_eq!(PINNED.split_host("WWW.Example.CO.UK.")?.registrable_domain(), Some("Example.CO.UK"));
    /// assert_eq!(PINNED.split_host("www.食狮.中国")?.suffix(), "中国");
    /// # Ok::<(), psl_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `host` is not a valid name, or is an IP address: see [`ErrorKind`](crate::ErrorKind).
    #[inline(always)]
    pub fn split_host<'a>(&self, host: &'a str) -> Result<HostSplit<'a>, Error> {
        self.split_valid_host(host)
    }

    /// Like [`split_host`](Self::split_host), for raw DNS names and hostile mail, where one invalid
    /// byte must not hide the domain.
    ///
    /// - An invalid label matches only a `*` rule. Valid labels match in any letter case or script.
    /// - The result is `None` for empty input, an IP address, an empty label inside the registrable
    ///   domain, or more than 1,024 bytes.
    /// - Without the feature `idna`, it is also `None` if a label that is not ASCII could change the result.
    ///
    /// Use it to classify, never to grant access. It accepts text that other software reads as a
    /// different host: it puts `evil.net/.example.com` under `example.com`, while a browser contacts
    /// `evil.net`. For that reason no policy function of this crate uses it.
    ///
    /// ```
    /// use psl_core::PINNED;
    ///
    /// let split = PINNED.split_host_lenient(b"My Printer._ipp._tcp.example.com").unwrap();
    /// assert_eq!(split.registrable_domain(), Some(&b"example.com"[..]));
    /// ```
    #[inline(always)]
    pub fn split_host_lenient<'a>(&self, host: &'a [u8]) -> Option<HostSplit<'a, [u8]>> {
        self.split_any_host(host)
    }

    /// Like [`parse`](Self::parse), for the host in a URL, an email address, `host:port` or a
    /// certificate name.
    ///
    /// It needs the feature `url`. The host of a web URL is the one that a browser would contact. It
    /// detects the form of `input`; for untrusted input, state the form with
    /// [`extract_as`](Self::extract_as).
    ///
    /// ```
    /// use psl_core::PINNED;
    ///
    /// for input in [
    ///     "https://good.com@Example.org/a",
    ///     "Front Desk <desk@example.org>",
    ///     "git@example.org:tools/widget.git",
    ///     "example.org:80",
    ///     "*.example.org",
    /// ] {
    ///     assert_eq!(PINNED.extract(input)?.as_str(), "example.org");
    /// }
    /// # Ok::<(), psl_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`suffix`](Self::suffix); or `input` has no host, is a malformed URL, may be either a
    /// URL or an email address, or is over 4 MiB.
    #[cfg(feature = "url")]
    #[inline(always)]
    pub fn extract<'a>(&self, input: &'a str) -> Result<Domain<'a>, Error> {
        self.extract_as(input, InputKind::Auto)
    }

    /// Like [`extract`](Self::extract), but reads `input` only as the given `kind`.
    ///
    /// ```
    /// use psl_core::{InputKind, PINNED};
    ///
    /// let input = "example.net/sales@example.com";
    /// assert!(PINNED.extract(input).is_err());
    /// assert_eq!(PINNED.extract_as(input, InputKind::Url)?.as_str(), "example.net");
    /// assert_eq!(PINNED.extract_as(input, InputKind::Email)?.as_str(), "example.com");
    /// # Ok::<(), psl_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`extract`](Self::extract), except that only [`InputKind::Auto`] finds input
    /// ambiguous.
    #[cfg(feature = "url")]
    #[inline(always)]
    pub fn extract_as<'a>(&self, input: &'a str, kind: InputKind) -> Result<Domain<'a>, Error> {
        self.extract_bytes(input.as_bytes(), kind, None).result
    }

    /// Like [`extract_as`](Self::extract_as), for code that checks the text around the host too.
    ///
    /// Only the host must be UTF-8. If it is not in canonical form, the result borrows `buffer`,
    /// which is overwritten, or else allocates.
    ///
    /// ```
    /// use psl_core::{InputKind, PINNED};
    ///
    /// let mut buffer = String::new();
    /// let input = b"https://me@Example.com/caf\xe9";
    /// let extraction = PINNED.extract_bytes(input, InputKind::Url, Some(&mut buffer));
    /// assert_eq!(extraction.result?.as_str(), "example.com");
    /// assert_eq!(&input[..extraction.host_range.start], b"https://me@");
    /// # Ok::<(), psl_core::Error>(())
    /// ```
    #[cfg(feature = "url")]
    #[inline(always)]
    pub fn extract_bytes<'a>(
        &self,
        input: &'a [u8],
        kind: InputKind,
        buffer: Option<&'a mut alloc::string::String>,
    ) -> Extraction<'a> {
        self.extract_host(input, kind, buffer)
    }

    /// Looks up many `rows`, and returns the canonical host and its parts, or an error, for each one.
    ///
    /// - Each result equals that of the single call for the kind of input in `options`.
    /// - A host that appears verbatim in its row is borrowed from it. The others are written to `buffer`.
    /// - It starts no threads. With a reused `buffer`, names and plain URLs cause no allocation.
    /// - Rows may point anywhere, such as into the lines of a file or an Arrow array. Slices of 256 to
    ///   4,096 rows keep the results in the processor's cache.
    ///
    /// ```
    /// use psl_core::{BatchBuffer, BatchOptions, InputKind, PINNED};
    ///
    /// let rows = ["www.example.co.uk", "WWW.Example.org", "a..com"];
    /// let mut buffer = BatchBuffer::new();
    /// let results = PINNED.lookup_batch(&rows, BatchOptions::new(InputKind::Host), &mut buffer);
    /// let domains: Vec<_> = results.map(|result| result.ok()?.registrable_domain()).collect();
    /// assert_eq!(domains, [Some("example.co.uk"), Some("example.org"), None]);
    /// ```
    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub fn lookup_batch<'a>(
        &self,
        rows: &'a [&'a str],
        options: BatchOptions,
        buffer: &'a mut BatchBuffer,
    ) -> BatchRows<'a> {
        self.lookup_rows(rows, options, buffer)
    }

    /// Whether `host` is `parent`, or a subdomain of it with the same owner: the test for an allow-list.
    ///
    /// A public suffix is within only itself, and trailing dots are ignored.
    ///
    /// ```
    /// use psl_core::PINNED;
    ///
    /// assert!(PINNED.is_within("API.example.com", "example.com")?);
    /// assert!(!PINNED.is_within("notexample.com", "example.com")?);
    /// assert!(!PINNED.is_within("bucket.s3.amazonaws.com", "amazonaws.com")?);
    /// # Ok::<(), psl_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// One of them is not a valid name, or is an IP address.
    #[cfg(feature = "alloc")]
    #[inline]
    pub fn is_within(&self, host: &str, parent: &str) -> Result<bool, Error> {
        Ok(self.parse(host)?.is_within(&self.parse(parent)?))
    }

    /// Whether two hosts are the same site: equal, or of equal registrable domains.
    ///
    /// This is the HTML Standard's "schemelessly same site". A trailing dot on only one host makes them
    /// differ, and IP addresses compare by value.
    ///
    /// ```
    /// use psl_core::PINNED;
    ///
    /// assert!(PINNED.same_site("a.example.co.uk", "B.example.co.uk")?);
    /// assert!(!PINNED.same_site("a.github.io", "b.github.io")?);
    /// # Ok::<(), psl_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// One of them is neither a valid name nor an IP address that [`core::net`] can parse.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub fn same_site(&self, a: &str, b: &str) -> Result<bool, Error> {
        self.compare_sites(a, b)
    }

    /// The site of a host, as a key that is equal exactly when [`same_site`](Self::same_site) is true.
    ///
    /// ```
    /// use psl_core::PINNED;
    ///
    /// let mut request_counts = std::collections::HashMap::new();
    /// for host in ["a.example.com", "b.example.com", "192.0.2.1"] {
    ///     *request_counts.entry(PINNED.parse_site(host)?).or_insert(0) += 1;
    /// }
    /// assert_eq!(request_counts[&PINNED.parse_site("example.com")?], 2);
    /// # Ok::<(), psl_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `host` is neither a valid name nor an IP address that [`core::net`] can parse.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub fn parse_site<'a>(&self, host: &'a str) -> Result<Site<'a>, Error> {
        self.find_site(host)
    }

    /// Whether the origins of two URLs are "same site" in the HTML Standard: they have the same scheme,
    /// and their hosts are the [`same_site`](Self::same_site).
    ///
    /// As a CSRF or CORS check, it trusts every subdomain of your site. If any of them serves content
    /// that you do not control, compare with a list of exact origins instead.
    ///
    /// It needs the feature `url`. Ports are ignored. An opaque origin, as of a `data:` or `file:` URL,
    /// is the same site as nothing, and a host that is not a valid name only as itself.
    ///
    /// ```
    /// use psl_core::PINNED;
    /// use url::Url;
    ///
    /// let page = Url::parse("https://www.example.com/")?;
    /// assert!(PINNED.is_schemeful_same_site(&page, &Url::parse("https://api.example.com:8443/")?));
    /// assert!(!PINNED.is_schemeful_same_site(&page, &Url::parse("http://www.example.com/")?));
    /// # Ok::<(), url::ParseError>(())
    /// ```
    #[cfg(feature = "url")]
    pub fn is_schemeful_same_site(&self, a: &url::Url, b: &url::Url) -> bool {
        self.compare_origins(a, b)
    }

    /// Where a cookie applies, given the host that set it and its `Domain` attribute (`""` if none).
    ///
    /// This is [RFC 6265, section 5.3](https://www.rfc-editor.org/rfc/rfc6265#section-5.3), so an
    /// attribute that is not ASCII is rejected. It also rejects a domain above the host's own public
    /// suffix: a bucket under `s3.amazonaws.com` cannot set a cookie for `amazonaws.com`.
    ///
    /// Call it again before you send a cookie that has a domain, or that bucket receives the cookies
    /// that `www.amazonaws.com` set.
    ///
    /// ```
    /// use psl_core::{CookieScope, PINNED, Refusal};
    ///
    /// assert_eq!(PINNED.cookie_scope("www.example.co.uk", ".Example.co.uk"), CookieScope::Domain("example.co.uk".into()));
    /// assert_eq!(PINNED.cookie_scope("www.example.co.uk", ""), CookieScope::HostOnly);
    /// assert_eq!(PINNED.cookie_scope("www.example.co.uk", "co.uk"), CookieScope::Rejected(Refusal::PublicSuffix));
    /// ```
    #[cfg(feature = "alloc")]
    #[inline]
    pub fn cookie_scope<'a>(
        &self,
        request_host: &str,
        domain_attribute: &'a str,
    ) -> CookieScope<'a> {
        self.compute_cookie_scope(request_host, domain_attribute)
    }

    /// Validates a pattern for the hosts that a DNS response may name, ignoring its leading and
    /// trailing dots. [`AllowedSuffix::new`] does this under the pinned list.
    ///
    /// ```
    /// use psl_core::{PINNED, Refusal};
    ///
    /// assert!(PINNED.allowed_suffix(".example.co.uk")?.allows("db.example.co.uk"));
    /// assert_eq!(PINNED.allowed_suffix(".co.uk"), Err(Refusal::PublicSuffix));
    /// # Ok::<(), Refusal>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The pattern is not a valid name, is a public suffix of either section or the parent of a
    /// wildcard rule, or is a single label other than `test`, `localhost`, `invalid`, `example`,
    /// `local`, `internal`, `corp`, `home` and `mail`.
    #[cfg(feature = "alloc")]
    pub fn allowed_suffix(&self, pattern: &str) -> Result<AllowedSuffix<M>, Refusal> {
        self.parse_allowed_suffix(pattern)
    }

    /// The rule counts and, where the file had them, its version, date and commit.
    ///
    /// ```
    /// let list: psl_core::RuntimeList = "// VERSION: 2026-12-23_14-22-00_UTC\ncom".parse()?;
    /// assert_eq!((list.info().rules(), list.info().date()), (1, Some("2026-12-23")));
    /// # Ok::<(), psl_core::ListError>(())
    /// ```
    pub fn info(&self) -> &ListInfo {
        self.matcher.info()
    }
}
