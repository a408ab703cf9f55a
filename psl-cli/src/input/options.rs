//! What to read, as the user specified it.

use std::ffi::OsString;
use std::fmt;
use std::path::PathBuf;

use super::dialect::Dialect;

pub enum InputOptions {
    /// Each argument is one row.
    Arguments(Vec<OsString>),
    /// The path `-` is standard input. Without `columns`, each line is one value.
    Files { paths: Vec<PathBuf>, columns: Option<ColumnOptions> },
}

#[derive(Clone)]
pub struct ColumnOptions {
    pub selector: ColumnSelector,
    /// `None` leaves the choice to the file.
    pub delimiter: Option<Delimiter>,
    /// `None` is CSV quoting, except that an ambiguous quote in a tab-separated file is an error.
    pub quoting: Option<Quoting>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Delimiter {
    Byte(u8),
    Whitespace,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Quoting {
    None,
    Csv,
}

impl Delimiter {
    pub(super) fn to_dialect(self, quoting: Option<Quoting>) -> Dialect {
        match (self, quoting) {
            (Self::Whitespace, _) => Dialect::Whitespace,
            (Self::Byte(delimiter), Some(Quoting::None)) => Dialect::Unquoted { delimiter },
            (Self::Byte(delimiter), _) => Dialect::Csv {
                delimiter,
                rejects_ambiguous_quotes: delimiter == b'\t' && quoting.is_none(),
            },
        }
    }
}

#[derive(Clone)]
pub enum ColumnSelector {
    /// A zero-based index. The file has no header.
    Index(usize),
    /// A name in the file's header, in any letter case.
    Name(String),
}

impl fmt::Display for ColumnSelector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Index(index) => write!(f, "{}", index + 1),
            Self::Name(name) => write!(f, "`{name}`"),
        }
    }
}
