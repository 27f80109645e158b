//! The user's file: what may be opened, and when it may be replaced.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::progress::Progress;
use crate::report::{cause, context};
use crate::{attributes, signals};

/// A regular file, open for reading. Reads show progress, and fail once a signal is waiting.
pub(crate) struct Original {
    file: File,
    /// Absolute, with links resolved, so that a link stays and its target is replaced.
    path: PathBuf,
    at_open: Metadata,
    progress: Progress,
}

impl Original {
    pub(crate) fn open(name: &Path, quiet: bool) -> io::Result<Self> {
        // Look before opening: opening a FIFO waits for a writer, and opening a device may act.
        check_regular(&fs::metadata(name).map_err(|error| match error.kind() {
            ErrorKind::NotFound if name.is_symlink() => io::Error::other("is a dangling link"),
            _ => error,
        })?)?;
        let path = name.canonicalize()?;
        let file = File::open(&path)?;
        let at_open = file.metadata()?;
        check_regular(&at_open)?;
        let progress = Progress::new(at_open.len(), quiet);
        Ok(Self { file, path, at_open, progress })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn metadata(&self) -> &Metadata {
        &self.at_open
    }

    /// A rename asks only the directory for leave, so the file has to be asked here.
    pub(crate) fn check_writable(&self) -> io::Result<()> {
        // Root may open anything, but a file that nobody may write is meant to stay as it is.
        if self.at_open.permissions().readonly() {
            return Err(io::Error::other("is read-only"));
        }
        let opened = File::options().write(true).open(&self.path);
        opened.map(drop).map_err(context("is read-only"))
    }

    /// An empty file that only its owner can read, and that is deleted when dropped.
    ///
    /// Its name is random and is created exclusively, so it is never that of an existing file.
    /// It is in the same directory because a rename cannot cross file systems.
    pub(crate) fn temporary_beside(&self) -> io::Result<NamedTempFile> {
        let made = tempfile::Builder::new().prefix(".despace-").tempfile_in(directory(&self.path));
        made.map_err(context("cannot write in its directory"))
    }

    /// Returns warnings about what could not be kept.
    pub(crate) fn copy_attributes_to(&self, file: &File) -> io::Result<Vec<String>> {
        attributes::copy(&self.file, file)
    }

    /// Renames `temporary` over the file, in one step. Returns a warning if that may not last.
    pub(crate) fn replace_with(self, temporary: NamedTempFile) -> io::Result<Option<String>> {
        // Windows cannot rename over an open file.
        drop(self.file);
        signals::check()?;
        let now = fs::symlink_metadata(&self.path);
        if !now.is_ok_and(|now| version(&now) == version(&self.at_open)) {
            return Err(io::Error::other("was changed by another program meanwhile"));
        }
        temporary.persist(&self.path).map_err(|failure| match failure.error.kind() {
            ErrorKind::ResourceBusy => io::Error::other("is a mount point, so cannot be replaced"),
            _ => context("cannot be replaced")(failure.error),
        })?;
        let unsynced = sync_directory_of(&self.path).err();
        Ok(unsynced.map(|error| format!("a power cut may undo the edit: {}", cause(&error))))
    }
}

impl Read for Original {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        signals::check()?;
        let len = self.file.read(buffer)?;
        self.progress.advance(len as u64);
        Ok(len)
    }
}

impl Seek for Original {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.progress.done = self.file.seek(to)?;
        Ok(self.progress.done)
    }
}

fn check_regular(metadata: &Metadata) -> io::Result<()> {
    if metadata.is_file() {
        Ok(())
    } else if metadata.is_dir() {
        Err(io::Error::other("is a directory"))
    } else {
        Err(io::Error::other("is not a regular file"))
    }
}

fn directory(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// A rename is on the disk only once its directory is. Windows has no call for that.
fn sync_directory_of(path: &Path) -> io::Result<()> {
    if cfg!(unix) {
        File::open(directory(path))?.sync_all()?;
    }
    Ok(())
}

/// Differs after any change to the file. Unlike the modification time, `ctime` cannot be set back.
#[cfg(unix)]
fn version(file: &Metadata) -> impl PartialEq + use<> {
    use std::os::unix::fs::MetadataExt;
    (file.dev(), file.ino(), file.len(), file.ctime(), file.ctime_nsec())
}

#[cfg(not(unix))]
fn version(file: &Metadata) -> impl PartialEq + use<> {
    (file.len(), file.modified().ok(), file.created().ok())
}
