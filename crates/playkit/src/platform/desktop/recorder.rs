//! The file of `--record`, which holds the last game played.

use std::io;
use std::path::PathBuf;

use super::files::is_stream;
use super::growing::GrowingFile;
use super::message::about_file;
use crate::run::piece::{Piece, Transcript};

pub(super) struct Recorder {
    file: GrowingFile,
    game: Option<Transcript>,
    is_saved: bool,
}

impl Recorder {
    pub(super) fn new(path: PathBuf) -> Self {
        Self { file: GrowingFile::new(path), game: None, is_saved: false }
    }

    /// Adds a piece and saves it. A failure is made up for by the next save that works.
    pub(super) fn add(&mut self, piece: Piece) -> io::Result<()> {
        self.add_all(vec![piece])
    }

    /// Pieces that have queued up cost one write, so a slow disk catches up.
    pub(super) fn add_all(&mut self, pieces: Vec<Piece>) -> io::Result<()> {
        let is_last = pieces.last().is_some_and(|piece| piece.is_last);
        for piece in pieces {
            match &mut self.game {
                Some(game) if !piece.is_first => game.extend(piece.part),
                _ => self.game = Some(Transcript::new(piece.part)),
            }
        }
        self.is_saved = false;
        // A pipe cannot be rewritten, so it gets the last game once, on exit.
        if let Some(game) = self.game.as_ref().filter(|_| !is_stream(&self.file.path)) {
            self.file.save(game.text().into(), is_last)?;
            self.is_saved = true;
        }
        Ok(())
    }

    /// Saves whatever is not saved yet. This failure decides the exit status.
    pub(super) fn finish(mut self) -> Result<(), String> {
        let Some(game) = self.game.filter(|_| !self.is_saved) else { return Ok(()) };
        self.file
            .save(game.text().into(), true)
            .map(drop)
            .map_err(|error| about_file(&self.file.path, error))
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
