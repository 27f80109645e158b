//! Follows a name to a regular file, without opening it.
//!
//! Opening a FIFO waits for a writer, and opening a device may act, so we look first.

use std::fs::{self, Metadata};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// Above this, a file is worth a thread of its own.
const LARGE_BYTES: u64 = 1 << 20;

/// Remembers the last directory, since names that follow each other tend to share one.
#[derive(Default)]
pub(crate) struct Finder {
    /// As it was given, and with its links resolved.
    last_directory: Option<(PathBuf, PathBuf)>,
}

impl Finder {
    pub(crate) fn find(&mut self, name: &Path) -> io::Result<Found> {
        // Resolving the whole name is slow. But on other systems it also corrects the name's case.
        if cfg!(target_os = "linux")
            && let Ok(metadata) = fs::symlink_metadata(name)
            && metadata.is_file()
            && let (Some(directory), Some(file_name)) = (name.parent(), name.file_name())
        {
            return Ok(Found { path: self.resolve(directory)?.join(file_name), metadata });
        }
        let metadata = fs::metadata(name).map_err(|error| explain(name, error))?;
        check_regular(&metadata)?;
        Ok(Found { path: name.canonicalize()?, metadata })
    }

    fn resolve(&mut self, directory: &Path) -> io::Result<&Path> {
        let known = match self.last_directory.take() {
            Some((given, resolved)) if given == directory => (given, resolved),
            // The directory of a bare name is empty, which the system does not take for `.`.
            _ => (directory.to_owned(), Path::new(".").join(directory).canonicalize()?),
        };
        Ok(&self.last_directory.insert(known).1)
    }
}

fn explain(name: &Path, error: io::Error) -> io::Error {
    if error.kind() == ErrorKind::NotFound && name.is_symlink() {
        io::Error::other("this link leads to a file that does not exist")
    } else if cfg!(windows) && name.to_string_lossy().contains(['*', '?']) {
        io::Error::other("no file matches this pattern")
    } else {
        error
    }
}

/// A regular file.
pub(crate) struct Found {
    path: PathBuf,
    metadata: Metadata,
}

impl Found {
    /// Absolute, with links resolved, so that a link stays and its target is replaced.
    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn len(&self) -> u64 {
        self.metadata.len()
    }

    pub(super) fn is_large(&self) -> bool {
        self.len() > LARGE_BYTES
    }

    /// A number that all hard links to one file share, where the system tells.
    pub(super) fn inode(&self) -> Option<u64> {
        #[cfg(unix)]
        return Some(std::os::unix::fs::MetadataExt::ino(&self.metadata));
        #[cfg(not(unix))]
        None
    }
}

pub(super) fn check_regular(metadata: &Metadata) -> io::Result<()> {
    if metadata.is_file() {
        Ok(())
    } else if metadata.is_dir() {
        Err(io::Error::other("this is a directory, and despace edits only files"))
    } else {
        Err(io::Error::other("this is a device, pipe or socket, and not a regular file"))
    }
}
