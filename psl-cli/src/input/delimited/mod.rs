//! Text in which a delimiter separates fields: the syntax that CSV, white-space columns and Zeek
//! logs share.

mod boundary;
mod dialect;
mod header_search;
mod parser;

pub(super) use boundary::find_last_record_end;
pub(super) use dialect::{Dialect, Syntax};
pub(super) use header_search::{HeaderRow, read_header};
pub(super) use parser::RecordParser;
