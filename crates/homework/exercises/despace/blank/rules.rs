//! Squeezes the blanks in a file. README.md gives the steps.

use std::fs::File;
use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};

/// Copies `input` to `output`, with one blank for every run of blanks.
pub fn squeeze(_input: &mut dyn BufRead, _output: &mut dyn Write) -> io::Result<()> {
    Err(io::Error::other("squeeze is not written yet"))
}

/// Asks the user for the name of a file.
pub fn ask(_input: &mut dyn BufRead, _output: &mut dyn Write) -> io::Result<String> {
    Err(io::Error::other("ask is not written yet"))
}

/// Creates a new file in the same folder as the file `original`.
pub fn create_temporary(_original: &Path) -> io::Result<(PathBuf, File)> {
    Err(io::Error::other("create_temporary is not written yet"))
}

/// Squeezes a file, by way of a temporary one.
pub fn despace(_path: &Path) -> io::Result<()> {
    Err(io::Error::other("despace is not written yet"))
}
