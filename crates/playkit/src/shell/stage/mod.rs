//! The screen with a game on it: playing, paused or finished.

mod keys;
mod view;

use super::Effect;
use super::ending::Ending;
use super::inbox::Inbox;
use super::pause::PauseMenu;
use super::viewer::Viewer;
use crate::run::Driver;
use crate::run::piece::Bookmark;
use crate::{Replay, Run, Setup, Sound, TICKS_PER_SECOND, Tune};

/// A demo's end screen stays this long.
const DEMO_REST_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// Once a race is over, the rival is taken this far in each tick, to learn its last score.
const RIVAL_RUSH_TICKS: u32 = 4000;

enum Pace {
    Running,
    Paused,
    /// Paused, with no sign over the game.
    Stepping,
    InMenu(PauseMenu),
    Ended(Ending),
}

/// What a restart gives.
#[derive(Clone)]
enum Again {
    NewSeed,
    SameSeed,
    /// The same game, from where it was taken over.
    FromHere(Replay),
}

pub(super) struct Stage {
    pub(super) run: Run,
    /// There is one just if the run is a replay.
    viewer: Option<Viewer>,
    /// A replay that is played alongside, for its score.
    rival: Option<Run>,
    again: Again,
    inbox: Inbox,
    /// Whether the player has given this game any input.
    is_touched: bool,
    pace: Pace,
    /// Single steps that were asked for in a pause, and are not taken yet.
    steps_owed: u32,
    recorded: Bookmark,
    offered: Bookmark,
    /// Whether the game has had its one chance of the top ten.
    pub(super) has_ranked: bool,
}

impl Stage {
    pub(super) fn new(run: Run) -> Self {
        // A replay is not live, since it must be able to seek at full speed.
        let is_replay = matches!(run.driver(), Driver::Replay { .. });
        Self {
            run: if is_replay { run } else { run.live() },
            viewer: is_replay.then(Viewer::new),
            rival: None,
            again: Again::NewSeed,
            inbox: Inbox::default(),
            is_touched: false,
            pace: Pace::Running,
            steps_owed: 0,
            recorded: Bookmark::Unopened,
            offered: Bookmark::Unopened,
            has_ranked: false,
        }
    }

    /// A game that keeps its seed when it is restarted.
    pub(super) fn with_seed(setup: Setup) -> Self {
        Self { again: Again::SameSeed, ..Self::new(Run::new(setup)) }
    }

    pub(super) fn race(rival: Replay) -> Self {
        let stage = Self::with_seed(rival.setup.clone());
        Self { rival: rival.setup.mode.scored.then(|| Run::replay(rival)), ..stage }
    }

    /// It starts paused, so that the player can get ready.
    pub(super) fn take_over(start: Replay) -> Self {
        let stage = Self::new(Run::taken_over(start.clone()));
        Self { again: Again::FromHere(start), pace: Pace::Paused, ..stage }
    }

    /// The same from its start. Keys that are down stay down, unless letting go would be a move.
    pub(super) fn again(&self, with_new_seed: Setup) -> Self {
        let setup = self.run.setup();
        let mut again = match (&self.again, &self.rival) {
            (_, Some(rival)) => Self::race(rival.whole()),
            (Again::FromHere(start), _) => Self::take_over(start.clone()),
            (Again::SameSeed, _) => Self::with_seed(setup.clone()),
            _ if self.run.driver() == Driver::Demo => Self::new(Run::demo(with_new_seed)),
            (Again::NewSeed, _) => Self::new(Run::new(with_new_seed)),
        };
        if !setup.mode.acts_on_release {
            again.inbox = self.inbox.with_same_keys();
            // A key that is still down from a game's last moment says nothing of playing on.
            again.is_touched = again.inbox.has_anything_down() && !self.run.is_finished();
        }
        again
    }

    /// Whether the game has had any input of its own.
    pub(super) fn is_played(&self) -> bool {
        if self.run.driver() == Driver::Player { self.is_touched } else { !self.run.is_untouched() }
    }

    pub(super) fn is_replay(&self) -> bool {
        self.viewer.is_some()
    }

    /// Whether something with buttons is over the game.
    pub(super) fn is_in_menu(&self) -> bool {
        matches!(self.pace, Pace::InMenu(_) | Pace::Ended(_))
    }

    pub(super) fn ending(&mut self) -> Option<&mut Ending> {
        if let Pace::Ended(ending) = &mut self.pace { Some(ending) } else { None }
    }

    pub(super) fn pause(&mut self) {
        if matches!(self.pace, Pace::Running) {
            self.pace = Pace::Paused;
        }
        if let Some(viewer) = &mut self.viewer {
            viewer.place_tools(&self.run);
        }
    }

    pub(super) fn go_on(&mut self) {
        self.pace = Pace::Running;
        self.steps_owed = 0;
        self.inbox.drop_paused_input();
    }

    pub(super) fn owe_a_step(&mut self) {
        self.run.make_practice();
        self.steps_owed += 1;
        self.inbox.use_paused_input();
    }

    /// Takes a replay to a tick, and plays on from there.
    pub(super) fn seek(&mut self, tick: u32) {
        if let Some(viewer) = &mut self.viewer {
            viewer.seek(tick);
            self.go_on();
        }
    }

    /// Lets a tick of real time pass. Returns the sounds, and whether the picture may change.
    pub(super) fn step(&mut self) -> (Vec<Sound>, bool) {
        let ticks = |stage: &Self| (stage.run.tick(), stage.rival.as_ref().map(Run::tick));
        let (before, was_still) = (ticks(self), self.run.game().is_still());
        let sounds = self.step_game();
        if let Some(rival) = &mut self.rival {
            let is_over = self.run.is_finished();
            rival.seek(if is_over { rival.tick() + RIVAL_RUSH_TICKS } else { self.run.tick() });
        }
        match (&mut self.pace, self.run.is_finished()) {
            (Pace::Ended(ending), true) => ending.ticks = ending.ticks.saturating_add(1),
            (Pace::Ended(_), false) => self.pace = Pace::Running,
            (_, true) => {
                self.pace = Pace::Ended(Ending::new());
                return (sounds, true);
            }
            (_, false) => {}
        }
        let rests = was_still && self.run.game().is_still() && self.run.input().events().is_empty();
        // A bar, or a rival's score, may move while the game rests.
        let has_more = self.is_replay() || self.rival.is_some();
        (sounds, ticks(self) != before && (!rests || has_more))
    }

    fn step_game(&mut self) -> Vec<Sound> {
        let is_paused = self.is_paused();
        if let Some(viewer) = &mut self.viewer {
            return viewer.step(&mut self.run, is_paused);
        }
        if self.run.is_finished() || (is_paused && self.steps_owed == 0) {
            return Vec::new();
        }
        self.steps_owed = self.steps_owed.saturating_sub(1);
        self.inbox.send_to(&mut self.run);
        self.run.step()
    }

    /// Whether the game's time is passing as usual, or is over. Otherwise its music waits.
    pub(super) fn lets_music_play(&self) -> bool {
        !self.is_paused() && self.viewer.as_ref().is_none_or(Viewer::is_at_usual_speed)
    }

    pub(super) fn music(&self) -> Option<Tune> {
        // A game that was cut short would play on for ever.
        let is_cut_short = self.run.is_finished() && self.run.game().ending_text().is_none();
        self.run.game().music().filter(|_| !is_cut_short)
    }

    /// Asks for what is new in the game to be saved. This calls none of the game's own code.
    pub(super) fn save(&mut self, is_last: bool, effects: &mut Vec<Effect>) {
        effects.extend(self.run.recording_piece(&mut self.recorded, is_last).map(Effect::Record));
        effects.extend(self.run.best_piece(&mut self.offered, is_last).map(Effect::OfferBest));
    }

    pub(super) fn wants_another_demo(&self) -> bool {
        let has_rested =
            matches!(&self.pace, Pace::Ended(ending) if ending.ticks > DEMO_REST_TICKS);
        self.run.driver() == Driver::Demo && has_rested
    }

    pub(super) fn takes_input(&self) -> bool {
        self.is_playing() && !self.is_paused()
    }

    fn is_paused(&self) -> bool {
        !matches!(self.pace, Pace::Running | Pace::Ended(_))
    }

    fn is_playing(&self) -> bool {
        self.run.driver() == Driver::Player && !self.run.is_finished()
    }
}
