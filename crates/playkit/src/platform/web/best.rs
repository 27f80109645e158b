//! Best runs, in the browser's local storage.
//!
//! Each is a replay or a link, after a line `# score N`. A page has no thread on which to play a
//! long run for its score, and the two are written together.

use super::store;
use crate::Program;
use crate::records::{Best, Entry, best_name};
use crate::run::piece::Piece;
use crate::shell::Report;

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
    written: Option<Written>,
    has_warned: bool,
}

/// What a game last put in storage.
struct Written {
    text: String,
    /// The best run from before that game.
    replaced: Option<String>,
}

impl BestRuns {
    pub(super) fn new(program: &'static Program) -> Self {
        Self { program, game: None }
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
        self.game = None;
        warning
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
        let name = best_name(self.run.replay.setup.mode, self.run.replay.setup.revision);
        let stored = store::read(&name)?;
        // Another tab may have written since.
        if self.written.as_ref().is_some_and(|ours| stored.as_ref() != Some(&ours.text)) {
            self.written = None;
        }
        let old_best = self.written.as_ref().map_or(stored, |ours| ours.replaced.clone());

        if self.run.score <= old_best.as_deref().and_then(Entry::score_in).unwrap_or(0) {
            // A score can fall again, or be taken back, and then the old run gets its place back.
            return match (self.written.take(), old_best) {
                (Some(_), Some(old)) => store::write(&name, &old),
                (Some(_), None) => store::remove(&name),
                (None, _) => Ok(()),
            };
        }
        if let Some(old) = old_best.as_ref().filter(|_| self.written.is_none()) {
            make_way(&name, old, program)?;
        }
        let Best { score, replay } = &self.run;
        // The text of a pointer's moves would soon fill the storage.
        let run = if program.follows_pointer { store::packed(replay) } else { replay.to_string() };
        let text = format!("# score {score}\n{run}");
        store::write(&name, &text)?;
        self.written = Some(Written { text, replaced: old_best });
        Ok(())
    }
}

/// Before the `old` best run is replaced, makes sure that there is a copy.
fn make_way(name: &str, old: &str, program: &'static Program) -> Result<(), &'static str> {
    match store::replay_in(old, program) {
        Ok(replay) => match Entry::read(name, old, &replay) {
            Some(entry) if store::read(&entry.name)?.is_none() => store::keep(&entry, &replay),
            _ => Ok(()),
        },
        Err(error) if error.needs_later_release() => Err("reload the page"),
        Err(_) => store::write(&format!("{name}.unreadable"), old),
    }
}
