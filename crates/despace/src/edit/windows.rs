//! What Windows needs: a new file with the rights of the old one, and patience with virus scanners.
//!
//! `ReplaceFileW` would keep the rights too. But it renames twice, so for a moment the file is
//! missing, and it does nothing for the backup or for the temporary file while that is written.

#![allow(unsafe_code)]

use std::fs::{File, Metadata};
use std::os::windows::ffi::OsStrExt;
use std::os::windows::fs::{MetadataExt, OpenOptionsExt};
use std::path::Path;
use std::time::Duration;
use std::{io, thread};

use tempfile::{Builder, NamedTempFile};
use windows_sys::Win32::Foundation::{
    ERROR_ACCESS_DENIED, ERROR_INVALID_FUNCTION, ERROR_LOCK_VIOLATION, ERROR_NOT_SUPPORTED,
    ERROR_SHARING_VIOLATION, GENERIC_WRITE,
};
use windows_sys::Win32::Security::{DACL_SECURITY_INFORMATION, GetFileSecurityW, SetFileSecurityW};
use windows_sys::Win32::Storage::FileSystem::{
    DELETE, FILE_ATTRIBUTE_ENCRYPTED, FILE_ATTRIBUTE_HIDDEN, FILE_ATTRIBUTE_SYSTEM,
    FILE_SHARE_DELETE,
};

use super::directory;
use crate::report::context;

const TRIES: u32 = 20;
const PAUSE: Duration = Duration::from_millis(100);
/// An access list has at most 64 KiB. Windows wants it in whole 32-bit words.
const RIGHTS_WORDS: usize = 17 * 1024;

/// Repeats `step` for a while, if another program, such as a virus scanner, has the file open.
pub(super) fn patiently<T>(mut step: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for _ in 0..TRIES {
        let result = step();
        match result.as_ref().err().and_then(io::Error::raw_os_error).map(i32::cast_unsigned) {
            // A rename over an open file gives the first of these.
            Some(ERROR_ACCESS_DENIED | ERROR_SHARING_VIOLATION | ERROR_LOCK_VIOLATION) => {}
            _ => return result,
        }
        thread::sleep(PAUSE);
    }
    step()
}

/// The temporary file gets the same rights, and we must be able to delete that one too.
pub(super) fn check_access(path: &Path) -> io::Result<()> {
    patiently(|| File::options().access_mode(GENERIC_WRITE | DELETE).open(path)).map(drop)
}

/// An empty file beside `path` that is just as private, encrypted and hidden.
pub(super) fn create(names: &Builder, path: &Path, old: &Metadata) -> io::Result<NamedTempFile> {
    let kept = FILE_ATTRIBUTE_ENCRYPTED | FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM;
    let wanted = old.file_attributes() & kept;
    let mut options = File::options();
    // While we hold the file, others can rename or delete it, but nobody can open it to read.
    options
        .read(true)
        .write(true)
        .create_new(true)
        .share_mode(FILE_SHARE_DELETE)
        .attributes(wanted);
    let new = names.make_in(directory(path), |name| options.open(name));
    let new = new.map_err(context("despace cannot make a file in this directory"))?;
    if wanted & !new.as_file().metadata()?.file_attributes() & FILE_ATTRIBUTE_ENCRYPTED != 0 {
        return Err(io::Error::other(
            "the file is encrypted, and despace cannot encrypt the new text",
        ));
    }
    match copy_rights(path, new.path()) {
        // Some file systems have no rights to keep.
        Err(error) if !is_unsupported(&error) => {
            Err(context("despace cannot keep the file's permissions")(error))
        }
        _ => Ok(new),
    }
}

/// The new file has had its rights from the start.
pub(super) fn copy_attributes(_: &File, _: &Metadata, _: &File) -> io::Result<Vec<String>> {
    Ok(Vec::new())
}

pub(super) fn version(file: &Metadata) -> impl PartialEq + use<> {
    (file.len(), file.modified().ok(), file.created().ok())
}

pub(super) fn is_unsupported(error: &io::Error) -> bool {
    let code = error.raw_os_error().map(i32::cast_unsigned);
    matches!(code, Some(ERROR_INVALID_FUNCTION | ERROR_NOT_SUPPORTED))
}

fn copy_rights(from: &Path, to: &Path) -> io::Result<()> {
    let mut wanted = rights(from)?;
    // Most files have just their directory's rights, and a network drive may let nobody set any.
    if wanted == rights(to)? {
        return Ok(());
    }
    let (name, list) = (wide(to), wanted.as_mut_ptr().cast());
    // SAFETY: `name` ends in a NUL, and `list` is a whole descriptor that Windows itself wrote.
    let done = unsafe { SetFileSecurityW(name.as_ptr(), DACL_SECURITY_INFORMATION, list) };
    if done == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// The list of who may do what with the file.
fn rights(path: &Path) -> io::Result<Vec<u32>> {
    let (name, mut words, mut used) = (wide(path), vec![0_u32; RIGHTS_WORDS], 0);
    let (list, room) = (words.as_mut_ptr().cast(), size_of_val(&words[..]) as u32);
    // SAFETY: `name` ends in a NUL, and `list` has `room` bytes.
    let done = unsafe {
        GetFileSecurityW(name.as_ptr(), DACL_SECURITY_INFORMATION, list, room, &mut used)
    };
    if done == 0 { Err(io::Error::last_os_error()) } else { Ok(words) }
}

fn wide(path: &Path) -> Vec<u16> {
    path.as_os_str().encode_wide().chain([0]).collect()
}
