//! Asks for the file's name, and reads it as people type, paste or drag it.

use std::env;
use std::ffi::OsString;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::PathBuf;

use crate::report::{printable, say};

/// Several times the longest path, even with every character escaped.
const LONGEST_LINE: usize = 64 * 1024;
const HINT: &str = "to filter standard input, run `despace -`";

pub(crate) fn ask_for_name() -> io::Result<PathBuf> {
    let _ = write!(io::stderr(), "File to despace: ");
    let mut line = Vec::new();
    io::stdin().lock().take(LONGEST_LINE as u64).read_until(b'\n', &mut line)?;
    if !(io::stdin().is_terminal() && line.ends_with(b"\n")) {
        // No Enter was echoed to end the question's line.
        say("");
    }
    if line.len() == LONGEST_LINE {
        return Err(io::Error::other(format!("that is too long for a file name; {HINT}")));
    }
    match interpret(&line) {
        None => Err(io::Error::other(format!("no file name given; {HINT}"))),
        // The question was for a file, so this one is not the command line's standard input.
        Some(name) if name.as_os_str() == "-" => Ok("./-".into()),
        // Most likely it is text that was meant to be filtered.
        Some(name)
            if !io::stdin().is_terminal() && name.symlink_metadata().is_err_and(is_absent) =>
        {
            let name = printable(name.as_os_str().as_encoded_bytes());
            Err(io::Error::other(format!("{name}: No such file or directory; {HINT}")))
        }
        Some(name) => Ok(name),
    }
}

fn is_absent(error: io::Error) -> bool {
    error.kind() == io::ErrorKind::NotFound
}

/// The most literal reading of the line that names a file, or failing that the most likely one.
fn interpret(line: &[u8]) -> Option<PathBuf> {
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    let typed = line.strip_suffix(b"\r").unwrap_or(line);
    // PowerShell opens a pipe with a byte-order mark.
    let trimmed = typed.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(typed).trim_ascii();
    let unquoted = unquote(typed).or_else(|| unquote(trimmed)).unwrap_or_else(|| trimmed.to_vec());

    let literal = [line, typed, trimmed, &unquoted].map(path_from);
    let likely = [trimmed, &unquoted].map(|name| expand_home(path_from(name)));
    let mut readings = literal.iter().chain(&likely);
    let found = readings.find(|path| path.symlink_metadata().is_ok());
    found.or((!unquoted.is_empty()).then_some(&likely[1])).cloned()
}

fn expand_home(path: PathBuf) -> PathBuf {
    match (path.strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path,
    }
}

/// The line as a shell would read it, if that makes one word.
#[cfg(unix)]
fn unquote(line: &[u8]) -> Option<Vec<u8>> {
    // `notes #2` must not mean `notes`: add a word that no line holds and a comment would eat.
    let words = shlex::bytes::split(&[line, b" '\n'"].concat())?;
    let [word, end] = words.try_into().ok()?;
    (end == b"\n").then_some(word)
}

/// On Windows a backslash is part of the path, so only quotes come off.
#[cfg(not(unix))]
fn unquote(line: &[u8]) -> Option<Vec<u8>> {
    match line {
        [b'"', word @ .., b'"'] | [b'\'', word @ .., b'\''] => Some(word.to_vec()),
        _ => None,
    }
}

fn path_from(bytes: &[u8]) -> PathBuf {
    #[cfg(unix)]
    let name: OsString = std::os::unix::ffi::OsStringExt::from_vec(bytes.to_vec());
    #[cfg(not(unix))]
    let name: OsString = String::from_utf8_lossy(bytes).into_owned().into();
    name.into()
}
