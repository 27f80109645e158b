//! Writes files without harming the ones that are there.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// Writes a file beside `path` and renames it into place, so that a failure leaves the old one.
pub(crate) fn replace(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let write = |file: &File| {
        let mut out = BufWriter::new(file);
        fill(&mut out)?;
        out.flush()
    };
    if is_stream(path) {
        return write(&File::create(path)?);
    }
    let new = stand_in_for(path)?;
    write(new.as_file())?;
    new.as_file().sync_all()?;
    new.persist(resolve(path)?)?;
    Ok(())
}

/// Fails if [`replace`] would, for want of a folder or of permission. Changes nothing.
pub(crate) fn check_writable(path: &Path) -> io::Result<()> {
    // Opening a pipe just to try it would end its reader's input.
    if is_stream(path) { Ok(()) } else { stand_in_for(path).map(drop) }
}

/// The one name that a file has or will have, whatever links lead to it.
pub(crate) fn resolve(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize().or_else(|error| {
        let path = std::path::absolute(path)?;
        let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
            return Err(error);
        };
        Ok(folder.canonicalize()?.join(name))
    })
}

/// Creates the first of the files `name(1)`, `name(2)`, ... that does not exist.
pub(crate) fn create_numbered(name: impl Fn(u32) -> PathBuf) -> io::Result<(File, PathBuf)> {
    let mut number = 1;
    loop {
        match File::create_new(name(number)) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            created => return Ok((created?, name(number))),
        }
    }
}

/// A pipe or a device, which must be written to and not replaced.
fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// An empty file beside `path`, with the permissions that the result should have.
fn stand_in_for(path: &Path) -> io::Result<NamedTempFile> {
    let path = resolve(path)?;
    let folder = path.parent().unwrap_or(&path);
    let new = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    match File::options().append(true).open(&path) {
        Ok(old) => new.as_file().set_permissions(old.metadata()?.permissions())?,
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(error) => return Err(error),
    }
    Ok(new)
}
