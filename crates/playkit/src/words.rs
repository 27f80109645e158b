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

/// The value in a comment such as `# score 120`, near the top of a text or in its last line.
pub(crate) fn comment<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    const LINES_SEARCHED: usize = 40;
    let first_lines = text.split(['\n', '\r']).take(LINES_SEARCHED);
    for line in first_lines.chain(text.trim_end().rsplit(['\n', '\r']).next()) {
        let mut words = line.split_once('#').unwrap_or_default().1.split_whitespace();
        if words.next().is_some_and(|word| word.eq_ignore_ascii_case(name)) {
            return words.next();
        }
    }
    None
}

/// A number of ticks as minutes and seconds, such as `12:30`.
pub(crate) fn minutes(ticks: u32) -> String {
    let seconds = ticks / crate::TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
