//! Tells the names on the command line from the options.
//!
//! Only the options go to clap, which would keep a few hundred bytes for each name. The two are
//! easy to tell apart, because no option takes the next word as its value.

use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};

use crate::report::{shown, warn};

/// Words that are far more often the suffix of a backup than the name of a file.
const USUAL_SUFFIXES: [&str; 10] =
    [".bak", ".backup", ".bk", ".old", ".orig", ".original", ".sav", ".save", ".tmp", "~"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Word {
    Option(&'static OsStr),
    Name(&'static OsStr),
}

/// The words after the program's name. `argv` lends them, where `env::args_os` would copy them all.
fn words() -> impl Iterator<Item = Word> {
    let mut after_dashes = false;
    argv::iter().skip(1).map(move |word| {
        if after_dashes || word == "-" || !word.as_encoded_bytes().starts_with(b"-") {
            return Word::Name(word);
        }
        after_dashes = word == "--";
        Word::Option(word)
    })
}

/// The program's name and the options.
pub(super) fn options() -> Vec<&'static OsStr> {
    let mut options = Vec::from_iter(argv::iter().take(1));
    for word in words() {
        if let Word::Option(option) = word {
            options.push(option);
        }
    }
    options
}

/// The names, in order.
pub(super) fn given() -> impl Iterator<Item = &'static OsStr> {
    words().filter_map(|word| match word {
        Word::Name(name) => Some(name),
        Word::Option(_) => None,
    })
}

/// The names, with any wildcards that the system has left to us replaced by their matches.
pub(super) fn expanded() -> impl Iterator<Item = PathBuf> {
    let names = given().map(PathBuf::from);
    // All are expanded before the first edit, or a pattern could match our temporary files.
    #[cfg(windows)]
    let names = names.flat_map(expand_wildcards).collect::<Vec<_>>().into_iter();
    names
}

/// Windows leaves `*` and `?` to the program. No name can hold them, so quotes make no difference.
#[cfg(windows)]
fn expand_wildcards(name: PathBuf) -> Vec<PathBuf> {
    let mut found = Vec::new();
    // A path that exists, such as `\\?\C:\notes.txt`, is no pattern.
    if let Some(pattern) = name.to_str()
        && pattern.contains(['*', '?'])
        && !name.exists()
    {
        let options = glob::MatchOptions { case_sensitive: false, ..Default::default() };
        // To Windows a bracket is an ordinary character.
        if let Ok(matches) = glob::glob_with(&pattern.replace('[', "[[]"), options) {
            for result in matches {
                // A directory that cannot be read is passed on, so that it gets its message.
                found.push(result.unwrap_or_else(|error| error.path().to_owned()));
            }
        }
    }
    if found.is_empty() { vec![name] } else { found }
}

/// `--backup .orig notes.txt` names two files, but was most likely meant as `--backup=.orig`.
pub(super) fn check_word_after_backup() -> io::Result<()> {
    let mut from_backup = words().skip_while(|&word| word != Word::Option("--backup".as_ref()));
    let Some(Word::Name(word)) = from_backup.nth(1) else { return Ok(()) };
    let text = word.to_string_lossy();
    let could_be_suffix = text.starts_with(['.', '~', '_']) && !text.contains(['/', '\\', '*']);
    if !could_be_suffix || given().count() == 1 {
        return Ok(());
    }
    let name = Path::new(word);
    let advice =
        format!("a suffix needs an `=`: --backup={0}; for a file, write ./{0}", shown(name));
    if USUAL_SUFFIXES.contains(&&*text) || !name.exists() {
        return Err(io::Error::other(format!("nothing was edited, because {advice}")));
    }
    // It may well be a file such as `.bashrc`, and the backup keeps its old text.
    warn(name, &format!("taken as a file, because {advice}"));
    Ok(())
}
