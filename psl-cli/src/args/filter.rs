//! The arguments of `etld filter`.

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{ArgGroup, Args};

#[derive(Args)]
#[command(group = ArgGroup::new("entries").required(true).multiple(true))]
pub struct FilterArgs {
    /// Match these names, and their subdomains that have the same owner; for allow-lists
    #[arg(long, value_name = "NAME", num_args = 1.., group = "entries")]
    pub within: Vec<String>,
    /// As --within, with the entries of this file; a line that is not an entry is an error
    #[arg(long, value_name = "FILE", group = "entries", value_parser = PathBufValueParser::new().try_map(reject_stdin))]
    pub within_file: Vec<PathBuf>,
    /// Match these names and all their subdomains; for block lists
    #[arg(long, value_name = "NAME", num_args = 1.., group = "entries", conflicts_with_all = ["within", "within_file"])]
    pub under: Vec<String>,
    /// As --under, with the entries of this file: plain names, or hosts, Adblock or dnsmasq lines
    #[arg(long, value_name = "FILE", group = "entries", conflicts_with_all = ["within", "within_file"])]
    #[arg(value_parser = PathBufValueParser::new().try_map(reject_stdin))]
    pub under_file: Vec<PathBuf>,
    /// Print the rows that do not match
    #[arg(long, short = 'v')]
    pub invert: bool,
}

fn reject_stdin(path: PathBuf) -> Result<PathBuf, &'static str> {
    if path == *"-" { Err("standard input is reserved for the rows") } else { Ok(path) }
}
