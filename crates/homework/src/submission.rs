//! Finds the student's source files in a folder or a zip. It only ever reads.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

use coach::{MOST_FILES, MOST_PICTURE_BYTES, MOST_SOURCE_BYTES, is_ignored};
use walkdir::WalkDir;
use zip::ZipArchive;

use crate::Result;
use crate::files::Files;

pub(crate) const RULES: &str = "rules.rs";
/// Files of any kind. In a folder, those in ignored folders are not counted.
const MOST_ENTRIES: usize = 200_000;

/// The submissions that were named, and the patterns that match none. A name with `*` or `?` that no
/// file has is expanded, since on Windows the shell does not do that.
pub(crate) fn find(named: &[PathBuf]) -> Result<(Vec<PathBuf>, Vec<PathBuf>)> {
    let options = glob::MatchOptions {
        case_sensitive: !cfg!(windows),
        require_literal_leading_dot: true,
        ..Default::default()
    };
    let (mut paths, mut unmatched) = (Vec::new(), Vec::new());
    for path in named {
        let Some(pattern) =
            path.to_str().filter(|name| name.contains(['*', '?']) && !path.exists())
        else {
            paths.push(path.clone());
            continue;
        };
        let count = paths.len();
        paths.extend(
            glob::glob_with(&pattern.replace('[', "[[]"), options).into_iter().flatten().flatten(),
        );
        if paths.len() == count {
            unmatched.push(path.clone());
        }
    }
    if paths.iter().all(|path| path.symlink_metadata().is_err()) {
        return Err(format!("{}: there is no such submission", named[0].display()).into());
    }
    Ok((paths, unmatched))
}

/// What to call the submissions: by their own names if those differ, or else by their paths.
pub(crate) fn names(paths: &[PathBuf]) -> Vec<String> {
    let own = |path: &PathBuf| path.file_name().unwrap_or(path.as_os_str()).display().to_string();
    if paths.iter().map(own).collect::<BTreeSet<_>>().len() == paths.len() {
        paths.iter().map(own).collect()
    } else {
        paths.iter().map(|path| path.display().to_string()).collect()
    }
}

/// Reads the files that go into a starter's `src/`. The error says what is wrong with it.
pub(crate) fn read(path: &Path) -> Result<Files> {
    let found = fs::metadata(path)?;
    if found.is_dir() {
        read_folder(path)
    } else if !found.is_file() {
        Err("it is neither a file nor a folder".into())
    } else if has_ending(&path.to_string_lossy(), ".rs") {
        take(&[RULES.into()], |_, most| read_up_to(File::open(path)?, most))
    } else {
        read_zip(path)
    }
}

fn read_folder(folder: &Path) -> Result<Files> {
    let is_wanted = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !is_ignored(&entry.file_name().to_string_lossy())
    };
    let (mut names, mut paths) = (Vec::new(), Vec::new());
    // Links are not followed: one could lead to another student's work.
    for (count, entry) in WalkDir::new(folder).into_iter().filter_entry(is_wanted).enumerate() {
        let entry = entry?;
        if count > MOST_ENTRIES {
            return Err(format!("it has over {MOST_ENTRIES} files").into());
        }
        if entry.file_type().is_file() {
            names.push(entry.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/"));
            paths.push(entry.into_path());
        }
    }
    // Course sites often put each student's zip into a folder of its own.
    let zips: Vec<usize> = (0..names.len()).filter(|&at| has_ending(&names[at], ".zip")).collect();
    match zips[..] {
        [only] if !names.iter().any(|name| is_rules(name)) => read_zip(&paths[only]),
        _ => take(&names, |index, most| read_up_to(File::open(&paths[index])?, most)),
    }
}

fn read_zip(path: &Path) -> Result<Files> {
    let mut zip = ZipArchive::new(BufReader::new(File::open(path)?))
        .map_err(|error| format!("it is not a folder, a .rs file or a whole zip ({error})"))?;
    if zip.len() > MOST_ENTRIES {
        return Err(format!("it has over {MOST_ENTRIES} files").into());
    }
    // Some tools on Windows write its own separator.
    let names: Vec<String> = zip.file_names().map(|name| name.replace('\\', "/")).collect();
    take(&names, |index, most| read_up_to(zip.by_index(index)?, most))
}

fn read_up_to(file: impl Read, most: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Takes `rules.rs`, and the other Rust files and the pictures in and under its folder. `read` gives
/// at most so many bytes of the file that has a given place in `names`.
fn take(names: &[String], mut read: impl FnMut(usize, u64) -> Result<Vec<u8>>) -> Result<Files> {
    let rules = find_rules(names)?;
    let folder = &rules[..rules.len() - RULES.len()];
    let with_ending = |ending: &'static str| {
        names.iter().enumerate().filter_map(move |(index, name)| {
            let inner = if name == rules { RULES } else { name.strip_prefix(folder)? };
            // Nothing may be written outside `src/`, whatever a zip calls it.
            let leads_out = inner.starts_with('/') || inner.contains(':');
            let is_own = !leads_out && !inner.split('/').any(is_ignored);
            (is_own && has_ending(inner, ending)).then_some((index, inner))
        })
    };
    let mut sources = Files::default();
    let mut room = MOST_SOURCE_BYTES;
    for (index, name) in with_ending(".rs") {
        let bytes = read(index, room + 1)?;
        room = room
            .checked_sub(bytes.len() as u64)
            .ok_or(format!("its source is over {} MB", MOST_SOURCE_BYTES / 1_000_000))?;
        sources.add(name, bytes);
        if sources.0.len() > MOST_FILES {
            return Err(format!("it has over {MOST_FILES} source files").into());
        }
    }
    // A picture that cannot be taken costs nothing, unless the code uses it.
    let mut room = MOST_PICTURE_BYTES;
    for (index, name) in with_ending(".png").take(MOST_FILES) {
        let Ok(bytes) = read(index, room + 1) else { continue };
        let Some(rest) = room.checked_sub(bytes.len() as u64) else { break };
        room = rest;
        sources.add(name, bytes);
    }
    Ok(sources)
}

/// The `rules.rs` that is meant: one in `src/` if there is any, and then the nearest to the top.
fn find_rules(names: &[String]) -> Result<&String> {
    let rank = |name: &String| {
        let is_in_src = has_ending(&format!("/{name}"), "/src/rules.rs");
        (!is_in_src, name.matches('/').count())
    };
    let mut found: Vec<&String> = names.iter().filter(|name| is_rules(name)).collect();
    found.sort_by_key(|name| (rank(name), *name));
    match found[..] {
        [] => Err("it has no src/rules.rs".into()),
        [a, b, ..] if rank(a) == rank(b) => Err(format!("it has both {a} and {b}").into()),
        [best, ..] => Ok(best),
    }
}

fn is_rules(name: &str) -> bool {
    has_ending(&format!("/{name}"), "/rules.rs") && !name.split('/').any(is_ignored)
}

pub(crate) fn has_ending(name: &str, ending: &str) -> bool {
    name.to_ascii_lowercase().ends_with(ending)
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use zip::ZipWriter;
    use zip::write::SimpleFileOptions;

    use super::*;

    /// What is read from a zip of these files, each of which holds `content` and its own name.
    fn from_zip(names: &[&str], content: &str) -> std::result::Result<Vec<String>, String> {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut zip = ZipWriter::new(file.as_file());
        for name in names {
            zip.start_file(*name, SimpleFileOptions::default()).unwrap();
            write!(zip, "{content}{name}").unwrap();
        }
        zip.finish().unwrap();
        let sources = read(file.path()).map_err(|error| error.to_string())?;
        let show = |(name, bytes)| format!("{name} = {}", String::from_utf8(bytes).unwrap());
        Ok(sources.0.into_iter().map(show).collect())
    }

    #[test]
    fn only_the_students_own_source_is_taken() {
        let names = [
            "__MACOSX/hw/src/rules.rs",
            "hw/Cargo.toml",
            "hw/build.rs",
            "hw/given/checks/steps.rs",
            "hw/old/src/rules.rs",
            "hw/rules.rs",
            "hw/src/._rules.rs",
            "hw/src/../../escape.rs",
            "hw/src//escape.rs",
            "hw/src/car.PNG",
            "hw/src/car/mod.rs",
            "hw/src/rules.rs",
            "target/src/rules.rs",
        ];
        let taken = [
            "car.PNG = hw/src/car.PNG",
            "car/mod.rs = hw/src/car/mod.rs",
            "rules.rs = hw/src/rules.rs",
        ];
        assert_eq!(from_zip(&names, "").unwrap(), taken);
    }

    #[test]
    fn the_rules_are_found_however_they_are_packed() {
        for name in ["rules.rs", "./src/rules.rs", "Hausübung 1\\SRC\\Rules.RS", "/a/src/rules.rs"]
        {
            assert_eq!(from_zip(&[name], "").unwrap(), [format!("rules.rs = {name}")]);
        }
    }

    #[test]
    fn a_doubtful_or_huge_submission_is_refused_with_the_cause() {
        let cause = |names: &[&str], content: &str| from_zip(names, content).unwrap_err();
        assert_eq!(cause(&["src/main.rs"], ""), "it has no src/rules.rs");
        assert_eq!(
            cause(&["b/rules.rs", "a/rules.rs"], ""),
            "it has both a/rules.rs and b/rules.rs"
        );
        assert_eq!(cause(&["rules.rs"], &" ".repeat(2_000_000)), "its source is over 2 MB");
        let many: Vec<String> = (0..200).map(|number| format!("{number}.rs")).collect();
        let many: Vec<&str> = many.iter().map(String::as_str).chain([RULES]).collect();
        assert_eq!(cause(&many, ""), "it has over 200 source files");
    }

    #[test]
    fn submissions_of_one_name_are_told_apart() {
        assert_eq!(names(&["class/a/".into(), "class/b.zip".into()]), ["a", "b.zip"]);
        assert_eq!(names(&["a/hw.zip".into(), "b/hw.zip".into()]), ["a/hw.zip", "b/hw.zip"]);
    }
}
