//! Squeezes the blanks in a file. README.md gives the steps.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

/// Copies `input` to `output`, with one blank for every run of blanks.
pub fn squeeze(input: &mut dyn BufRead, output: &mut dyn Write) -> io::Result<()> {
    let mut follows_blank = false;
    for byte in input.bytes() {
        let byte = byte?;
        if byte != b' ' || !follows_blank {
            output.write_all(&[byte])?;
        }
        follows_blank = byte == b' ';
    }
    Ok(())
}

/// Asks the user for the name of a file.
pub fn ask(input: &mut dyn BufRead, output: &mut dyn Write) -> io::Result<String> {
    write!(output, "File to despace: ")?;
    output.flush()?;
    let mut line = String::new();
    input.read_line(&mut line)?;
    Ok(String::from(line.trim_end_matches(['\r', '\n'])))
}

/// Creates a new file in the same folder as the file `original`.
pub fn create_temporary(original: &Path) -> io::Result<(PathBuf, File)> {
    let mut number = 1;
    loop {
        let path = original.with_file_name(format!("despace-{number}.tmp"));
        if !path.exists() {
            // If another program has only just taken the name, this fails and harms nothing.
            let file = File::create_new(&path)?;
            return Ok((path, file));
        }
        number += 1;
    }
}

/// Squeezes a file, by way of a temporary one.
pub fn despace(path: &Path) -> io::Result<()> {
    let original = File::open(path)?;
    let (temporary_path, temporary) = create_temporary(path)?;
    if let Err(error) = fill(original, temporary) {
        fs::remove_file(&temporary_path)?;
        return Err(error);
    }
    fs::rename(&temporary_path, path)
}

/// Both files are closed when this returns, as Windows needs for the rename.
fn fill(original: File, temporary: File) -> io::Result<()> {
    temporary.set_permissions(original.metadata()?.permissions())?;
    let mut output = BufWriter::new(&temporary);
    squeeze(&mut BufReader::new(original), &mut output)?;
    output.flush()
}
