//! A day in UTC.

use std::fmt;

/// Such as 20261225. That number is also the seed of the day's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Date(u32);

impl Date {
    /// Reads `2026-12-25`, and ignores a time after it.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let digits = text.get(..10)?.replace('-', "");
        digits.parse().ok().filter(|_| digits.len() == 8).map(Self)
    }

    pub(crate) fn seed(self) -> u64 {
        self.0.into()
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.0 / 10_000, self.0 / 100 % 100, self.0 % 100)
    }
}
