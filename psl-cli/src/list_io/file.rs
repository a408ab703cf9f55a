//! Reads and parses list files.

use std::fmt::Display;
use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use psl_core::{ListError, ListFile, RuntimeList, Section, read_list_bytes};

pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    File::open(path)
        .and_then(read_list_bytes)
        .with_context(|| format!("cannot read {}", path.display()))
}

pub fn load_list(path: &Path) -> Result<RuntimeList> {
    RuntimeList::from_complete_list(&read_bytes(path)?)
        .map_err(|error| describe_error(error, path.display()))
}

/// The rules outside the file's markers are in `section`.
pub fn load_additional_rules(path: &Path, section: Section) -> Result<RuntimeList> {
    RuntimeList::from_additional_rules(&read_bytes(path)?, section)
        .map_err(|error| describe_error(error, path.display()))
}

/// `name` identifies the list in the error message.
pub fn parse_list(bytes: &[u8], name: impl Display) -> Result<ListFile<'_>> {
    ListFile::parse(bytes).map_err(|error| describe_error(error, name))
}

/// Like [`parse_list`], but prose is an error.
pub fn parse_complete_list(bytes: &[u8], name: impl Display) -> Result<ListFile<'_>> {
    ListFile::parse_complete_list(bytes).map_err(|error| describe_error(error, name))
}

fn describe_error(error: ListError, name: impl Display) -> anyhow::Error {
    anyhow!("{name} is not a valid list:\n{error}")
}
