//! The column kernel.
//!
//! Data flows one way: `capsule` and `chunks` import arrays, `reader` splits them into batches of rows,
//! `output` selects from the record of each row, `builder` collects the results, and `capsule` exports
//! them.

mod allocation;
mod builder;
mod capsule;
mod chunks;
mod kernel;
mod output;
mod reader;

pub use kernel::ColumnKernel;
