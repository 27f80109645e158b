//! Builds the student's code, and then the program that checks it.

use std::io::{self, Write};
use std::path::PathBuf;

use crate::starter::Starter;
use crate::{cargo, kept, succeeds};

/// The checks' program, or `None` once it has been said why there is none.
pub(crate) fn build(starter: &Starter) -> io::Result<Option<PathBuf>> {
    let mut own = cargo();
    own.args(["build", "--package=checks"]);
    for part in &starter.parts {
        own.arg(format!("--package={}", part.name));
    }
    if !succeeds(&mut own)? {
        return Ok(None);
    }

    // The student's code is right by itself. So an error now is in a file that must not be changed.
    let built = cargo().args(["run", "--quiet", "--package=bridge", "--", "--verify"]).output()?;
    if built.status.success() {
        return Ok(Some(String::from_utf8_lossy(&built.stdout).trim_end().into()));
    }
    let missing = kept::missing(starter, Some(&String::from_utf8_lossy(&built.stderr)));
    if missing.is_empty() {
        io::stderr().write_all(&built.stderr)?;
        eprintln!("\nDo not change the files in given/, even if the compiler says so.");
        eprintln!("Keep the names and types of everything that was `pub` in the starter.\n");
    } else {
        eprintln!("\nerror: the code in given/ needs this, with the same name and types:\n");
        for (file, line) in missing {
            eprintln!("    {line}    (in {file})");
        }
        eprintln!("\nPut it back. You may add other fields and functions beside it.\n");
    }
    Ok(None)
}
