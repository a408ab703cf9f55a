//! Counts the rows of a run by outcome.

use std::ops::AddAssign;

use psl_core::ErrorKind;

use crate::error::LookupError;
use crate::exit::ExitStatus;

/// The number of invalid rows that are reported individually.
pub(super) const MAX_ERRORS_SHOWN: u64 = 20;

#[derive(Clone, Copy, Default)]
pub struct RowCounts {
    pub total: u64,
    /// The rows for which the renderer returned `true`.
    pub with_result: u64,
    pub blank: u64,
    pub comments: u64,
    pub ip_addresses: u64,
    pub invalid: u64,
}

impl RowCounts {
    /// Counts a row without a host. Returns whether the row is invalid, which makes the run fail.
    pub(super) fn count_error(&mut self, error: LookupError) -> bool {
        match error {
            LookupError::InvalidHost(ErrorKind::Empty) => self.blank += 1,
            LookupError::InvalidHost(ErrorKind::IpAddress) => self.ip_addresses += 1,
            LookupError::Comment => self.comments += 1,
            _ => {
                self.invalid += 1;
                return true;
            }
        }
        false
    }
}

impl AddAssign for RowCounts {
    fn add_assign(&mut self, other: Self) {
        self.total += other.total;
        self.with_result += other.with_result;
        self.blank += other.blank;
        self.comments += other.comments;
        self.ip_addresses += other.ip_addresses;
        self.invalid += other.invalid;
    }
}

/// The outcome of a run that read all its input.
pub struct Report {
    pub counts: RowCounts,
    pub status: ExitStatus,
}
