//! Waits until what was written is on the disk, as far as the file system can tell.
//!
//! Linux has `syncfs`, one call for a whole batch. But it also waits for every other program's
//! data, cannot say which file failed, and does not reach a FUSE file system.

use std::fs::File;
use std::io;
use std::path::Path;

/// A file system that has no way to sync is no error: there is nothing more to ask of it.
pub(super) fn sync(file: &File) -> io::Result<()> {
    let mut result = file.sync_all();
    // On macOS `sync_all` asks for a full sync. SMB lacks that, but has the plain one.
    #[cfg(unix)]
    if result.as_ref().is_err_and(is_unsupported) {
        result = rustix::fs::fsync(file).map_err(io::Error::from);
    }
    if result.as_ref().is_err_and(is_unsupported) {
        result = Ok(());
    }
    result
}

/// Syncs a directory, or a file that we may only read. Windows can do neither.
pub(super) fn sync_path(path: &Path) -> io::Result<()> {
    if cfg!(unix) {
        sync(&File::open(path)?)?;
    }
    Ok(())
}

#[cfg(unix)]
fn is_unsupported(error: &io::Error) -> bool {
    use rustix::io::Errno;
    let codes = [Errno::INVAL, Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOSYS, Errno::NOTTY];
    Errno::from_io_error(error).is_some_and(|code| codes.contains(&code))
}

#[cfg(not(unix))]
pub(super) fn is_unsupported(error: &io::Error) -> bool {
    const ERROR_INVALID_FUNCTION: i32 = 1;
    const ERROR_NOT_SUPPORTED: i32 = 50;
    matches!(error.raw_os_error(), Some(ERROR_INVALID_FUNCTION | ERROR_NOT_SUPPORTED))
}
