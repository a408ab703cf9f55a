//! The exit status of the process.

use std::process::ExitCode;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExitStatus {
    /// The command succeeded, or the result of a check is positive.
    Success = 0,
    /// The command ran to completion, but the result is negative or some input was invalid.
    Failure = 1,
    /// A usage error or an I/O error stopped the command.
    Error = 2,
}

impl ExitStatus {
    pub fn from_success(is_success: bool) -> Self {
        if is_success { Self::Success } else { Self::Failure }
    }
}

impl From<ExitStatus> for ExitCode {
    fn from(status: ExitStatus) -> Self {
        Self::from(status as u8)
    }
}
