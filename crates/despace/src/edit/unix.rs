//! The three steps of `windows.rs` again, which on Unix are one call each.

use std::fs::Metadata;
use std::io;
use std::path::Path;

use rustix::fs::{Access, access};
use tempfile::{Builder, NamedTempFile};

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
