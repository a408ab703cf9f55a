//! Validation and canonicalization of host names.

mod ascii_name;
#[cfg(feature = "idna")]
mod idna;
mod ip;
mod label_iter;
mod lenient;
#[cfg(feature = "alloc")]
mod name;
mod scan;

pub use ascii_name::{AsciiName, PartOffsets, ScannedHost};
#[cfg(feature = "idna")]
pub use idna::{to_reversible_unicode, to_unicode};
pub use ip::{parse_ip_address, parse_ipv6};
pub use label_iter::LabelRanges;
pub use lenient::{LenientName, Truncation};
#[cfg(feature = "alloc")]
pub use name::{Name, NameShape, append_canonical};
pub(crate) use scan::clear_lowest_bit;
pub use scan::{InstructionSet, Token, is_name_byte};
