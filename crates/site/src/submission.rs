//! Finds a class's submissions, and copies the project out of one. It only ever reads them.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use walkdir::{DirEntry, WalkDir};
use zip::ZipArchive;

use crate::{Result, output};

const RULES: &str = "rules.rs";
const MOST_SUBMISSIONS: usize = 500;
/// These limits are for what is copied, which leaves out `target/` and hidden files.
const MOST_FILES: usize = 5_000;
const MOST_MB: u64 = 100;
/// A zip in a zip in the student's folder.
const MOST_LAYERS: usize = 3;

/// The folders and files in a class's folder, by their names.
pub(crate) fn list(class: &Path) -> Result<Vec<PathBuf>> {
    let mut submissions = Vec::new();
    for entry in fs::read_dir(class).map_err(|error| format!("{}: {error}", class.display()))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if !is_ignored(&name) && name != "target" && !output::is_site(&entry.path()) {
            submissions.push(entry.path());
        }
        if submissions.len() > MOST_SUBMISSIONS {
            let class = class.display();
            return Err(format!("{class}: it has over {MOST_SUBMISSIONS} submissions").into());
        }
    }
    if class.join("Cargo.toml").exists() {
        return Err(format!("{}: it is one project; name it with --game", class.display()).into());
    }
    if submissions.is_empty() {
        return Err(format!("{}: it has no submissions", class.display()).into());
    }
    submissions.sort();
    Ok(submissions)
}

/// The name of the folder or zip, without what a computer has added to it.
pub(crate) fn author(submission: &Path) -> String {
    let is_file = has_ending(submission, "zip") || has_ending(submission, "rs");
    let name = if is_file { submission.file_stem() } else { submission.file_name() };
    let name = name.unwrap_or_default().to_string_lossy();
    // Moodle writes `Ann Lee_1234_assignsubmission_file`.
    let moodle = name.split_once("_assignsubmission_").and_then(|parts| parts.0.rsplit_once('_'));
    moodle.map_or(&*name, |parts| parts.0).trim().into()
}

/// Copies a submission into an empty folder, and gives the folder of the project in the copy.
/// If it has only the student's own files, they are put into a copy of `starter`.
pub(crate) fn unpack(submission: &Path, starter: Option<&Path>, into: &Path) -> Result<PathBuf> {
    let mut packed = submission.to_path_buf();
    for layer in 0..MOST_LAYERS {
        let copy = Unpacked::new(&packed, into.join(layer.to_string()))?;
        if let Some(project) = copy.folder_of("Cargo.toml")? {
            let manifest = fs::read_to_string(project.join("Cargo.toml")).unwrap_or_default();
            if !manifest.contains("\"given/") || project.join("given").is_dir() {
                return Ok(project);
            }
        }
        if let Some(own) = copy.folder_of(RULES)? {
            let starter =
                starter.ok_or("it is only a part of a starter; name a whole one with --starter")?;
            let project = unpack(starter, None, &into.join("starter"))?;
            Unpacked::new(&own, project.join("src"))?;
            return Ok(project);
        }
        let zips: Vec<_> = copy.files.iter().filter(|file| has_ending(file, "zip")).collect();
        match zips[..] {
            [] => break,
            [zip] => packed = copy.folder.join(zip),
            _ => return Err("it has several zips, and no project beside them".into()),
        }
    }
    Err(format!("it has no whole project, and no {RULES}").into())
}

struct Unpacked {
    folder: PathBuf,
    /// Their paths in the folder.
    files: Vec<PathBuf>,
    bytes: u64,
}

impl Unpacked {
    fn new(packed: &Path, folder: PathBuf) -> Result<Self> {
        let mut copy = Self { folder, files: Vec::new(), bytes: 0 };
        let found = fs::metadata(packed)?;
        if found.is_dir() {
            copy.add_folder(packed)?;
        } else if !found.is_file() {
            return Err("it is neither a file nor a folder".into());
        } else if has_ending(packed, "rs") {
            copy.add(Path::new(RULES), File::open(packed)?)?;
        } else {
            copy.add_zip(packed)?;
        }
        Ok(copy)
    }

    fn add_folder(&mut self, folder: &Path) -> Result<()> {
        let is_wanted = |entry: &DirEntry| {
            let name = entry.file_name().to_string_lossy();
            let is_built = name == "target" && entry.path().with_file_name("Cargo.toml").exists();
            !is_ignored(&name) && !is_built
        };
        // Links are not followed: one could lead to another student's work.
        for entry in WalkDir::new(folder).min_depth(1).into_iter().filter_entry(is_wanted) {
            let entry = entry?;
            if entry.file_type().is_file() {
                self.add(entry.path().strip_prefix(folder)?, File::open(entry.path())?)?;
            }
        }
        Ok(())
    }

    fn add_zip(&mut self, path: &Path) -> Result<()> {
        let mut zip = ZipArchive::new(BufReader::new(File::open(path)?))
            .map_err(|error| format!("it is not a folder or a whole zip ({error})"))?;
        let paths: Vec<Option<PathBuf>> = zip.file_names().map(file_in_zip).collect();
        let mut built = BTreeSet::new();
        for manifest in paths.iter().flatten().filter(|path| path.ends_with("Cargo.toml")) {
            built.insert(manifest.with_file_name("target"));
        }
        for (index, path) in paths.iter().enumerate() {
            let Some(path) = path else { continue };
            if !path.ancestors().any(|folder| built.contains(folder)) {
                self.add(path, zip.by_index(index)?)?;
            }
        }
        Ok(())
    }

    fn add(&mut self, name: &Path, content: impl Read) -> Result<()> {
        let path = self.folder.join(name);
        let created =
            fs::create_dir_all(path.with_file_name("")).and_then(|()| File::create(&path));
        let mut file = created.map_err(|error| format!("{}: {error}", name.display()))?;
        let most_bytes = MOST_MB * 1_000_000;
        self.bytes += io::copy(&mut content.take(most_bytes - self.bytes + 1), &mut file)?;
        self.files.push(name.into());
        if self.bytes > most_bytes || self.files.len() > MOST_FILES {
            return Err(format!("it has over {MOST_MB} MB or {MOST_FILES} files").into());
        }
        // With today's date, cargo would compile the same libraries again for every student.
        // `SharedFolder` sees to it that changed ones are compiled.
        if name.iter().any(|part| part == "given") {
            file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000))?;
        }
        Ok(())
    }

    /// The folder of the file of this name that is nearest to the top.
    fn folder_of(&self, name: &str) -> Result<Option<PathBuf>> {
        let depth = |path: &Path| path.iter().count();
        let mut found: Vec<_> = self.files.iter().filter(|path| path.ends_with(name)).collect();
        found.sort_by_key(|path| (depth(path), *path));
        match found[..] {
            [] => Ok(None),
            [a, b, ..] if depth(a) == depth(b) => {
                Err(format!("it has both {} and {}", a.display(), b.display()).into())
            }
            [top, ..] => Ok(Some(self.folder.join(top).with_file_name(""))),
        }
    }
}

/// A path that stays inside the folder that it is joined to. A folder or ignored file has none.
fn file_in_zip(name: &str) -> Option<PathBuf> {
    // Some tools on Windows write its own separator.
    let separators = ['/', '\\'];
    let mut path = PathBuf::new();
    for part in name.split(separators).filter(|part| !["", "."].contains(part)) {
        if is_ignored(part) {
            return None;
        }
        // On Windows, a colon would name a drive.
        path.push(part.replace(':', "_"));
    }
    (!name.ends_with(separators) && path.file_name().is_some()).then_some(path)
}

/// What a system adds to folders, and settings for cargo and rustup. `..` is hidden too.
fn is_ignored(name: &str) -> bool {
    name.starts_with('.')
        || name.starts_with("rust-toolchain")
        || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}

fn has_ending(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(wanted))
}

#[cfg(test)]
mod tests {
    use std::io::{Cursor, Write};

    use tempfile::TempDir;
    use zip::write::{SimpleFileOptions, ZipWriter};

    use super::*;

    fn zip(names: &[&str], content: &[u8]) -> Vec<u8> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for name in names {
            zip.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
            zip.write_all(content).unwrap();
        }
        zip.finish().unwrap().into_inner()
    }

    fn folder(names: &[&str], content: &[u8]) -> TempDir {
        let folder = TempDir::new().unwrap();
        for name in names {
            let path = folder.path().join(name);
            fs::create_dir_all(path.with_file_name("")).unwrap();
            fs::write(path, content).unwrap();
        }
        folder
    }

    /// The files of the project in a student's folder that has these, or else what is wrong.
    fn unpacked(names: &[&str], content: &[u8]) -> String {
        let (student, copy) = (folder(names, content), TempDir::new().unwrap());
        let project = match unpack(student.path(), None, copy.path()) {
            Ok(project) => project,
            Err(error) => return error.to_string(),
        };
        let mut files = Vec::new();
        for entry in WalkDir::new(&project).sort_by_file_name().into_iter().flatten() {
            if entry.file_type().is_file() {
                files.push(entry.path().strip_prefix(&project).unwrap().display().to_string());
            }
        }
        files.join(" ").replace('\\', "/")
    }

    #[test]
    fn the_project_is_found_at_any_depth_without_what_was_built() {
        let names = [
            "__MACOSX/Cargo.toml",
            "a/b c/.cargo/config.toml",
            "a/b c/Cargo.toml",
            "a/b c/given/Cargo.toml",
            "a/b c/src/target/mod.rs",
            "a/b c/target/debug/game",
        ];
        let wanted = "Cargo.toml given/Cargo.toml src/target/mod.rs";
        assert_eq!(unpacked(&names, b""), wanted);
        assert_eq!(unpacked(&["work.ZIP"], &zip(&names, b"")), wanted);
        assert_eq!(unpacked(&["a.zip"], &zip(&["b.zip"], &zip(&names, b""))), wanted);
    }

    #[test]
    fn a_students_own_files_are_put_into_the_starter() {
        let given = ["Cargo.toml", "given/a.rs", "src/rules.rs", "src/picture.rs", "src/a.png"];
        let starter = folder(&given, b"blank");
        let own = "\"given/a\"";
        let class = folder(&["Ann.rs", "Bo/Cargo.toml", "Bo/src/rules.rs"], own.as_bytes());
        fs::write(class.path().join("Cy.zip"), zip(&["x/rules.rs", "x/a.png"], own.as_bytes()))
            .unwrap();
        let submissions = list(class.path()).unwrap();
        assert_eq!(
            Vec::from_iter(submissions.iter().map(|path| author(path))),
            ["Ann", "Bo", "Cy"]
        );
        for (submission, art) in submissions.iter().zip(["blank", "blank", own]) {
            let copy = TempDir::new().unwrap();
            let project = unpack(submission, Some(starter.path()), copy.path()).unwrap();
            let texts = given.map(|name| fs::read_to_string(project.join(name)).unwrap());
            assert_eq!(texts, ["blank", "blank", own, "blank", art]);
        }
    }

    #[test]
    fn no_name_in_a_zip_leads_out_of_its_folder() {
        for name in ["../a", "a/../../b", "..\\a", "a/", "", "/"] {
            assert_eq!(file_in_zip(name), None, "{name}");
        }
        for (name, path) in [("/a/b", "a/b"), ("./a\\b", "a/b"), ("C:\\a", "C_/a")] {
            assert_eq!(file_in_zip(name), Some(path.into()));
        }
    }

    #[test]
    fn a_doubtful_or_huge_submission_is_refused_with_the_cause() {
        assert!(unpacked(&["src/rules.rs"], b"").ends_with("with --starter"));
        assert!(unpacked(&["essay.pdf"], b"").starts_with("it has no whole project"));
        assert!(unpacked(&["a/Cargo.toml", "b/Cargo.toml"], b"").starts_with("it has both a"));
        assert!(unpacked(&["a.zip", "b.zip"], b"").starts_with("it has several zips"));
        assert!(unpacked(&["a.zip"], b"PK").starts_with("it is not a folder or a whole zip"));

        let folder = TempDir::new().unwrap();
        let mut copy = Unpacked { folder: folder.path().into(), files: vec![], bytes: 99_999_000 };
        let error = copy.add(Path::new("endless"), io::repeat(0)).unwrap_err();
        assert_eq!(error.to_string(), "it has over 100 MB or 5000 files");
    }

    #[test]
    fn the_author_is_the_name_of_the_folder_or_zip() {
        for name in ["Lée, A. B.", "Lée, A. B..Zip", "Lée, A. B._71_assignsubmission_file"] {
            assert_eq!(author(&Path::new("class").join(name)), "Lée, A. B.");
        }
    }
}
