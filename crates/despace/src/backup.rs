//! `--backup`: a copy of the original, beside it.

use std::ffi::OsStr;
use std::fs;
use std::io::{self, BufReader, Seek};
use std::path::PathBuf;

use crate::original::Original;
use crate::report::{context, printable};
use crate::stream::PIECE_BYTES;

/// A finished copy. Unless it is kept, dropping it deletes it, so a refused edit leaves nothing.
pub(crate) struct Backup(Option<PathBuf>);

impl Backup {
    /// The copy gets its name only once it is whole and on the disk, and never takes another's.
    pub(crate) fn make(original: &mut Original, suffix: &OsStr) -> io::Result<Self> {
        let mut path = original.path().to_owned();
        path.as_mut_os_string().push(suffix);
        let name = printable(path.file_name().unwrap_or_default().as_encoded_bytes());
        if fs::symlink_metadata(&path).is_ok() {
            return Err(io::Error::other(format!("its backup {name} already exists")));
        }

        let copy = original.temporary_beside()?;
        let mut file = copy.as_file();
        original.rewind()?;
        io::copy(&mut BufReader::with_capacity(PIECE_BYTES, &mut *original), &mut file)?;
        file.set_modified(original.metadata().modified()?)?;
        // The edit that follows gives the same warnings.
        original.copy_attributes_to(file)?;
        file.sync_all()?;
        copy.persist_noclobber(&path)
            .map_err(|failure| context(&format!("cannot make its backup {name}"))(failure.error))?;
        Ok(Self(Some(path)))
    }

    pub(crate) fn keep(mut self) -> PathBuf {
        self.0.take().unwrap_or_default()
    }
}

impl Drop for Backup {
    fn drop(&mut self) {
        if let Some(path) = &self.0 {
            // The error that led here is the one to report.
            let _ = fs::remove_file(path);
        }
    }
}
