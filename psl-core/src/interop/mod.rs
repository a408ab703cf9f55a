//! Implementations of other crates' traits.

#[cfg(feature = "psl-types")]
mod psl_types;
#[cfg(feature = "serde")]
mod serde;
#[cfg(feature = "alloc")]
mod string;
