//! The arguments of `etld count`.

use clap::{Args, ValueEnum};

use super::lookup::parse_field;
use crate::input::options::ColumnSelector;

#[derive(Args)]
pub struct CountArgs {
    /// What to group by; a site is a domain or an IP address
    #[arg(long, value_name = "KEY", default_value = "domain")]
    pub by: GroupBy,
    /// Print only the first N domains
    #[arg(long, value_name = "N")]
    pub top: Option<usize>,
    /// Count distinct hosts instead of inputs
    #[arg(long)]
    pub distinct: bool,
    /// Add up the numbers in this column instead of counting inputs
    #[arg(long, value_name = "N|NAME", requires = "field", conflicts_with = "distinct")]
    #[arg(allow_negative_numbers = true, value_parser = parse_field)]
    pub sum: Option<ColumnSelector>,
    /// The decimal separator of --sum [default: point, but 1.234 between semicolons is an error]
    #[arg(long, value_name = "MARK", requires = "sum")]
    pub decimal: Option<DecimalSeparator>,
    /// csv has a header; json is one object per line
    #[arg(long, default_value = "tsv")]
    pub format: CountFormat,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum GroupBy {
    Domain,
    Site,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum CountFormat {
    Tsv,
    Csv,
    Json,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum DecimalSeparator {
    Point,
    Comma,
}
