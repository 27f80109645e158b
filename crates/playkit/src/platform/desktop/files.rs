//! Writes files without harming the ones that are there.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf, is_separator};

use tempfile::NamedTempFile;

/// As on Linux. More are taken for a loop.
const MOST_LINKS: usize = 40;

/// Writes a file beside `path` and renames it into place, so that a failure leaves the old one.
/// A [stream](is_stream) is just written to.
pub(super) fn replace(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let write = |out: &mut dyn Write| {
        let mut out = BufWriter::new(out);
        fill(&mut out)?;
        out.flush()
    };
    let path = resolve(path)?;
    match descriptor(&path) {
        // Opening these anew would lose their place in a file that they are sent to.
        Some("1") => return write(&mut io::stdout()),
        Some("2") => return write(&mut io::stderr()),
        _ if is_stream(&path) => return write(&mut File::options().append(true).open(&path)?),
        _ => {}
    }
    let mut new = temporary_file_for(&path)?;
    write(&mut new)?;
    sync(new.as_file())?;
    let Err(failure) = new.persist(&path) else { return Ok(()) };
    // A mount point, or another user's file in a sticky folder, may be written but not replaced.
    if !matches!(failure.error.kind(), ErrorKind::PermissionDenied | ErrorKind::ResourceBusy) {
        return Err(failure.error);
    }
    let mut old = File::options().write(true).truncate(true).open(&path)?;
    io::copy(&mut failure.file.reopen()?, &mut old)?;
    sync(&old)
}

/// Fails if [`replace`] would, for want of a folder or of permission. Changes nothing.
pub(super) fn check_writable(path: &Path) -> io::Result<()> {
    if is_stream(path) {
        // Opening a pipe just to try it would end its reader's input.
        return fs::metadata(path).map(drop);
    }
    temporary_file_for(&resolve(path)?).map(drop)
}

/// Whether a name is a pipe, a device or a descriptor such as `/dev/stdout`. These are written
/// once, from start to end, and never replaced.
pub(super) fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
        || resolve(path).is_ok_and(|path| descriptor(&path).is_some())
}

/// The one name that a file has or will have, whatever links lead to it.
pub(super) fn resolve(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let text = path.to_string_lossy();
        if matches!(text.rsplit(is_separator).next(), Some("" | "." | "..")) {
            return Err(io::Error::other("names a folder, not a file"));
        }
        path = std::path::absolute(&path)?;
        let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { return Ok(path) };
        let folder = folder.canonicalize()?;
        path = folder.join(name);
        match fs::read_link(&path) {
            Ok(target) if descriptor(&path).is_none() => path = folder.join(target),
            _ => return Ok(path),
        }
    }
    Err(io::Error::other("too many links, or a loop of them"))
}

/// Waits until a file is on the disk, as far as its file system can tell.
pub(super) fn sync(file: &File) -> io::Result<()> {
    let synced = file.sync_all();
    // Some cannot, such as network drives on macOS. That is no reason to refuse a save.
    #[cfg(unix)]
    if let Some(code) = synced.as_ref().err().and_then(io::Error::raw_os_error)
        && [libc::ENOTSUP, libc::EOPNOTSUPP, libc::ENOSYS, libc::EINVAL, libc::ENOTTY]
            .contains(&code)
    {
        return Ok(());
    }
    synced
}

/// Creates the first of the files `name(1)`, `name(2)`, ... that does not exist.
pub(super) fn create_numbered(name: impl Fn(u32) -> PathBuf) -> io::Result<(File, PathBuf)> {
    let mut number = 1;
    loop {
        match File::create_new(name(number)) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            created => return Ok((created?, name(number))),
        }
    }
}

/// The number of the open file that a resolved name stands for.
fn descriptor(path: &Path) -> Option<&str> {
    let folder = path.parent()?;
    if folder == Path::new("/dev/fd") || (folder.starts_with("/proc") && folder.ends_with("fd")) {
        path.file_name()?.to_str()
    } else {
        None
    }
}

/// An empty file beside a resolved `path`, with the permissions that the result should have.
fn temporary_file_for(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    let new = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    match File::options().append(true).open(path) {
        Ok(old) => new.as_file().set_permissions(old.metadata()?.permissions())?,
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(error) => return Err(error),
    }
    Ok(new)
}
