//! Looks up many rows in one call.

mod lookup;
mod options;
mod rows;

pub use options::BatchOptions;
pub use rows::{BatchBuffer, BatchRow, BatchRows};
