//! Best runs, in the browser's local storage.
//!
//! Each is the text of a replay, after a line `# score N`. A page has no thread on which to play a
//! long run for its score, and the two are written together.

use web_sys::Storage;

use super::address;
use super::page::window;
use crate::run::piece::Piece;
use crate::shell::{Best, Report};
use crate::{Mode, Program, Replay};

const SCORE: &str = "# score ";
/// Storage takes only whole values. So a game is written at every piece up to this many events,
/// at every second piece up to twice as many, and so on, which keeps the average cost level.
const EVENTS_PER_PIECE: usize = 4000;

pub(super) struct BestRuns {
    program: &'static Program,
    game: Option<Game>,
}

/// The game in progress.
struct Game {
    run: Best,
    unsaved_pieces: usize,
    /// What we last wrote, and what it replaced.
    written: Option<(String, Option<String>)>,
    has_warned: bool,
}

impl BestRuns {
    pub(super) fn new(program: &'static Program) -> Self {
        Self { program, game: None }
    }

    pub(super) fn load(&self) -> impl Iterator<Item = Best> {
        self.program.modes.iter().filter_map(|mode| {
            let text = storage()?.get_item(&key(mode)).ok()??;
            Some(Best {
                score: score_of(&text)?,
                replay: Replay::read(text.as_bytes(), self.program).ok()?,
            })
        })
    }

    pub(super) fn offer(&mut self, piece: Piece) -> Option<Report> {
        let game = match &mut self.game {
            Some(game) if !piece.is_first => {
                game.run.replay.extend(piece.part);
                game.run.score = piece.score;
                game
            }
            none_or_old => {
                let run = Best { score: piece.score, replay: piece.part };
                none_or_old.insert(Game {
                    run,
                    unsaved_pieces: 0,
                    written: None,
                    has_warned: false,
                })
            }
        };
        game.unsaved_pieces += 1;
        if !piece.is_last {
            let is_due = game.unsaved_pieces * EVENTS_PER_PIECE >= game.run.replay.events.len();
            return if is_due { self.save() } else { None };
        }
        let warning = self.save();
        let game = self.game.take()?;
        warning.or(game.written.map(|_| Report::NewBest(game.run)))
    }

    /// Saves the game in progress if it is the best. Returns the first warning of each game.
    pub(super) fn save(&mut self) -> Option<Report> {
        let game = self.game.as_mut()?;
        game.unsaved_pieces = 0;
        let cause = game.save_if_best(self.program).err()?;
        let has_warned = std::mem::replace(&mut game.has_warned, true);
        (!has_warned).then(|| Report::Notice(format!("Best run not kept: {cause}")))
    }
}

impl Game {
    fn save_if_best(&mut self, program: &'static Program) -> Result<(), &'static str> {
        let (storage, key) =
            (storage().ok_or("storage is blocked")?, key(self.run.replay.setup.mode));
        let stored = storage.get_item(&key).map_err(|_| "storage is blocked")?;
        let write = |text: &str| storage.set_item(&key, text).map_err(|_| "storage is full");
        // Another tab may have written since.
        if self.written.as_ref().is_some_and(|(ours, _)| stored.as_ref() != Some(ours)) {
            self.written = None;
        }
        let rival = self.written.as_ref().map_or(stored, |(_, replaced)| replaced.clone());

        let rival_score = rival.as_deref().and_then(score_of).unwrap_or(0);
        if self.run.score <= rival_score {
            // A score can fall again, and then the old run gets its place back.
            return match (self.written.take(), rival) {
                (Some(_), Some(old)) => write(&old),
                _ => Ok(()),
            };
        }
        if self.written.is_none()
            && let Some(old) = &rival
            && let Err(error) = Replay::read(old.as_bytes(), program)
        {
            if error.needs_later_release() {
                return Err("reload the page");
            }
            storage.set_item(&format!("{key}.unreadable"), old).map_err(|_| "storage is full")?;
        }
        let text = format!("{SCORE}{}\n{}", self.run.score, self.run.replay);
        write(&text)?;
        self.written = Some((text, rival));
        Ok(())
    }
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

/// With the page's address, since one host may serve a whole class's versions of a game.
fn key(mode: &Mode) -> String {
    format!("{}best-{}.replay", address::plain(), mode.name)
}

fn score_of(text: &str) -> Option<u32> {
    text.lines().next()?.strip_prefix(SCORE)?.parse().ok()
}
