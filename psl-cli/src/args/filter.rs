//! The arguments of `etld filter`.

use std::path::PathBuf;

use clap::Args;
use clap::builder::{PathBufValueParser, TypedValueParser};

#[derive(Args)]
pub struct FilterArgs {
    /// Match these names and their subdomains
    #[arg(long, value_name = "NAME", num_args = 1.., required_unless_present = "within_file")]
    pub within: Vec<String>,
    /// Match the names in this file: one per line, with `#` comments
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(reject_stdin))]
    pub within_file: Vec<PathBuf>,
    /// Print the rows that do not match
    #[arg(long, short = 'v')]
    pub invert: bool,
}

fn reject_stdin(path: PathBuf) -> Result<PathBuf, &'static str> {
    if path == *"-" { Err("standard input is reserved for the rows") } else { Ok(path) }
}
