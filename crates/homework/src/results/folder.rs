//! The folder that `--out` names. It never loses a file that we did not write, or that was changed since.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::{self, Component, Path, PathBuf};

use tempfile::TempDir;
use walkdir::WalkDir;

use crate::{Result, about};

/// The checksum of each file that the last grading wrote, by its name.
const LIST: &str = ".written-by-homework.json";

pub(super) struct OutFolder {
    pub(super) path: PathBuf,
    /// New files wait here until all are ready, so the earlier results stay whole till then.
    stage: TempDir,
}

impl OutFolder {
    pub(super) fn new(path: &Path, submissions: &[PathBuf]) -> Result<Self> {
        let whole = path::absolute(path)?;
        let existing = whole.ancestors().find(|folder| folder.exists()).unwrap_or(&whole);
        let real = existing.canonicalize()?.join(whole.strip_prefix(existing)?);
        let own_folders = ["feedback", "sources"].map(|name| real.join(name));
        for submission in submissions.iter().filter_map(|path| path.canonicalize().ok()) {
            if real.starts_with(&submission)
                || own_folders.iter().any(|own| submission.starts_with(own))
            {
                return Err("writing there could change a submission".into());
            }
        }
        if let Some(other) =
            own_folders.iter().find(|own| own.symlink_metadata().is_ok_and(|found| !found.is_dir()))
        {
            return Err(format!("{} is in the way of a folder", other.display()).into());
        }
        fs::create_dir_all(path)?;
        Ok(Self {
            path: path.into(),
            stage: tempfile::Builder::new().prefix(".new-").tempdir_in(path)?,
        })
    }

    /// Where a file waits. One whose name starts with a dot is only for us, and is never moved in.
    pub(super) fn staged(&self, name: &str) -> PathBuf {
        self.stage.path().join(name)
    }

    pub(super) fn create(&self, name: &str) -> io::Result<File> {
        let path = self.staged(name);
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        File::create_new(path)
    }

    pub(super) fn add(&self, name: &str, content: impl AsRef<[u8]>) -> Result<()> {
        let written = self
            .create(name)
            .and_then(|mut file| io::Write::write_all(&mut file, content.as_ref()));
        Ok(written.map_err(about(&self.path.join(name)))?)
    }

    /// Puts the new files in the place of the old. Returns a note on each file that was in the way.
    pub(super) fn commit(self) -> Result<Vec<String>> {
        let list = fs::read(self.path.join(LIST)).unwrap_or_default();
        let earlier: BTreeMap<String, String> = serde_json::from_slice(&list).unwrap_or_default();
        for (name, written) in earlier {
            let is_inside =
                Path::new(&name).components().all(|part| matches!(part, Component::Normal(_)));
            let path = self.path.join(&name);
            if is_inside && checksum(&path).is_ok_and(|now| now == written) {
                fs::remove_file(&path).map_err(about(&path))?;
                // This fails for a folder that still has something in it.
                for folder in path.ancestors().skip(1).take(name.matches('/').count()) {
                    let _ = fs::remove_dir(folder);
                }
            }
        }

        let mut written = BTreeMap::new();
        let walk = WalkDir::new(self.stage.path()).min_depth(1).into_iter();
        for found in
            walk.filter_entry(|found| !found.file_name().to_string_lossy().starts_with('.'))
        {
            let path = found?.into_path();
            if path.is_file() {
                let name = path.strip_prefix(self.stage.path())?.to_string_lossy();
                written.insert(name.replace(path::MAIN_SEPARATOR, "/"), checksum(&path)?);
            }
        }
        self.add(LIST, serde_json::to_vec(&written)?)?;
        fs::rename(self.staged(LIST), self.path.join(LIST))?;
        let mut notes = Vec::new();
        for name in written.keys() {
            let path = self.path.join(name);
            if path.symlink_metadata().is_ok() {
                let aside = free_name_beside(&path);
                fs::rename(&path, &aside).map_err(about(&path))?;
                notes.push(format!("Your own {name} is kept as {}.", aside.display()));
            }
            fs::create_dir_all(path.parent().unwrap_or(&path))?;
            fs::rename(self.staged(name), &path).map_err(about(&path))?;
        }
        Ok(notes)
    }
}

fn checksum(path: &Path) -> io::Result<String> {
    if !path.symlink_metadata()?.is_file() {
        return Err(io::ErrorKind::InvalidInput.into());
    }
    let mut file = flate2::CrcReader::new(File::open(path)?);
    let size = io::copy(&mut file, &mut io::sink())?;
    Ok(format!("{size} {:08x}", file.crc().sum()))
}

fn free_name_beside(path: &Path) -> PathBuf {
    let ending = path.extension().unwrap_or_default().display();
    let mut names = (1..).map(|number| path.with_extension(format!("yours-{number}.{ending}")));
    names.find(|name| name.symlink_metadata().is_err()).expect("the numbers never end")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_we_wrote_and_nobody_changed_is_removed() {
        let out = TempDir::new().unwrap();
        let write = |names: &[&str]| {
            let folder = OutFolder::new(out.path(), &[]).unwrap();
            names.iter().for_each(|name| folder.add(name, "ours").unwrap());
            folder.commit().unwrap().len()
        };
        fs::write(out.path().join("review.html"), "mine").unwrap();
        assert_eq!(
            write(&["review.html", "marks.csv", "sources/a/rules.rs", "sources/b/rules.rs", ".x"]),
            1
        );
        fs::write(out.path().join("marks.csv"), "mine").unwrap();
        fs::write(out.path().join("sources/a/notes.txt"), "mine").unwrap();
        assert_eq!(write(&["review.html", "marks.csv"]), 1);

        let mut found = Vec::new();
        for entry in
            WalkDir::new(out.path()).min_depth(1).sort_by_file_name().into_iter().flatten().skip(1)
        {
            let text = fs::read_to_string(entry.path()).unwrap_or_default();
            found.push(format!("{} {text}", entry.file_name().display()));
        }
        let due = "marks.csv ours,marks.yours-1.csv mine,review.html ours,review.yours-1.html mine,sources ,a ,notes.txt mine";
        assert_eq!(found.join(","), due);
    }
}
