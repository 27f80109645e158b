//! Asks for the file's name, and reads it as people type, paste or drag it.

use std::ffi::OsString;
use std::io::{self, BufRead, ErrorKind, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;
use std::{env, thread};

use crate::report::{cause, say, shown, warn};

/// Several times the longest path, even with every character escaped.
const LONGEST_LINE: usize = 64 * 1024;
/// The program at the other end of a pipe may be waiting for us to end before it closes the pipe.
const WAIT_FOR_MORE: Duration = Duration::from_secs(1);
const HINT: &str = "to filter standard input, run `despace -`";
const ONE_NAME: &str =
    "despace asks for only one name. For more, run `despace a.txt b.txt`, or use xargs";

/// At a terminal, asks until the answer is a file or is empty.
pub(super) fn ask_for_name() -> io::Result<PathBuf> {
    loop {
        let name = ask_once()?;
        if io::stdin().is_terminal() {
            let problem = match name.metadata() {
                Ok(found) if found.is_dir() => "this is a directory".into(),
                Ok(_) => return Ok(name),
                Err(error) => cause(&error),
            };
            say(&format!(
                "despace: {}: {problem}; try again, or press Enter to stop",
                shown(&name)
            ));
        } else if name.symlink_metadata().is_err_and(|error| error.kind() == ErrorKind::NotFound) {
            // Most likely it is text that was meant to be filtered.
            let name = shown(&name);
            return Err(io::Error::other(format!("{name}: No such file or directory; {HINT}")));
        } else {
            return Ok(name);
        }
    }
}

/// Makes sure that no name which was piped in after `first` is dropped without a word.
pub(super) fn check_nothing_follows(first: &Path) -> io::Result<()> {
    if io::stdin().is_terminal() {
        return Ok(());
    }
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || sender.send(next_name()))?;
    match receiver.recv_timeout(WAIT_FOR_MORE) {
        Ok(None) => {}
        Ok(Some(next)) if next != first && next.exists() => {
            let name = shown(&next);
            return Err(io::Error::other(format!(
                "{name}: this file and any after it were skipped: {ONE_NAME}"
            )));
        }
        _ => warn(first, &format!("any input after this name is ignored: {ONE_NAME}")),
    }
    Ok(())
}

fn ask_once() -> io::Result<PathBuf> {
    let _ = write!(io::stderr(), "File to despace: ");
    let line = read_line()?;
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
        Some(name) => Ok(name),
    }
}

/// The next line that is not empty.
fn next_name() -> Option<PathBuf> {
    while let Ok(line) = read_line()
        && !line.is_empty()
    {
        if let Some(name) = interpret(&line) {
            return Some(name);
        }
    }
    None
}

fn read_line() -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    io::stdin().lock().take(LONGEST_LINE as u64).read_until(b'\n', &mut line)?;
    Ok(line)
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
