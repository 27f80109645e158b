//! Edits a file in place: streams it into a temporary file, which then takes its place.

use std::ffi::OsStr;
use std::io::{self, Seek};
use std::path::PathBuf;

use crate::backup::Backup;
use crate::core::Options;
use crate::original::Original;
use crate::{behind, signals, stream};

/// What an edit did.
#[derive(Default)]
pub(crate) struct Edit {
    pub(crate) removed: u64,
    pub(crate) backup: Option<PathBuf>,
    pub(crate) warnings: Vec<String>,
}

/// Squeezes the file. An error at any `?` leaves it as it was, and drops the temporary file.
pub(crate) fn edit(
    mut original: Original,
    options: Options,
    backup_suffix: Option<&OsStr>,
) -> io::Result<Edit> {
    if !stream::has_run(&mut original, options)? {
        return Ok(Edit::default());
    }
    original.check_writable()?;

    // Made first, so dropped last: Ctrl-C takes effect only once the temporary file is gone.
    let _deferred = signals::defer();
    let backup = match backup_suffix {
        Some(suffix) => Some(Backup::make(&mut original, suffix)?),
        None => None,
    };

    let temporary = original.temporary_beside()?;
    original.rewind()?;
    let removed = behind::write(temporary.as_file(), |output| {
        stream::filter(&mut original, output, options)
    })?;
    let mut warnings = original.copy_attributes_to(temporary.as_file())?;
    temporary.as_file().sync_all()?;
    warnings.extend(original.replace_with(temporary)?);

    Ok(Edit { removed, backup: backup.map(Backup::keep), warnings })
}
