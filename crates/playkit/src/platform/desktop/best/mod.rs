//! The best run by each scored mode's rules, kept as a replay in the user's data folder.

#[cfg(test)]
mod tests;

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::panic::catch_unwind;
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::files::{self, create_numbered};
use super::growing::{GrowingFile, Stamp};
use super::message::{about_file, complain};
use super::store::{carry_over, listed_score};
use crate::records::{Best, best_name};
use crate::run::piece::Piece;
use crate::{Mode, Program, Replay, ReplayError};

/// Another copy of the program holds the lock only while it writes.
const LOCK_WAIT: Duration = Duration::from_millis(700);

/// What a mode's file holds.
pub(super) enum Stored {
    Nothing,
    Run(Best),
    /// It is set aside when there is a run to keep.
    Unreadable(String),
    /// It may be a good run that this program cannot judge, so it stays where it is.
    Foreign(String),
}

impl Stored {
    /// Reads the file. Its score is the one that the top ten has for that game, since playing it
    /// again gives another if the game's code has changed. Only a run that is not listed is played,
    /// which takes seconds for a game of many hours.
    pub(super) fn read(path: &Path, program: &'static Program, mode: &Mode) -> Self {
        let file = File::open(path).map_err(ReplayError::Io);
        let replay = match file.and_then(|file| Replay::read_saved(file, program)) {
            Ok(replay) => replay,
            Err(ReplayError::Io(error)) if error.kind() == ErrorKind::NotFound => {
                return Self::Nothing;
            }
            Err(error) if error.needs_later_release() => return Self::Foreign(error.to_string()),
            Err(error) => return Self::Unreadable(error.to_string()),
        };
        if replay.setup.mode.name != mode.name || !replay.setup.is_ranked() {
            return Self::Unreadable("a game by other rules".into());
        }
        if let Some(score) = listed_score(&path.with_file_name(""), &replay) {
            return Self::Run(Best { score, replay });
        }
        match catch_unwind(|| Best::of(replay)) {
            Ok(best) => Self::Run(best),
            Err(_) => Self::Foreign("playing it makes the game panic".into()),
        }
    }
}

/// Saves the game in progress for as long as it is the best of its mode.
pub(super) struct Keeper {
    /// `None` for a user with no home.
    folder: Option<PathBuf>,
    game: Option<GrowingFile>,
    /// What the file last held that was not this game.
    old_best: Stored,
    /// The file's stamp at that time.
    old_stamp: Option<Stamp>,
}

impl Keeper {
    pub(super) fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, game: None, old_best: Stored::Nothing, old_stamp: None }
    }

    /// Takes a piece of a game. Says whether that was its last, and it is the new best.
    pub(super) fn offer(&mut self, piece: Piece) -> Result<bool, String> {
        let folder = self.folder.clone().ok_or("there is no home folder")?;
        let name = best_name(piece.part.setup.mode, piece.part.setup.revision);
        let mut game = match self.game.take() {
            Some(mut game) if !piece.is_first => {
                game.replay.extend(piece.part);
                game
            }
            _ => GrowingFile::new(folder.join(name), piece.part),
        };
        let saved = self.save_if_best(&folder, &mut game, piece.score, piece.is_last);
        let game = self.game.insert(game);
        let is_best = saved.map_err(|error| about_file(&game.path, error))?;
        if !is_best || !piece.is_last {
            return Ok(false);
        }
        // It is what the next game must beat, and need not be played to learn its score.
        self.old_best = Stored::Run(Best { score: piece.score, replay: game.replay.clone() });
        self.old_stamp = game.stamp();
        Ok(true)
    }

    fn save_if_best(
        &mut self,
        folder: &Path,
        game: &mut GrowingFile,
        score: u32,
        is_last: bool,
    ) -> io::Result<bool> {
        // The slow reading comes first, so that other programs do not wait for it.
        self.look_at_old_best(game);
        if !game.is_ours() && !self.is_beaten_by(score)? {
            return Ok(false);
        }
        // Held from the comparison to the write, so that of two programs the better run wins.
        let _lock = lock(folder)?;
        self.look_at_old_best(game);
        let is_best = self.is_beaten_by(score)?;
        match (&self.old_best, is_best, game.is_ours()) {
            (Stored::Run(old), true, false) => carry_over(folder, old, &game.path)?,
            (Stored::Unreadable(cause), true, false) => set_aside(game, cause)?,
            // A score can fall again, or be taken back, and then the old run gets its place back.
            (Stored::Run(old), false, true) => {
                files::replace(&game.path, |out| write!(out, "{}", old.replay))?;
            }
            (_, false, true) => fs::remove_file(&game.path)?,
            _ => {}
        }
        if is_best {
            game.save(is_last)?;
        }
        Ok(is_best)
    }

    fn look_at_old_best(&mut self, game: &GrowingFile) {
        let stamp = Stamp::of(&game.path);
        if !game.is_ours() && (stamp.is_none() || stamp != self.old_stamp) {
            let setup = &game.replay.setup;
            self.old_best = match Stored::read(&game.path, setup.program, setup.mode) {
                Stored::Run(old) if old.replay.setup.revision != setup.revision => {
                    Stored::Foreign("it is by another revision of the rules".into())
                }
                stored => stored,
            };
            self.old_stamp = stamp;
        }
    }

    fn is_beaten_by(&self, score: u32) -> io::Result<bool> {
        match &self.old_best {
            Stored::Run(old) => Ok(score > old.score),
            Stored::Nothing | Stored::Unreadable(_) => Ok(score > 0),
            Stored::Foreign(cause) => Err(io::Error::other(format!("{cause}; left as it is"))),
        }
    }
}

/// The folder is locked until the file is dropped.
fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let (file, start) = (File::create(folder.join("lock"))?, Instant::now());
    // A file system with no locks gives another error, and is used without.
    while let Err(TryLockError::WouldBlock) = file.try_lock() {
        if start.elapsed() > LOCK_WAIT {
            return Err(io::Error::other("another program holds the folder's lock"));
        }
        sleep(Duration::from_millis(2));
    }
    Ok(file)
}

fn set_aside(game: &GrowingFile, cause: &str) -> io::Result<()> {
    let (_, aside) =
        create_numbered(|number| game.path.with_extension(format!("unreadable-{number}")))?;
    fs::rename(&game.path, &aside)?;
    let note = format!("{cause}; set aside as {}", aside.display());
    complain(game.replay.setup.program, &about_file(&game.path, note));
    Ok(())
}
