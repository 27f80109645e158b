//! Words for the user.

use std::fmt::Write as _;
use std::io::{self, Write};
use std::path::Path;

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if nobody is listening.
pub(crate) fn say(line: &str) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

pub(crate) fn warn(name: &Path, warning: &str) {
    say(&format!("despace: {}: warning: {warning}", shown(name)));
}

pub(crate) fn shown(name: &Path) -> String {
    printable(name.as_os_str().as_encoded_bytes())
}

/// The text with an escape for all that could break a line or steer a terminal.
pub(crate) fn printable(text: &[u8]) -> String {
    let mut shown = String::new();
    for chunk in text.utf8_chunks() {
        for character in chunk.valid().chars() {
            let reorders = matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
            if character.is_control() || reorders {
                shown.extend(character.escape_debug());
            } else {
                shown.push(character);
            }
        }
        let _ = write!(shown, "{}", chunk.invalid().escape_ascii());
    }
    shown
}

/// The error's own words, without the number and the temporary name that may follow them.
pub(crate) fn cause(error: &io::Error) -> String {
    let mut words = error.to_string();
    words.truncate(words.find(" (os error").unwrap_or(words.len()));
    words
}

/// For `map_err`: says what the error stood in the way of.
pub(crate) fn context(what: &str) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("{what}: {}", cause(&error)))
}

/// A canonical path, made relative if it lies below the current directory.
pub(crate) fn from_here(path: &Path) -> &Path {
    let here = Path::new(".").canonicalize().ok();
    here.and_then(|here| path.strip_prefix(here).ok()).unwrap_or(path)
}
