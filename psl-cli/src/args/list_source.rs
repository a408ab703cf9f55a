//! The options that select the Public Suffix List.

use std::path::PathBuf;

use clap::Args;

#[derive(Args)]
pub struct ListArgs {
    /// Use this list file instead of the built-in list
    #[arg(long, value_name = "FILE", global = true)]
    pub list: Option<PathBuf>,
    /// Add the rules in this file to the list; they can separate owners, but never merge them
    #[arg(long, value_name = "FILE", global = true)]
    pub extra_rules: Option<PathBuf>,
}
