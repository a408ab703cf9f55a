//! `etld`: groups host names and URLs by registrable domain, and keeps a list file current.
//!
//! Data flows one way. [`input`] splits files into rows, and [`pipeline`] passes the value of each to
//! psl-analytics' extractor. One of the [`commands`] counts or formats the result, and a writer from
//! [`output`] prints it in input order.

#![forbid(unsafe_code)]

mod args;
mod commands;
mod exit;
mod list_io;
mod output;
mod pipeline;
mod progress;
mod stderr;

use std::process::ExitCode;

use anyhow::{Result, anyhow, ensure};
use clap::{CommandFactory, Parser};
use psl_cli::input;
use psl_core::{PINNED, RuntimeList, Section};

use crate::args::check::has_operand_beside_help;
use crate::args::list::ListCommand;
use crate::args::lookup::LookupArgs;
use crate::args::{Cli, Command, ListArgs};
use crate::commands::file_names::is_file_name;
use crate::commands::select::{Component, print_component};
use crate::exit::ExitStatus;
use crate::input::options::{ColumnSelector, InputOptions};
use crate::output::stdout::{is_broken_pipe, write_stdout};
use crate::pipeline::Pipeline;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    let result = match Cli::try_parse_from(&arguments) {
        Ok(cli) => run_command(cli.command),
        // Clap quotes the rejected argument, including any control characters.
        Err(error) if error.use_stderr() => {
            stderr::print_escaped_lines(&error.to_string());
            Ok(ExitStatus::Error)
        }
        Err(_) if has_operand_beside_help(&arguments) => Err(anyhow!(
            "-h and --help cannot be combined with a name; put -- before a name that starts with a hyphen"
        )),
        Err(help) => print_help(&help),
    };
    match result {
        Ok(status) => status.into(),
        Err(error) if is_broken_pipe(&error) => ExitStatus::Success.into(),
        Err(error) => {
            stderr::print_diagnostic(format_args!("{error:#}"));
            ExitStatus::Error.into()
        }
    }
}

fn print_help(help: &clap::Error) -> Result<ExitStatus> {
    // Clap adds color on a terminal. If it fails, the second attempt yields the usual error.
    help.print().or_else(|_| write_stdout(help.to_string().as_bytes()))?;
    Ok(ExitStatus::Success)
}

fn run_command(command: Command) -> Result<ExitStatus> {
    match command {
        Command::Domain(lookup) => {
            print_component(build_pipeline(&lookup, None)?, Component::Domain)
        }
        Command::Suffix(lookup) => {
            print_component(build_pipeline(&lookup, None)?, Component::Suffix)
        }
        Command::Site(lookup) => print_component(build_pipeline(&lookup, None)?, Component::Site),
        Command::Parse { lookup, format } => {
            commands::parse::print_parts(build_pipeline(&lookup, None)?, format)
        }
        Command::Count { lookup, count } => {
            commands::count::print_counts(build_pipeline(&lookup, count.sum.clone())?, &count)
        }
        Command::Filter { filter, lookup } => {
            commands::filter::filter_rows(build_pipeline(&lookup, None)?, &filter)
        }
        Command::Check { command, list } => {
            commands::check::run_check(&load_list(&list, Section::Private)?, &command)
        }
        Command::List(ListCommand::Info { list }) => {
            commands::list::info::print_info(load_list(&list, Section::Private)?.info())
        }
        Command::List(ListCommand::Lint { file }) => commands::list::lint::lint_list(&file),
        Command::List(ListCommand::Diff { old, new, hosts }) => {
            commands::list::diff::print_diff(&old, &new, hosts.as_deref())
        }
        Command::List(ListCommand::Sync(options)) => commands::list::sync::sync_list(&options),
        Command::Completions { shell } => {
            commands::completions::print_script(shell, Cli::command())
        }
    }
}

/// The additional rules outside section markers are in `section`.
fn load_list(args: &ListArgs, section: Section) -> Result<RuntimeList> {
    for path in args.list.iter().chain(&args.extra_rules) {
        input::source::check_input(path)?;
    }
    let list = args.list.as_deref().map_or_else(|| Ok(PINNED.into()), list_io::file::load_list)?;
    Ok(match &args.extra_rules {
        Some(path) => list.with_rules(list_io::file::load_additional_rules(path, section)?).into(),
        None => list,
    })
}

fn build_pipeline(args: &LookupArgs, sum_selector: Option<ColumnSelector>) -> Result<Pipeline> {
    let options = args.to_extractor_options();
    let list =
        load_list(&args.list, if options.icann_only { Section::Icann } else { Section::Private })?;
    let mut pipeline = Pipeline::new(args.to_input_options(sum_selector)?, list, options)?;
    pipeline.thread_count = args.threads.map(usize::from);
    // `etld count access.log` would count the name of the file.
    if let InputOptions::Arguments(values) = &pipeline.input {
        for (value, number) in values.iter().zip(1..) {
            ensure!(
                !is_file_name(value, &pipeline.extractor),
                "argument {number} is the name of a file; to read the file, pass it to --input"
            );
        }
    }
    Ok(pipeline)
}
