//! How a run ends.

use gridproof::{Message, message};
use std::io;
use std::process::ExitCode;

/// How a run has gone, from best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Answered,
    Incomplete,
    /// An answer or a program was found to be wrong.
    Rejected,
    Unreadable,
    Interrupted,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(match status {
            Status::Answered => 0,
            Status::Unreadable => 2,
            Status::Incomplete => 3,
            Status::Rejected => 4,
            Status::Interrupted => 130,
        })
    }
}

/// Why a run stops early.
pub enum Failure {
    /// The output cannot be written.
    Unwritten(io::Error),
    /// The input cannot be used. The message says where and why.
    Refused(Message),
    /// The arguments are wrong in a way that their parser cannot see.
    Usage(Message),
}

impl Failure {
    /// The file or stream called `source` cannot be used, for `reason`.
    pub fn of(source: String, reason: impl ToString) -> Self {
        Self::Refused(message!("command-about", source, reason = reason.to_string()))
    }

    /// The core has refused an argument.
    pub fn usage(error: impl ToString) -> Self {
        Self::Usage(message!("join-one", item = error.to_string()))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Unwritten(error)
    }
}
