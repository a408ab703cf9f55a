//! Conversions from strings, under the pinned list.

use alloc::string::String;
use core::str::FromStr;

use psl_rules::Error;

use crate::domain::Domain;
use crate::pinned::PINNED;

/// Parses under the pinned list.
impl FromStr for Domain<'_> {
    type Err = Error;

    fn from_str(host: &str) -> Result<Self, Error> {
        PINNED.parse(host).map(Domain::into_owned)
    }
}

/// Parses under the pinned list.
impl TryFrom<String> for Domain<'_> {
    type Error = Error;

    fn try_from(host: String) -> Result<Self, Error> {
        host.parse()
    }
}
