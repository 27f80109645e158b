//! The file of `--record`, which holds the last game played.

use std::io;
use std::path::PathBuf;

use super::files::is_stream;
use super::growing::GrowingFile;
use super::message::about_file;
use crate::run::piece::Piece;

pub(super) struct Recorder {
    path: PathBuf,
    game: Option<GrowingFile>,
    is_saved: bool,
}

impl Recorder {
    pub(super) fn new(path: PathBuf) -> Self {
        Self { path, game: None, is_saved: false }
    }

    /// Adds a piece and saves it. A failure is made up for by the next save that works.
    pub(super) fn add(&mut self, piece: Piece) -> io::Result<()> {
        let game = match &mut self.game {
            Some(game) if !piece.is_first => {
                game.replay.extend(piece.part);
                game
            }
            none_or_old => none_or_old.insert(GrowingFile::new(self.path.clone(), piece.part)),
        };
        self.is_saved = false;
        // A pipe can take nothing back, so it gets the last game once, on exit.
        if !is_stream(&self.path) {
            game.save(piece.is_last)?;
            self.is_saved = true;
        }
        Ok(())
    }

    /// Saves whatever is not saved yet. This failure decides the exit status.
    pub(super) fn finish(self) -> Result<(), String> {
        match self.game {
            Some(mut game) if !self.is_saved => {
                game.save(true).map_err(|error| about_file(&self.path, error))
            }
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::Run;
    use crate::run::piece::Bookmark;

    #[test]
    fn a_recording_is_written_again_at_exit_only_if_it_failed() {
        for fails_at_first in [false, true] {
            let folder = tempfile::TempDir::new().unwrap();
            let path = folder.path().join("game");
            if fails_at_first {
                fs::create_dir(&path).unwrap();
            }
            let mut recorder = Recorder::new(path.clone());
            let piece =
                Run::new(crate::toy::plain()).recording_piece(&mut Bookmark::Unopened, true);
            assert_eq!(recorder.add(piece.unwrap()).is_err(), fails_at_first);
            fs::remove_file(&path).or_else(|_| fs::remove_dir(&path)).unwrap();
            recorder.finish().unwrap();
            assert_eq!(path.exists(), fails_at_first);
        }
    }
}
