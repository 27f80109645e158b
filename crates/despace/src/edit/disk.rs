//! Waits until what was written is on the disk, as far as the file system can tell.
//!
//! Linux has `syncfs`, one call for a whole batch. But it also waits for every other program's
//! data, cannot say which file failed, and does not reach a FUSE file system.

use std::fs::File;
use std::io;
use std::path::Path;

use super::system::is_unsupported;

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
