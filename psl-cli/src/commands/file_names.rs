//! Detects a file name that was given where a host was expected.

use std::ffi::OsStr;
use std::path::Path;

use psl_analytics::{Extractor, Record};

/// Whether `argument` is the path of a file, and has no registrable domain under a TLD of the list.
pub fn is_file_name(argument: &OsStr, extractor: &Extractor) -> bool {
    let has_known_domain = matches!(
        extractor.extract(argument.as_encoded_bytes()),
        Record::Host(host) if host.has_known_tld() && !host.is_public_suffix()
    );
    !has_known_domain && Path::new(argument).is_file()
}
