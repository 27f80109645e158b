//! Messages on standard error, in which users' text stays text.

use std::fmt::Display;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;

use crate::Program;

/// Prints one line. Characters that could drive or reorder a terminal are spelled out.
pub(crate) fn complain(program: &Program, message: &str) {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let spell = |c: char| {
        if c.is_control() || reorders(c) { c.escape_debug().to_string() } else { c.into() }
    };
    let line: String = message.chars().map(spell).collect();
    // With standard error closed there is nobody to tell.
    let _ = stderr().write_all(format!("{}: {line}\n", program.name).as_bytes());
}

/// A copy of standard error, which still works while the speaker has shut the original.
#[cfg(target_os = "linux")]
pub(crate) static STDERR: std::sync::LazyLock<Option<std::fs::File>> =
    std::sync::LazyLock::new(|| rustix::io::dup(io::stderr()).ok().map(Into::into));

fn stderr() -> Box<dyn Write> {
    #[cfg(target_os = "linux")]
    if let Some(copy) = &*STDERR {
        return Box::new(copy);
    }
    Box::new(io::stderr())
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
