//! A file that is saved again and again, and mostly gains lines at its end.
//!
//! If only the last line has changed, the new lines are written over that line, in one write. So
//! the file is always whole, and the disk has the same work after ten hours as after ten seconds.
//! Any other change replaces the file in one step.

use std::fs::{self, File, Metadata};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::PathBuf;

use super::files;

pub(super) struct GrowingFile {
    pub(super) path: PathBuf,
    /// What the last save left.
    saved: Vec<u8>,
    version: Option<u64>,
}

/// A number that changes whenever the file does.
pub(super) fn version_of(file: &Metadata) -> u64 {
    let mut hasher = DefaultHasher::new();
    (file.len(), file.modified().ok()).hash(&mut hasher);
    #[cfg(unix)]
    std::os::unix::fs::MetadataExt::ino(file).hash(&mut hasher);
    hasher.finish()
}

impl GrowingFile {
    /// Writes nothing yet.
    pub(super) fn new(path: PathBuf) -> Self {
        Self { path, saved: Vec::new(), version: None }
    }

    /// Makes the file hold `bytes`. New lines wait for the disk only if `must_sync`, since what is
    /// written outlives the program anyway.
    pub(super) fn save(&mut self, bytes: Vec<u8>, must_sync: bool) -> io::Result<Metadata> {
        let before_last_line = self.saved.trim_ascii_end().iter().rposition(|&byte| byte == b'\n');
        let kept = before_last_line.map_or(0, |line_end| line_end + 1);
        let only_grows = bytes.len() >= self.saved.len() && bytes.starts_with(&self.saved[..kept]);
        let written = match only_grows.then(|| self.open_if_ours()).flatten() {
            Some(file) => self.add(file, kept, &bytes[kept..], must_sync)?,
            None => {
                files::replace(&self.path, |out| out.write_all(&bytes))?;
                fs::metadata(&self.path)?
            }
        };
        // If the length differs, another program has replaced the file just now.
        let is_ours = written.len() == bytes.len() as u64;
        (self.saved, self.version) = (bytes, is_ours.then(|| version_of(&written)));
        Ok(written)
    }

    /// `None` unless the file is still as our last save left it.
    fn open_if_ours(&self) -> Option<File> {
        let version = self.version?;
        let file = File::options().write(true).open(&self.path).ok()?;
        (version_of(&file.metadata().ok()?) == version).then_some(file)
    }

    fn add(
        &mut self,
        mut file: File,
        kept: usize,
        new: &[u8],
        must_sync: bool,
    ) -> io::Result<Metadata> {
        file.seek(SeekFrom::Start(kept as u64))?;
        if let Err(error) = file.write_all(new) {
            // The disk may be full, but the old last line fits where it was.
            file.set_len(self.saved.len() as u64)?;
            file.seek(SeekFrom::Start(kept as u64))?;
            file.write_all(&self.saved[kept..])?;
            self.version = Some(version_of(&file.metadata()?));
            return Err(error);
        }
        if must_sync {
            files::sync(&file)?;
        }
        file.metadata()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn after_every_save_the_file_is_whole_even_if_it_was_changed_or_removed() {
        let folder = tempfile::TempDir::new().unwrap();
        let path = folder.path().join("game");
        let mut file = GrowingFile::new(path.clone());
        for round in 0..60 {
            match round {
                20 => fs::remove_file(&path).unwrap(),
                40 => fs::write(&path, "another program's").unwrap(),
                _ => assert_eq!(file.open_if_ours().is_some(), round > 0),
            }
            // The first line changes now and then, and the last gets longer and shorter.
            let text =
                format!("{}\n{}{} end\n", round / 25, "line\n".repeat(round / 2), round % 12);
            file.save(text.clone().into(), round == 59).unwrap();
            assert_eq!(fs::read_to_string(&path).unwrap(), text);
        }
    }

    #[cfg(unix)]
    #[test]
    fn new_lines_go_into_the_same_file_and_any_other_change_replaces_it() {
        use std::os::unix::fs::MetadataExt;
        let folder = tempfile::TempDir::new().unwrap();
        let mut file = GrowingFile::new(folder.path().join("game"));
        let texts = ["a\n1 end\n", "a\nb\n2 end\n", "c\nb\n3 end\n"];
        let [first, grown, changed] =
            texts.map(|text| file.save(text.into(), false).unwrap().ino());
        assert!(first == grown && grown != changed);
    }
}
