//! The reader of `etld`. It is a library only so that the fuzz target can import it, and has no
//! stable interface.

#![forbid(unsafe_code)]

#[doc(hidden)]
pub mod input;
