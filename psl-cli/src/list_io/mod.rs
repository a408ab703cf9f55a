//! Reads, downloads and writes list files.

pub mod atomic_write;
mod download;
pub mod file;
mod proxy;
pub mod source;
