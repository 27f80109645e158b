//! `--backup`: a copy of the original, beside it.

use std::ffi::OsStr;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::{Original, disk};
use crate::report::{context, printable};

/// A copy that still has a temporary name.
pub(super) struct Backup {
    copy: NamedTempFile,
    path: PathBuf,
}

impl Backup {
    pub(super) fn write(original: &mut Original, suffix: &OsStr) -> io::Result<Self> {
        let mut path = original.path().to_owned();
        path.as_mut_os_string().push(suffix);
        if fs::symlink_metadata(&path).is_ok() {
            return Err(io::Error::other(format!("its backup {} already exists", name(&path))));
        }

        let copy = original.temporary_beside()?;
        let mut file = copy.as_file();
        let mut pieces = original.pieces()?;
        while let Some(piece) = pieces.next()? {
            file.write_all(piece)?;
        }
        drop(pieces);
        file.set_modified(original.metadata().modified()?)?;
        // The edit that follows gives the same warnings.
        original.copy_attributes_to(file)?;
        Ok(Self { copy, path })
    }

    /// The copy gets its name only once it is whole and on the disk, and never takes another's.
    pub(super) fn finish(self) -> io::Result<NamedBackup> {
        disk::sync(self.copy.as_file())?;
        if let Err(failure) = self.copy.persist_noclobber(&self.path) {
            let what = format!("cannot make its backup {}", name(&self.path));
            return Err(context(&what)(failure.error));
        }
        Ok(NamedBackup(Some(self.path)))
    }
}

/// A finished copy. Unless it is kept, dropping it deletes it, so a refused edit leaves nothing.
pub(super) struct NamedBackup(Option<PathBuf>);

impl NamedBackup {
    pub(super) fn keep(mut self) -> PathBuf {
        self.0.take().unwrap_or_default()
    }
}

impl Drop for NamedBackup {
    fn drop(&mut self) {
        if let Some(path) = &self.0 {
            // The error that led here is the one to report.
            let _ = fs::remove_file(path);
        }
    }
}

fn name(path: &Path) -> String {
    printable(path.file_name().unwrap_or_default().as_encoded_bytes())
}
