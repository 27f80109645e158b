//! The steps that differ between systems, for Unix. `windows.rs` has the same functions.

use std::fs::Metadata;
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use rustix::fs::{Access, access};
use rustix::io::Errno;
use tempfile::{Builder, NamedTempFile};

pub(super) use super::attributes::copy_attributes;
use super::directory;
use crate::report::context;

/// Here a program that has a file open is in nobody's way.
pub(super) fn patiently<T>(mut step: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    step()
}

pub(super) fn check_access(path: &Path) -> io::Result<()> {
    Ok(access(path, Access::WRITE_OK)?)
}

/// An empty file beside `path` that only we can read. `attributes.rs` gives it its rights later.
pub(super) fn create(names: &Builder, path: &Path, _: &Metadata) -> io::Result<NamedTempFile> {
    names
        .tempfile_in(directory(path))
        .map_err(context("despace cannot make a file in this directory"))
}

/// Differs after any change to the file. Unlike the modification time, `ctime` cannot be set back.
pub(super) fn version(file: &Metadata) -> impl PartialEq + use<> {
    (file.dev(), file.ino(), file.len(), file.ctime(), file.ctime_nsec())
}

pub(super) fn is_unsupported(error: &io::Error) -> bool {
    let codes = [Errno::INVAL, Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOSYS, Errno::NOTTY];
    Errno::from_io_error(error).is_some_and(|code| codes.contains(&code))
}
