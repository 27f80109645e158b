//! Messages on standard error, in which users' text stays text.

use std::fmt::Display;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;

use crate::Program;

/// Prints one line. Control characters are spelled out, so a file name cannot drive the terminal.
pub(crate) fn complain(program: &Program, message: &str) {
    let spell =
        |c: char| if c.is_control() { c.escape_default().to_string() } else { c.to_string() };
    let line: String = message.chars().map(spell).collect();
    // With standard error closed there is nobody to tell.
    let _ = writeln!(io::stderr(), "{}: {line}", program.name);
}

/// Puts a file's name before the cause of a failure.
pub(crate) fn about_file(path: &Path, cause: impl Display) -> String {
    format!("{}: {cause}", path.display())
}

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
