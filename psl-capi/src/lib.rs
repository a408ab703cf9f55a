//! A C library with the interface of libpsl 0.23. `docs/c.md` is its manual.
//!
//! `include/libpsl.h` is generated from the modules in `ffi`, so their comments address C
//! programmers. The other modules adapt psl-core's results to libpsl's conventions.

#![cfg(unix)]

mod context;
pub mod dafsa;
#[expect(unsafe_code)]
mod ffi;
#[expect(unsafe_code)]
mod iconv;
mod latest;
mod lookup;

pub use self::context::Context;
pub use self::lookup::RuleFilter;
