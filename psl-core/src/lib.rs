//! Which part of a host name is the public suffix, and which is the registrable domain?
//!
//! ```
//! assert_eq!(psl_core::suffix("www.example.co.uk")?, "co.uk");
//! assert_eq!(psl_core::registrable_domain("WWW.Example.co.uk.")?.unwrap(), "example.co.uk");
//! assert!(psl_core::suffix("1.2.3.4").is_err());
//! # Ok::<(), psl_core::Error>(())
//! ```
//!
//! A *public suffix* (eTLD) is a name under which unrelated parties can get names, such as `co.uk` or
//! `github.io`. The *registrable domain* (eTLD+1) is the suffix and one more label, and is the usual
//! unit of ownership. The [Public Suffix List](https://publicsuffix.org/) is compiled in as `match`
//! code, and each release pins its list. Nothing touches the network, at build time or at run time.
//!
//! Each free function calls the method of the same name on [`PINNED`]. The methods of [`List`] have
//! the details and the examples.
//!
//! | To | call |
//! |---|---|
//! | get canonical parts | [`suffix`](List::suffix), [`registrable_domain`](List::registrable_domain), [`is_public_suffix`](List::is_public_suffix), [`parse`](List::parse) |
//! | get slices of your own text | [`split_host`](List::split_host), [`split_host_lenient`](List::split_host_lenient) |
//! | find the host in a URL or an email address | `extract`, `extract_as`, with the feature `url` |
//! | look up many rows | [`lookup_batch`](List::lookup_batch) |
//! | check an allow-list | [`is_within`](List::is_within) |
//! | compare or key sites | [`same_site`](List::same_site), [`parse_site`](List::parse_site) |
//! | scope a cookie | [`cookie_scope`](List::cookie_scope) |
//! | validate a driver's host pattern | [`AllowedSuffix`] |
//! | add rules, or use another list | [`List::with_rules`], [`psl!`], [`RuntimeList`] |
//!
//! # Names
//!
//! Every call but [`split_host_lenient`] validates its input, and nothing panics. Apart from the
//! slices of the two `split_host` calls, results are in canonical form: lower case, Punycode, no
//! trailing dot. They borrow from input that is lower-case ASCII already.
//!
//! # Features
//!
//! The crate is `no_std`. With no features, [`split_host`], [`split_host_lenient`],
//! [`is_public_suffix`] and [`psl!`] work without an allocator.
//!
//! - `alloc` (default) adds the calls that return canonical text, and the policies.
//! - `idna` (default) accepts Unicode names and rules, and adds [`RuntimeList`]. Without it, Cargo
//!   builds eight crates and no ICU; a name that is not ASCII is an error, and Punycode still works.
//! - `std` (default) selects AVX-512 or AVX2 at run time, if the processor has it. With `idna`, it adds
//!   [`read_list_bytes`].
//! - `url` adds `extract` and `extract_as`, which find the host in a URL, an email address or
//!   `host:port`, and `is_schemeful_same_site`.
//! - `serde` serializes [`Domain`], [`AllowedSuffix`] and [`Site`] as strings.
//! - `psl-types` implements `psl_types::List`, so that `addr` can take these lists.

#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;
#[cfg(feature = "alloc")]
mod accessors;
// rustdoc lists `impl` blocks in module order, so this must precede the others of `List`.
mod api;
#[cfg(feature = "alloc")]
mod batch;
#[cfg(feature = "alloc")]
mod domain;
#[cfg(feature = "alloc")]
mod domain_fields;
#[cfg(feature = "url")]
mod extract;
#[cfg(feature = "url")]
mod extraction;
#[cfg(feature = "alloc")]
mod fast_path;
mod functions;
#[cfg(feature = "alloc")]
mod input;
#[cfg(feature = "alloc")]
mod input_kind;
mod interop;
mod layered;
mod list;
#[cfg(feature = "idna")]
mod list_file;
#[cfg(feature = "alloc")]
mod lookup;
mod pinned;
#[cfg(feature = "alloc")]
mod plain;
#[cfg(feature = "alloc")]
mod policy;
#[cfg(feature = "alloc")]
mod rule;
#[cfg(feature = "idna")]
mod runtime;
mod split;

pub use psl_rules::backend::Compiled;
#[cfg(feature = "idna")]
pub use psl_rules::host::to_reversible_unicode;
pub use psl_rules::info::ListInfo;
#[cfg(all(feature = "idna", feature = "std"))]
pub use psl_rules::list::read_list_bytes;
#[cfg(feature = "idna")]
pub use psl_rules::list::{Fault, ListError};
#[cfg(feature = "alloc")]
pub use psl_rules::matcher::RuleMatch;
pub use psl_rules::{Error, ErrorKind, Escaped, RuleKind, Section, limits};

#[cfg(feature = "url")]
pub use self::extraction::Extraction;
pub use self::functions::*;
pub use self::layered::{Layered, LayeredList};
pub use self::list::{List, Matcher};
pub use self::pinned::PINNED;
pub use self::split::HostSplit;
#[cfg(feature = "alloc")]
pub use self::{
    batch::{BatchBuffer, BatchOptions, BatchRow, BatchRows},
    domain::{Domain, Parts},
    domain_fields::DomainFields,
    input_kind::{InputKind, ParseInputKindError},
    policy::{AllowedSuffix, CookieScope, Refusal, Site},
    rule::Rule,
};
#[cfg(feature = "idna")]
pub use self::{
    list_file::{ListFile, ListedRule, RuleChange},
    runtime::{Loaded, RuntimeList},
};

/// Compiles a list file into a [`List`], for a `const` or a `static`.
///
/// The path is relative to the directory of your `Cargo.toml`. Editing the file rebuilds your crate,
/// and a malformed list is a compile error that names each invalid line. The path may use
/// `concat!` and `env!`, as in `psl!(concat!(env!("OUT_DIR"), "/rules.dat"))` for a file that a build
/// script writes. Without the feature `idna`, the rules must be in Punycode.
///
/// The list has only the rules of that file. To add your own rules to the Public Suffix List, pass
/// it to [`List::with_rules`]; alone, it would treat `a.co.uk` and `b.co.uk` as one site. Give a
/// complete list a crate of its own, or every edit of your code compiles it again.
///
/// ```
/// use psl_core::{LayeredList, PINNED, psl};
///
/// // The file has the rule `apps.example.com`.
/// const LIST: LayeredList = PINNED.with_rules(psl!("doc/tenants.dat"));
///
/// assert_eq!(LIST.suffix("shop.acme.apps.example.com")?, "apps.example.com");
/// assert!(!LIST.same_site("a.co.uk", "b.co.uk")?);
/// # Ok::<(), psl_core::Error>(())
/// ```
#[macro_export]
macro_rules! psl {
    ($($argument:tt)*) => {
        $crate::__private::build_list($crate::__private::psl!(@ [$crate::__private] $($argument)*))
    };
}
