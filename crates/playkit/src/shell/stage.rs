//! The screen with a game on it: playing, paused or finished.

use pixbuf::{Canvas, DeviceKey, Event, Key};

use super::effect::Effect;
use super::inbox::Inbox;
use super::pause::{Action, PauseMenu};
use super::{Controls, Player, overlay};
use crate::run::Driver;
use crate::run::piece::Bookmark;
use crate::{KeyHint, Run, Setup, Sound, TICKS_PER_SECOND, theme};

/// For this long the end screen ignores Enter, which a player may still be pressing.
const IGNORE_ENTER_TICKS: u32 = TICKS_PER_SECOND / 4;
/// A demo's end screen stays this long.
const DEMO_REST_TICKS: u32 = 2 * TICKS_PER_SECOND;

enum Pace {
    Running,
    /// With a small sign, so that the game can be watched step by step.
    Paused,
    InMenu(PauseMenu),
}

pub(super) struct Stage {
    pub(super) run: Run,
    inbox: Inbox,
    /// Whether the player has given this game any input.
    is_touched: bool,
    pub(super) is_new_best: bool,
    pace: Pace,
    /// Single steps that were asked for in a pause, and are not taken yet.
    steps_owed: u32,
    ticks_finished: u32,
    recorded: Bookmark,
    offered: Bookmark,
}

impl Stage {
    pub(super) fn new(run: Run) -> Self {
        Self {
            run: run.live(),
            inbox: Inbox::default(),
            is_touched: false,
            is_new_best: false,
            pace: Pace::Running,
            steps_owed: 0,
            ticks_finished: 0,
            recorded: Bookmark::Unopened,
            offered: Bookmark::Unopened,
        }
    }

    /// The same from its start. Keys that are down stay down, unless letting go would be a move.
    pub(super) fn again(&self, setup: Setup) -> Self {
        let mut again = Self::new(self.run.again(setup));
        if !self.run.setup().mode.acts_on_release {
            again.inbox = self.inbox.with_same_keys();
            // A key that is still down from a game's last moment says nothing of playing on.
            again.is_touched = again.inbox.has_keys_down() && !self.run.is_finished();
        }
        again
    }

    /// Whether the game has had any input of its own.
    pub(super) fn is_played(&self) -> bool {
        if self.run.driver() == Driver::Player { self.is_touched } else { !self.run.is_untouched() }
    }

    pub(super) fn is_in_menu(&self) -> bool {
        matches!(self.pace, Pace::InMenu(_))
    }

    /// Takes a press or a click. `event` is what it means to a menu, and `key` is the key itself.
    pub(super) fn handle(&mut self, event: Event, key: Option<DeviceKey>) -> Option<Action> {
        let (is_finished, game_takes_r) = (self.run.is_finished(), self.game_takes_r());
        match (&mut self.pace, event) {
            (_, Event::Down(Key::R)) if !game_takes_r => return Some(Action::Restart),
            (_, Event::Down(Key::Escape)) if is_finished => return Some(Action::Leave),
            (_, Event::Down(Key::Enter) | Event::Click(_)) if is_finished => {
                return (self.ticks_finished > IGNORE_ENTER_TICKS).then_some(Action::Restart);
            }
            (Pace::InMenu(menu), _) if PauseMenu::takes(event) => return menu.handle(event),
            (_, Event::Down(Key::Escape)) => self.pace = Pace::InMenu(PauseMenu::new()),
            (Pace::Running, Event::Down(Key::P)) => self.pace = Pace::Paused,
            (Pace::Running, _) => self.pass_to_game(event, key),
            (_, Event::Down(Key::P | Key::Enter) | Event::Click(_)) => return Some(Action::GoOn),
            (_, Event::Down(Key::R)) => return Some(Action::Restart),
            (_, Event::Down(Key::Period)) => {
                self.pace = Pace::Paused;
                return Some(Action::Step);
            }
            _ => self.pass_to_game(event, key),
        }
        None
    }

    fn pass_to_game(&mut self, event: Event, key: Option<DeviceKey>) {
        self.is_touched = true;
        let event = match key {
            Some(key) => self.inbox.press(key, self.run.setup().program.game_key(key)),
            None => Some(event),
        };
        if let Some(event) = event {
            self.inbox.add(event, self.is_paused());
        }
    }

    pub(super) fn release(&mut self, key: DeviceKey) {
        if let Some(event) = self.inbox.release(key) {
            self.inbox.add(event, self.is_paused());
        }
    }

    pub(super) fn pause(&mut self) {
        if !self.is_paused() {
            self.pace = Pace::Paused;
        }
    }

    pub(super) fn go_on(&mut self) {
        self.pace = Pace::Running;
        self.steps_owed = 0;
        self.inbox.drop_paused_input();
    }

    pub(super) fn owe_a_step(&mut self) {
        self.steps_owed += 1;
        self.inbox.use_paused_input();
    }

    /// Whether R is for the game, which then starts its next round itself.
    pub(super) fn game_takes_r(&self) -> bool {
        self.run.setup().program.open_ended && self.is_playing()
    }

    pub(super) fn tap_r(&mut self) {
        self.go_on();
        self.inbox.add(Event::Down(Key::R), false);
        self.inbox.add(Event::Up(Key::R), false);
    }

    pub(super) fn forget_keys(&mut self) {
        self.inbox.forget_keys();
    }

    pub(super) fn lose_focus(&mut self) {
        self.forget_keys();
        if self.is_playing() && !self.run.game().is_still() {
            self.pause();
        }
    }

    /// Steps the game unless it is paused. Returns its sounds, and whether the picture may change.
    pub(super) fn step(&mut self) -> (Vec<Sound>, bool) {
        if self.run.is_finished() {
            self.pace = Pace::Running;
            self.ticks_finished = self.ticks_finished.saturating_add(1);
            return (Vec::new(), false);
        }
        if self.is_paused() {
            if self.steps_owed == 0 {
                return (Vec::new(), false);
            }
            self.steps_owed -= 1;
        }
        self.inbox.send_to(&mut self.run);
        let was_still = self.run.game().is_still();
        let sounds = self.run.step();
        let rested =
            was_still && self.run.game().is_still() && self.run.input().events().is_empty();
        (sounds, !rested || self.run.is_finished())
    }

    /// Asks for what is new in the game to be saved. This calls none of the game's own code.
    pub(super) fn save(&mut self, is_last: bool, effects: &mut Vec<Effect>) {
        effects.extend(self.run.recording_piece(&mut self.recorded, is_last).map(Effect::Record));
        effects.extend(self.run.best_piece(&mut self.offered, is_last).map(Effect::OfferBest));
    }

    pub(super) fn wants_another_demo(&self) -> bool {
        self.run.driver() == Driver::Demo && self.ticks_finished > DEMO_REST_TICKS
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, is_muted: bool, player: Player) {
        self.run.game().draw(canvas);
        if self.run.is_finished() {
            return self.draw_end(canvas, player.controls);
        }
        let hints: &[KeyHint] = match (&self.pace, self.run.driver()) {
            (Pace::InMenu(menu), _) => return menu.draw(canvas, is_muted, player),
            (Pace::Paused, _) => {
                overlay::pause(canvas);
                &[("Enter", "go on"), ("[.]", "step"), ("Esc", "menu")]
            }
            (Pace::Running, Driver::Player) => {
                let hints = player.controls.for_game(self.run.setup());
                return theme::footer(canvas, &hints, player.controls.has_keys());
            }
            (Pace::Running, Driver::Demo) if self.run.setup().guest.is_some() => {
                &[("Bot", ""), ("P", "pause"), ("Esc", "menu")]
            }
            (Pace::Running, Driver::Demo) => &[("Demo", ""), ("P", "pause"), ("Esc", "menu")],
            (Pace::Running, Driver::Replay { .. }) => {
                &[("Replay", ""), ("P", "pause"), ("Esc", "menu")]
            }
        };
        player.controls.footer(canvas, hints);
    }

    fn draw_end(&self, canvas: &mut Canvas, controls: Controls) {
        let is_replay = matches!(self.run.driver(), Driver::Replay { .. });
        if is_replay && self.run.setup().program.open_ended {
            // Such a game shows its own result, which a panel would hide.
            controls.footer(canvas, &[("The end", ""), ("Enter", "again"), ("Esc", "leave")]);
        } else {
            overlay::ending(canvas, &self.run, self.is_new_best);
            controls.footer(canvas, &[("Enter", "again"), ("Esc", "leave")]);
        }
    }

    #[cfg(any(test, target_family = "wasm"))]
    pub(super) fn describe(&self) -> String {
        let game = self.run.game();
        match &self.pace {
            _ if self.run.is_finished() && self.run.setup().mode.scored => {
                format!("{}. Score {}", overlay::last_words(&self.run), game.score())
            }
            _ if self.run.is_finished() => overlay::last_words(&self.run).into(),
            Pace::InMenu(menu) => format!("Paused. {}", menu.chosen()),
            Pace::Paused => "Paused".into(),
            Pace::Running => game.describe().unwrap_or_default(),
        }
    }

    #[cfg(any(test, target_family = "wasm"))]
    pub(super) fn takes_input(&self) -> bool {
        self.is_playing() && !self.is_paused()
    }

    fn is_paused(&self) -> bool {
        !matches!(self.pace, Pace::Running)
    }

    fn is_playing(&self) -> bool {
        self.run.driver() == Driver::Player && !self.run.is_finished()
    }
}
