//! What to read, as the user specified it.

use std::ffi::OsString;
use std::fmt;
use std::path::PathBuf;

pub enum InputOptions {
    /// Each argument is one row.
    Arguments(Vec<OsString>),
    /// The path `-` is standard input. Without `columns`, each line is one value.
    Files { paths: Vec<PathBuf>, columns: Option<ColumnOptions> },
}

impl InputOptions {
    pub fn columns(&self) -> Option<&ColumnOptions> {
        match self {
            Self::Arguments(_) => None,
            Self::Files { columns, .. } => columns.as_ref(),
        }
    }
}

#[derive(Clone)]
pub struct ColumnOptions {
    pub selector: ColumnSelector,
    /// The column that `count --sum` adds up.
    pub sum_selector: Option<ColumnSelector>,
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

impl ColumnOptions {
    /// The first selector that is a name. A name implies a header.
    pub(super) fn find_name(&self) -> Option<&str> {
        [Some(&self.selector), self.sum_selector.as_ref()].into_iter().find_map(|selector| {
            match selector? {
                ColumnSelector::Name(name) => Some(name.as_str()),
                ColumnSelector::Position(_) => None,
            }
        })
    }
}

#[derive(Clone)]
pub enum ColumnSelector {
    Position(Position),
    /// A name in the file's header, in any letter case, or the path of a JSON value.
    Name(String),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Position {
    /// A zero-based index.
    FromStart(usize),
    /// A distance from the end of the row: 1 is the last column.
    FromEnd(usize),
}

impl Position {
    /// Returns the zero-based index among `column_count` columns, if there is such a column.
    #[inline]
    pub(super) fn to_index(self, column_count: usize) -> Option<usize> {
        match self {
            Self::FromStart(index) => (index < column_count).then_some(index),
            Self::FromEnd(distance) => column_count.checked_sub(distance),
        }
    }
}

/// The selector as the user typed it.
impl fmt::Display for ColumnSelector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Position(Position::FromStart(index)) => write!(f, "{}", index + 1),
            Self::Position(Position::FromEnd(distance)) => write!(f, "-{distance}"),
            Self::Name(name) => f.write_str(name),
        }
    }
}
