//! The source of `etld list sync`.

use std::fmt;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use url::{Position, Url};

use super::download::download_list;
use super::file;

pub enum ListSource<'a> {
    Url(Url),
    File(&'a Path),
}

impl<'a> ListSource<'a> {
    /// This is not a clap value parser, because clap would print an invalid URL with its password.
    pub fn parse(argument: &'a Path) -> Result<Self> {
        match argument.to_str().filter(|text| text.contains("://")) {
            Some(text) => Url::parse(text).map(Self::Url).context("--from is not a valid URL"),
            None => Ok(Self::File(argument)),
        }
    }

    /// `timeout` applies only to a download.
    pub fn read_bytes(&self, timeout: Duration) -> Result<Vec<u8>> {
        match self {
            Self::Url(url) => {
                download_list(url, timeout).with_context(|| format!("cannot download {self}"))
            }
            Self::File(path) => file::read_bytes(path),
        }
    }
}

impl fmt::Display for ListSource<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            // The user information and the query may contain a password or a token.
            Self::Url(url) => f.write_str(&url[Position::BeforeHost..Position::AfterPath]),
            Self::File(path) => path.display().fmt(f),
        }
    }
}
