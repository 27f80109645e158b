//! Reads and quotes the words that users type, in flags and in replays.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// A user's word in quotes, cut off if it is long.
pub(crate) fn quote(word: &str) -> String {
    match word.char_indices().nth(32) {
        Some((end, _)) => format!("{:?}...", &word[..end]),
        None => format!("{word:?}"),
    }
}

/// Reads a whole number, or says what would have been right.
pub(crate) fn number<N>(what: &str, word: &str, range: RangeInclusive<N>) -> Result<N, String>
where
    N: FromStr + PartialOrd + Display,
{
    word.parse().ok().filter(|value| range.contains(value)).ok_or_else(|| {
        let (low, high) = (range.start(), range.end());
        format!("{what} must be a whole number from {low} to {high}, not {}", quote(word))
    })
}

pub(crate) fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}
