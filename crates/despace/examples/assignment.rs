//! The whole assignment: ask for a file, and turn every run of blanks in it into one blank.
//!
//! Run it with `cargo run -p despace --example assignment`, on a copy of a text file. It has none
//! of the checks of the real program in `src/`.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;

use tempfile::NamedTempFile;

fn main() -> io::Result<()> {
    eprint!("File to despace: ");
    let mut name = String::new();
    io::stdin().read_line(&mut name)?;
    despace(Path::new(name.trim()))
}

/// Streams the file into a temporary one, which then takes its place.
pub(crate) fn despace(name: &Path) -> io::Result<()> {
    let path = fs::canonicalize(name)?;
    let mut input = BufReader::new(File::open(&path)?);

    // A rename works only within one disk, so the temporary file goes beside the original. It gets
    // a name that no file has, and deletes itself if a `?` returns early.
    let folder = path.parent().unwrap_or(&path);
    let mut temporary = NamedTempFile::new_in(folder)?;

    // Only one line is in memory at a time, so the file may be larger than the memory.
    let mut line = Vec::new();
    while input.read_until(b'\n', &mut line)? > 0 {
        temporary.write_all(&squeeze(&line))?;
        line.clear();
    }
    // Windows cannot rename over an open file.
    drop(input);

    fs::set_permissions(&temporary, fs::metadata(&path)?.permissions())?;
    // The new text must be on the disk before it replaces the only copy of the old.
    temporary.as_file().sync_all()?;
    temporary.persist(&path)?;
    Ok(())
}

/// The line without the blanks that follow a blank.
fn squeeze(line: &[u8]) -> Vec<u8> {
    let mut kept = Vec::new();
    for &byte in line {
        if byte != b' ' || kept.last() != Some(&b' ') {
            kept.push(byte);
        }
    }
    kept
}
