//! Expands `*` and `?`, which Windows leaves to the program.
//!
//! The `wild` crate would do this in one call, but it reads `[1]` as a pattern too. It would then
//! edit `report1.txt` when the user asked for `report[1].txt`.

use std::os::windows::fs::MetadataExt;
use std::path::{Path, PathBuf};

use windows_sys::Win32::Storage::FileSystem::FILE_ATTRIBUTE_HIDDEN;

/// The files that `name` matches. If there are none, the name stays, so that it gets its message.
pub(super) fn expand(name: PathBuf) -> Vec<PathBuf> {
    let mut found = Vec::new();
    // A path that exists, such as `\\?\C:\notes.txt`, is no pattern.
    if let Some(pattern) = name.to_str()
        && pattern.contains(['*', '?'])
        && !name.exists()
    {
        let options = glob::MatchOptions { case_sensitive: false, ..Default::default() };
        for result in glob::glob_with(&pattern.replace('[', "[[]"), options).into_iter().flatten() {
            // A directory that cannot be read is passed on, so that it gets its message.
            let path = result.unwrap_or_else(|error| error.path().to_owned());
            if !path.ancestors().any(|part| is_hidden_from(&name, part)) {
                found.push(path);
            }
        }
    }
    if found.is_empty() { vec![name] } else { found }
}

/// A wildcard skips a hidden file or directory, unless the user typed its name or its first dot.
fn is_hidden_from(pattern: &Path, path: &Path) -> bool {
    let Some(name) = path.file_name() else { return false };
    if name.as_encoded_bytes().starts_with(b".") {
        let mut typed = pattern.ancestors().filter_map(Path::file_name);
        return !typed.any(|part| part.as_encoded_bytes().starts_with(b"."));
    }
    let attributes = path.symlink_metadata().map_or(0, |found| found.file_attributes());
    attributes & FILE_ATTRIBUTE_HIDDEN != 0 && !pattern.iter().any(|part| part == name)
}
