//! What a cell or a line of data means.

mod stream;

pub use self::stream::{TextStream, decode_stream};
