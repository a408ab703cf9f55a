//! The column kernel.
//!
//! Data flows one way: `capsule` imports chunks, `reader` splits them into batches of rows, `lookup`
//! resolves each batch, `builder` collects the results, and `capsule` exports them.

mod allocation;
mod builder;
mod capsule;
mod kernel;
mod lookup;
mod reader;

pub use kernel::ColumnKernel;
