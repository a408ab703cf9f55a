//! The options of the commands that read rows and look up their hosts.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use psl_analytics::Options;
use psl_core::InputKind;

use super::list_source::ListArgs;
use crate::input::options::{
    ColumnOptions, ColumnSelector, Delimiter, InputOptions, Position, Quoting,
};

#[derive(Args)]
pub struct LookupArgs {
    /// Host names, URLs or email addresses [default: the lines of standard input]
    #[arg(value_name = "INPUT")]
    values: Vec<OsString>,
    /// Read these files instead of standard input; they may be compressed with gzip or zstd
    #[arg(long, short, value_name = "FILE", num_args = 1.., conflicts_with = "values")]
    input: Vec<PathBuf>,
    /// How to read each value; auto accepts host names, URLs and email addresses
    #[arg(long, value_name = "TYPE", default_value = "auto", value_parser = build_input_type_parser())]
    input_type: InputKind,
    /// Read this column: a number from 1, -1 for the last, a name in the header, or a JSON key or path
    #[arg(long, short, value_name = "N|NAME", conflicts_with = "values", allow_negative_numbers = true, value_parser = parse_field)]
    field: Option<ColumnSelector>,
    /// The column separator: one character, `tab` or `whitespace` [default: detected from the header, or a comma]
    #[arg(long, short, requires = "field", value_parser = parse_delimiter)]
    delimiter: Option<Delimiter>,
    /// Whether double quotes enclose fields [default: csv, but an ambiguous quote in a TSV file is an error]
    #[arg(long, requires = "field")]
    quoting: Option<Quoting>,
    /// The number of threads [default: one per core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// Use only the ICANN rules: the domain of user.github.io is then github.io
    #[arg(long)]
    icann: bool,
    /// Print names in Unicode, not Punycode
    #[arg(long)]
    unicode: bool,
    /// Reject a top-level domain that is not in the list
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    pub list: ListArgs,
}

impl LookupArgs {
    pub fn to_extractor_options(&self) -> Options {
        let Self { icann, unicode, strict, .. } = *self;
        Options { icann_only: icann, unicode, strict, ..Options::new(self.input_type) }
    }

    pub fn to_input_options(&self, sum_selector: Option<ColumnSelector>) -> Result<InputOptions> {
        if !self.values.is_empty() && self.values != ["-"] {
            return Ok(InputOptions::Arguments(self.values.clone()));
        }
        let Self { delimiter, quoting, .. } = *self;
        ensure!(
            (delimiter, quoting) != (Some(Delimiter::Whitespace), Some(Quoting::Csv)),
            "--delimiter whitespace has no quoting; for quoted fields, use --delimiter ' '"
        );
        let columns = self.field.clone().map(|selector| ColumnOptions {
            selector,
            sum_selector,
            delimiter,
            quoting,
        });
        let paths = if self.input.is_empty() { vec!["-".into()] } else { self.input.clone() };
        Ok(InputOptions::Files { paths, columns })
    }
}

fn build_input_type_parser() -> impl TypedValueParser<Value = InputKind> {
    PossibleValuesParser::new(["auto", "url", "email", "dns"])
        .try_map(|name| name.parse::<InputKind>())
}

pub(super) fn parse_field(text: &str) -> Result<ColumnSelector, &'static str> {
    match text.parse::<isize>() {
        Ok(0) => Err("column numbers start at 1"),
        Ok(number @ 1..) => {
            Ok(ColumnSelector::Position(Position::FromStart(number.unsigned_abs() - 1)))
        }
        Ok(number) => Ok(ColumnSelector::Position(Position::FromEnd(number.unsigned_abs()))),
        Err(_) if text.trim().is_empty() => Err("the column name is empty"),
        Err(_) => Ok(ColumnSelector::Name(text.trim().into())),
    }
}

fn parse_delimiter(text: &str) -> Result<Delimiter, &'static str> {
    match text.as_bytes() {
        b"tab" | b"\\t" => Ok(Delimiter::Byte(b'\t')),
        b"whitespace" => Ok(Delimiter::Whitespace),
        &[byte] if !b"\"\r\n".contains(&byte) => Ok(Delimiter::Byte(byte)),
        _ => Err(
            "expected `tab`, `whitespace`, or one ASCII character other than a quote or a line terminator",
        ),
    }
}
