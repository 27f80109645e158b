//! The file of `--record`, which holds the last game played.

use std::path::PathBuf;

use super::files::is_stream;
use super::growing::GrowingFile;
use super::message::about_file;
use crate::run::piece::Piece;

pub(super) struct Recorder {
    path: PathBuf,
    game: Option<GrowingFile>,
    has_failed: bool,
}

impl Recorder {
    pub(super) fn new(path: PathBuf) -> Self {
        Self { path, game: None, has_failed: false }
    }

    /// Saves a piece, and says whether that is the start of a failure.
    pub(super) fn fails_to_add(&mut self, piece: Piece) -> bool {
        let game = match &mut self.game {
            Some(game) if !piece.is_first => {
                game.replay.extend(piece.part);
                game
            }
            none_or_old => none_or_old.insert(GrowingFile::new(self.path.clone(), piece.part)),
        };
        // A pipe cannot take back an `end` line, so it gets each game once, at its end.
        if !piece.is_last && is_stream(&self.path) {
            return false;
        }
        let had_failed = std::mem::replace(&mut self.has_failed, game.save(piece.is_last).is_err());
        self.has_failed && (piece.is_last || !had_failed)
    }

    /// Tries a failed save once more. This failure decides the exit status.
    pub(super) fn finish(self) -> Result<(), String> {
        match self.game {
            Some(mut game) if self.has_failed => {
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
            assert_eq!(recorder.fails_to_add(piece.unwrap()), fails_at_first);
            fs::remove_file(&path).or_else(|_| fs::remove_dir(&path)).unwrap();
            recorder.finish().unwrap();
            assert_eq!(path.exists(), fails_at_first);
        }
    }
}
