//! Splits a host into slices of the caller's own text.

mod host_split;
mod lenient;
mod strict;

pub use host_split::HostSplit;
