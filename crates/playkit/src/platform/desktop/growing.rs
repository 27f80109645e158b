//! A replay's file that is kept up with its game.
//!
//! The first save replaces the file in one step. Each later one writes the new events and a new
//! `end` line over the old `end` line, in one write. So the file is always a whole replay, and a
//! save costs the same after ten hours as after ten seconds.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::files;
use crate::Replay;
use crate::run::replay::end_line;

/// Enough about a file to tell whether it has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stamp {
    length: u64,
    modified: SystemTime,
    #[cfg(unix)]
    inode: u64,
}

impl Stamp {
    /// `None` if there is no file.
    pub(super) fn of(path: &Path) -> Option<Self> {
        let found = fs::metadata(path).ok()?;
        Some(Self {
            length: found.len(),
            modified: found.modified().ok()?,
            #[cfg(unix)]
            inode: std::os::unix::fs::MetadataExt::ino(&found),
        })
    }
}

pub(super) struct GrowingFile {
    pub(super) path: PathBuf,
    /// The game so far, saved or not.
    pub(super) replay: Replay,
    saved: Option<Saved>,
}

/// What the last save left.
#[derive(Clone, Copy)]
struct Saved {
    stamp: Stamp,
    events: usize,
    end: u32,
}

impl GrowingFile {
    /// Writes nothing yet.
    pub(super) fn new(path: PathBuf, replay: Replay) -> Self {
        Self { path, replay, saved: None }
    }

    /// The file's stamp after our last save.
    pub(super) fn stamp(&self) -> Option<Stamp> {
        self.saved.map(|saved| saved.stamp)
    }

    /// Whether the file is still as our last save left it.
    pub(super) fn is_ours(&self) -> bool {
        self.saved.is_some_and(|saved| Stamp::of(&self.path) == Some(saved.stamp))
    }

    /// Brings the file up to date. Only a game's last save waits for the disk: what is written
    /// outlives the program anyway.
    pub(super) fn save(&mut self, is_last: bool) -> io::Result<()> {
        match self.saved {
            Some(saved) if self.is_ours() => self.add(saved, is_last)?,
            _ => files::replace(&self.path, |out| write!(out, "{}", self.replay))?,
        }
        self.note_saved(self.replay.events.len(), self.replay.end);
        Ok(())
    }

    fn add(&mut self, saved: Saved, is_last: bool) -> io::Result<()> {
        let mut new_lines = String::new();
        self.replay.write_events(saved.events, &mut new_lines).map_err(io::Error::other)?;
        let old_end = end_line(saved.end);
        let place = SeekFrom::Start(saved.stamp.length.saturating_sub(old_end.len() as u64));

        let mut file = File::options().write(true).open(&self.path)?;
        file.seek(place)?;
        if let Err(error) = file.write_all(new_lines.as_bytes()) {
            // The disk may be full, but the old end fits where it was.
            file.set_len(saved.stamp.length)?;
            file.seek(place)?;
            file.write_all(old_end.as_bytes())?;
            drop(file);
            self.note_saved(saved.events, saved.end);
            return Err(error);
        }
        if is_last { files::sync(&file) } else { Ok(()) }
    }

    fn note_saved(&mut self, events: usize, end: u32) {
        self.saved = Stamp::of(&self.path).map(|stamp| Saved { stamp, events, end });
    }
}

#[cfg(test)]
mod tests {
    use pixbuf::Key;

    use super::*;
    use crate::Run;
    use crate::toy::{plain, press};

    #[test]
    fn after_every_save_the_file_is_the_whole_game_even_if_it_was_changed_or_removed() {
        let folder = tempfile::TempDir::new().unwrap();
        let (path, mut run) = (folder.path().join("game"), Run::new(plain()));
        let mut file = GrowingFile::new(path.clone(), run.recording());
        for round in 0..60 {
            press(&mut run, &[Key::A, Key::Space][..round % 3]);
            run.step();
            match round {
                20 => fs::remove_file(&path).unwrap(),
                40 => fs::write(&path, "another program's").unwrap(),
                _ => assert_eq!(file.is_ours(), round > 0),
            }
            file.replay = run.recording();
            file.save(round == 59).unwrap();
            assert_eq!(fs::read_to_string(&path).unwrap(), run.recording().to_string());
        }
    }

    #[test]
    fn a_save_writes_only_what_is_new() {
        let folder = tempfile::TempDir::new().unwrap();
        let (path, mut run) = (folder.path().join("game"), Run::new(plain()));
        press(&mut run, &[Key::A]);
        let mut file = GrowingFile::new(path.clone(), run.recording());
        file.save(false).unwrap();
        press(&mut run, &[Key::B]);
        file.replay = run.recording();
        // If the start were written again, this would show.
        file.replay.events[0].1 = pixbuf::Event::Up(Key::Z);
        file.save(false).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), run.recording().to_string());
    }
}
