//! `etld`: groups host names and URLs by registrable domain, and keeps a list file current.
//!
//! Data flows one way. [`input`] yields owned batches, [`resolver`] finds the host of each row, a
//! renderer from [`output`] formats the results, and [`pipeline`] writes them in input order.

#![forbid(unsafe_code)]

mod args;
mod commands;
mod error;
mod exit;
mod input;
mod list_io;
mod names;
mod output;
mod pipeline;
mod progress;
mod resolver;
mod short_text;
mod stderr;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, anyhow, ensure};
use clap::{CommandFactory, Parser};
use psl_core::{PINNED, RuntimeList};

use crate::args::check::has_operand_beside_help;
use crate::args::list::ListCommand;
use crate::args::lookup::LookupArgs;
use crate::args::{Cli, Command, ListArgs};
use crate::commands::count::CountOptions;
use crate::commands::filter::FilterOptions;
use crate::commands::select::Component;
use crate::exit::ExitStatus;
use crate::input::options::InputOptions;
use crate::output::stdout::{is_broken_pipe, write_stdout};
use crate::pipeline::Pipeline;
use crate::resolver::Resolver;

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
            commands::select::print_component(build_pipeline(lookup)?, Component::Domain)
        }
        Command::Suffix(lookup) => {
            commands::select::print_component(build_pipeline(lookup)?, Component::Suffix)
        }
        Command::Parse { lookup, format } => {
            commands::parse::print_parts(build_pipeline(lookup)?, format)
        }
        Command::Count { lookup, top, distinct, format } => commands::count::print_counts(
            build_pipeline(lookup)?,
            &CountOptions { top, distinct, format },
        ),
        Command::Filter { filter, lookup } => {
            let options = FilterOptions {
                entries: filter.within,
                entry_files: filter.within_file,
                invert: filter.invert,
            };
            commands::filter::filter_rows(build_pipeline(lookup)?, options)
        }
        Command::Check { command, list } => {
            commands::check::run_check(&load_list(&list)?, &command)
        }
        Command::List(ListCommand::Info { list }) => {
            commands::list::info::print_info(load_list(&list)?.info())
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

fn load_list(args: &ListArgs) -> Result<RuntimeList> {
    let list = args.list.as_deref().map_or_else(|| Ok(PINNED.into()), list_io::file::load_list)?;
    Ok(match &args.extra_rules {
        Some(path) => list
            .with_rules(list_io::file::load_additional_rules(path, psl_core::Section::Private)?)
            .into(),
        None => list,
    })
}

fn build_pipeline(args: LookupArgs) -> Result<Pipeline> {
    let has_own_list = args.list.list.is_some() || args.list.extra_rules.is_some();
    let list = has_own_list.then(|| load_list(&args.list)).transpose()?;
    let resolver = Resolver::new(list, args.to_lookup_options())?;
    let input = args.to_input_options()?;
    if let InputOptions::Arguments(values) = &input {
        check_no_file_names(values, &resolver)?;
    }
    let mut pipeline = Pipeline::new(input, resolver);
    pipeline.thread_count = args.threads.map(usize::from);
    Ok(pipeline)
}

/// Rejects `etld count access.log`, which would count the name of the file.
fn check_no_file_names(values: &[OsString], resolver: &Resolver) -> Result<()> {
    for (value, number) in values.iter().zip(1..) {
        ensure!(
            resolver.has_known_domain(&value.to_string_lossy()) || !Path::new(value).is_file(),
            "argument {number} is the name of a file; to read the file, pass it to --input"
        );
    }
    Ok(())
}
