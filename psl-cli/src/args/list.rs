//! The arguments of `etld list`.

use std::path::PathBuf;

use clap::{Args, Subcommand};

use super::list_source::ListArgs;

#[derive(Subcommand)]
pub enum ListCommand {
    /// Print the list's version and rule counts
    Info {
        #[command(flatten)]
        list: ListArgs,
    },
    /// Print the invalid lines of a list, and any text after a rule that is not a comment
    Lint { file: PathBuf },
    /// Print the rules added, removed and moved between sections
    Diff {
        old: PathBuf,
        new: PathBuf,
        /// Instead of rules, print the hosts in FILE whose registrable domain changes
        #[arg(long, value_name = "FILE")]
        hosts: Option<PathBuf>,
    },
    /// Update a list file atomically, keeping the rules and comments outside its section markers
    Sync(SyncArgs),
}

#[derive(Args)]
pub struct SyncArgs {
    /// Write nothing, and exit with 1 if the file is stale
    #[arg(long)]
    pub check: bool,
    /// The source: an HTTPS URL or a file
    #[arg(
        long,
        value_name = "URL|FILE",
        default_value = "https://publicsuffix.org/list/public_suffix_list.dat"
    )]
    pub from: PathBuf,
    /// The file to update
    #[arg(long, value_name = "FILE", default_value = "data/public_suffix_list.dat")]
    pub to: PathBuf,
    /// Write one rule per line and nothing else, as MongoDB's driver specifications do
    #[arg(long)]
    pub rules_only: bool,
    /// Write the rules in Punycode, as `psl!` needs them without the feature `idna`
    #[arg(long)]
    pub punycode: bool,
    /// Accept a source whose VERSION is older than that of the file
    #[arg(long)]
    pub allow_downgrade: bool,
    /// The timeout of the whole download, from 1 to 30
    #[arg(long, value_name = "SECONDS", default_value_t = 30, value_parser = clap::value_parser!(u64).range(1..=30))]
    pub timeout: u64,
}
