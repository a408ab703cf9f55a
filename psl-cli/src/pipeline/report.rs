//! Classifies and counts the rows of a run.

use std::ops::AddAssign;

use psl_analytics::{Record, ValueError};
use psl_core::ErrorKind;

use crate::exit::ExitStatus;
use crate::input::error::RowError;
use crate::input::row::{Row, RowKind};

/// The number of invalid rows that are reported individually.
pub(super) const MAX_ERRORS_SHOWN: u64 = 20;

/// Why a row has no result.
#[derive(Clone, Copy, PartialEq)]
pub enum Omission {
    Blank,
    Comment,
    IpAddress,
    /// The host is valid, but is a single label or, for `domain`, a public suffix.
    ValidHost,
    InvalidRow(RowError),
    InvalidValue(ValueError),
}

impl Omission {
    /// `record` is what the extractor found in the value of `row`.
    pub fn new(row: &Row, record: &Record) -> Self {
        match (row.kind, record) {
            (RowKind::Invalid(error), _) => Self::InvalidRow(error),
            (_, Record::Host(_)) => Self::ValidHost,
            (_, Record::Address(_)) => Self::IpAddress,
            (_, Record::Error(ValueError::Comment)) => Self::Comment,
            (_, Record::Error(error)) if error.kind() == Some(ErrorKind::Empty) => Self::Blank,
            (_, Record::Error(error)) => Self::InvalidValue(*error),
        }
    }

    /// Formats the code and the cause of an invalid `row`, with the options that may help.
    #[cold]
    pub(super) fn describe(self, row: &Row) -> String {
        let error = match self {
            Self::InvalidRow(error) => return format!("{}: {error}", error.code()),
            Self::InvalidValue(error) => error,
            _ => return String::new(),
        };
        // The library's own advice names its functions.
        let cause = match error {
            ValueError::Host(error) => ValueError::Host(error.kind().into()),
            _ => error,
        };
        let advice = match error.kind() {
            Some(ErrorKind::AmbiguousInput) => "; pass --input-type url or --input-type email",
            _ if row.value.trim_ascii().contains(&b'\t') => {
                "; for columns, use --field and --delimiter"
            }
            _ if error == ValueError::SeveralValues => {
                "; select one with --field and --delimiter, or set --input-type"
            }
            _ => "",
        };
        format!("{}: {cause}{advice}", error.code())
    }
}

/// Each row is in exactly one of these counts.
#[derive(Clone, Copy, Default)]
pub struct RowCounts {
    pub with_result: u64,
    pub blank: u64,
    pub comments: u64,
    pub ip_addresses: u64,
    pub hosts_without_result: u64,
    pub invalid: u64,
}

impl RowCounts {
    pub fn total(&self) -> u64 {
        self.with_result
            + self.blank
            + self.comments
            + self.ip_addresses
            + self.hosts_without_result
            + self.invalid
    }

    /// Returns whether the row is invalid, which makes the run fail.
    pub(super) fn count_omission(&mut self, omission: Omission) -> bool {
        match omission {
            Omission::Blank => self.blank += 1,
            Omission::Comment => self.comments += 1,
            Omission::IpAddress => self.ip_addresses += 1,
            Omission::ValidHost => self.hosts_without_result += 1,
            Omission::InvalidRow(_) | Omission::InvalidValue(_) => {
                self.invalid += 1;
                return true;
            }
        }
        false
    }
}

impl AddAssign for RowCounts {
    fn add_assign(&mut self, other: Self) {
        self.with_result += other.with_result;
        self.blank += other.blank;
        self.comments += other.comments;
        self.ip_addresses += other.ip_addresses;
        self.hosts_without_result += other.hosts_without_result;
        self.invalid += other.invalid;
    }
}

/// The outcome of a run that read all its input.
pub struct Report {
    pub counts: RowCounts,
    pub status: ExitStatus,
}
