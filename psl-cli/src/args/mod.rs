//! The command line. The doc comments here are the text of `--help`.

pub mod check;
pub mod count;
pub mod filter;
pub mod list;
mod list_source;
pub mod lookup;

use std::sync::LazyLock;

use clap::{Parser, Subcommand, ValueEnum};

use self::check::CheckCommand;
use self::count::CountArgs;
use self::filter::FilterArgs;
use self::list::ListCommand;
pub use self::list_source::ListArgs;
use self::lookup::LookupArgs;

static VERSION: LazyLock<String> = LazyLock::new(|| {
    let date = psl_core::PINNED.info().date().unwrap_or("an unknown date").to_owned();
    format!("{} (list of {date})", env!("CARGO_PKG_VERSION"))
});

/// Finds the public suffix and the registrable domain of host names, URLs and email addresses
#[derive(Parser)]
#[command(name = "etld", version = VERSION.as_str(), after_help = "\
Examples:
  etld domain www.example.co.uk https://user.github.io/page
  etld count --top 10 --field url --input export.csv
  etld check cookie www.example.co.uk co.uk
  etld list sync --to public_suffix_list.dat

Exit status:
  0  success
  1  some input was invalid, `check` printed no or rejected, `list lint` found errors,
     `list diff` found differences, or `list sync --check` found the file out of date
  2  usage error, or a failed read, write or download")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the registrable domain, one line per input
    #[command(after_help = "\
Examples:
  etld domain www.example.co.uk
  tail -f hosts.log | etld domain
  etld domain --field url --input export.csv > with-domains.csv")]
    Domain(LookupArgs),
    /// Print the public suffix, one line per input
    #[command(
        after_help = "Examples:\n  etld suffix user.github.io\n  etld suffix --icann < hosts.txt"
    )]
    Suffix(LookupArgs),
    /// Print the site: the registrable domain, or else the host or the IP address
    #[command(
        after_help = "Examples:\n  etld site http://192.0.2.1:8080/ localhost\n  etld site --field url < events.jsonl"
    )]
    Site(LookupArgs),
    /// Print every part, with the rule and section that decided it
    #[command(
        after_help = "Examples:\n  etld parse a.b.example.ck\n  etld parse --format json < urls.txt"
    )]
    Parse {
        #[command(flatten)]
        lookup: LookupArgs,
        /// The output format [default: table on a terminal, tsv otherwise]
        #[arg(long)]
        format: Option<ParseFormat>,
    },
    /// Count the inputs of each registrable domain, in descending order
    #[command(
        after_help = "Examples:\n  etld count --top 10 < urls.txt\n  etld count --field 7 --delimiter whitespace --input access.log*\n  etld count --by site --field request.host --sum size --input access.jsonl"
    )]
    Count {
        #[command(flatten)]
        lookup: LookupArgs,
        #[command(flatten)]
        count: CountArgs,
    },
    /// Print the rows whose host matches an allow-list or a block list
    #[command(after_help = "\
Examples:
  etld filter --within example.com example.org < urls.txt
  etld filter --under-file blocklist.txt --field dns.rrname --input eve.json
  etld filter --within-file allowed.txt --invert --field query --input dns.*.log.gz")]
    Filter {
        #[command(flatten)]
        filter: FilterArgs,
        #[command(flatten)]
        lookup: LookupArgs,
    },
    /// Apply a security policy to host names
    #[command(after_help = "\
Examples:
  etld check suffix co.uk
  etld check same-site a.github.io b.github.io
  etld check allowed -- \"$pattern\" \"$host\"    (-- keeps a name from reading as an option)")]
    Check {
        #[command(subcommand)]
        command: CheckCommand,
        #[command(flatten)]
        list: ListArgs,
    },
    /// Inspect, compare and update list files
    #[command(
        subcommand,
        after_help = "\
Examples:
  etld list lint my_list.dat
  etld list diff old.dat new.dat --hosts our_hosts.txt
  etld list sync --check --to public_suffix_list.dat"
    )]
    List(ListCommand),
    /// Print a completion script
    #[command(after_help = "Example:\n  source <(etld completions bash)")]
    Completions { shell: clap_complete::Shell },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ParseFormat {
    Table,
    Tsv,
    Json,
}
