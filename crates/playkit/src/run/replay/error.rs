//! Why a replay or a link is refused.

use std::{fmt, io};

use super::MAX_BYTES;

/// Why a replay cannot be played.
#[derive(Debug)]
#[non_exhaustive]
pub enum ReplayError {
    /// The file cannot be read.
    Io(io::Error),
    /// It is over 32 MiB.
    TooLarge,
    /// This line, counted from 1, is wrong for this reason.
    Line(usize, String),
    /// The link is wrong for this reason.
    Link(String),
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io(error) => error.fmt(f),
            Self::TooLarge => write!(f, "over {} MiB, the limit for a replay", MAX_BYTES >> 20),
            Self::Line(number, cause) => write!(f, "line {number}: {cause}"),
            Self::Link(cause) => f.write_str(cause),
        }
    }
}

impl std::error::Error for ReplayError {}

/// An error, with its cause in a form that code can act on.
#[derive(Debug)]
pub(crate) struct Refusal {
    pub(crate) error: ReplayError,
    pub(crate) cause: Cause,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Damaged,
    /// It has a version, a word or a value that a later release may know.
    Unknown,
    /// It is a run of the game with this name.
    OtherGame(String),
}

impl From<ReplayError> for Refusal {
    fn from(error: ReplayError) -> Self {
        Self { error, cause: Cause::Damaged }
    }
}
