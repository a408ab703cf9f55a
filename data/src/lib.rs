//! The Public Suffix List that `psl-core` pins. Use it as `psl_core::PINNED`.
//!
//! The list is under the Mozilla Public License 2.0.

#![no_std]
#![forbid(unsafe_code)]

/// The vendored list as match code.
pub const LIST: psl_rules::backend::Compiled = psl_macros::psl!("public_suffix_list.dat");
