//! The list behind a `psl_ctx_t`.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use psl_core::{HostSplit, ListInfo, PINNED, RuntimeList};

use crate::dafsa;

/// A list of rules, and the format that it came from.
pub enum Context {
    /// The pinned list.
    Builtin,
    /// A list from a text file.
    Text(RuntimeList),
    /// A list from a DAFSA file.
    Dafsa(RuntimeList),
}

impl Context {
    /// Loads a text list or a DAFSA file; `None` if `reader` fails or the file is malformed.
    pub fn from_reader(reader: impl Read) -> Option<Self> {
        let file = psl_core::read_list_bytes(reader).ok()?;
        match file.strip_prefix(dafsa::HEADER) {
            Some(graph) => dafsa::expand_graph(graph)?.parse().ok().map(Self::Dafsa),
            None => RuntimeList::from_complete_list(&file).ok().map(Self::Text),
        }
    }

    pub(crate) fn from_path(path: &Path) -> Option<Self> {
        Self::from_reader(File::open(path).ok()?)
    }

    /// The rule counts. A DAFSA file has none, because it stores `name` and `*.name` as one word.
    pub(crate) fn info(&self) -> Option<&ListInfo> {
        match self {
            Self::Builtin => Some(const { &PINNED }.info()),
            Self::Text(list) => Some(list.info()),
            Self::Dafsa(_) => None,
        }
    }

    /// The split is lenient because libpsl looks up any string, such as `a$b.example.com`.
    #[inline]
    pub(crate) fn split_host<'a>(&self, host: &'a [u8]) -> Option<HostSplit<'a, [u8]>> {
        match self {
            Self::Builtin => PINNED.split_host_lenient(host),
            Self::Text(list) | Self::Dafsa(list) => list.split_host_lenient(host),
        }
    }
}
