//! `etld list`.

pub mod diff;
mod format;
pub mod info;
pub mod lint;
pub mod sync;
