//! Finds the host in a cell or a log line, and matches hosts against block lists.
//!
//! [`psl_core`] gives exact answers about a name, a URL or an address. This crate reads the values
//! that people and programs really write, such as `“www.example.com”` and `hxxps://example[.]com`.
//! The command `etld` and the Python package are built on it, so a value has one result in all three.
//!
//! ```
//! use psl_analytics::{Extractor, Options};
//!
//! let extractor = Extractor::new(psl_core::RuntimeList::from(psl_core::PINNED), Options::default())?;
//! let record = extractor.extract(b"hxxps://www.example[.]co[.]uk/login");
//! assert_eq!(record.host()?.registrable_domain().unwrap(), "example.co.uk");
//!
//! let values = ["WWW.Example.org:443", "http://192.0.2.1/", "a.example.com, b.example.net"];
//! let mut sites = Vec::new();
//! extractor.extract_batch(values.map(str::as_bytes), |_index, record| {
//!     sites.push(record.site().map(String::from));
//! });
//! assert_eq!(sites, [Some("example.org".into()), Some("192.0.2.1".into()), None]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Cleaning guesses what the author of a value meant. To grant access, use [`psl_core`] itself, or
//! [`Cleaning::None`].

#![forbid(unsafe_code)]

mod append;
mod clean;
mod context;
mod error;
mod extractor;
mod host;
mod line;
mod options;
mod record;
mod set;
mod stream;

pub use self::append::append_text;
pub use self::error::ValueError;
pub use self::extractor::Extractor;
pub use self::host::{Host, HostFields};
pub use self::options::{Cleaning, Options, OptionsError};
pub use self::record::{Address, Record};
pub use self::set::{
    EntryError, HostSet, HostSetBuilder, InvalidLine, MatchMode, ParseMatchModeError, SetMatch,
    SkippedLines, SourceError,
};
pub use self::stream::{TextStream, decode_stream};
