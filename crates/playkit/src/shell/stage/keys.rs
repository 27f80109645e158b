//! Who gets a key or a click: a panel, the replay's controls or the game.

use pixbuf::{DeviceKey, Event, Key};

use super::{Pace, Stage};
use crate::shell::ending::Outcome;
use crate::shell::pause::PauseMenu;
use crate::shell::{Action, Player};
use crate::theme::FOOTER;

impl Stage {
    /// Takes a press or a click. `event` is what it means to a menu, and `key` is the key itself.
    pub(in crate::shell) fn handle(
        &mut self,
        event: Event,
        key: Option<DeviceKey>,
        player: &Player,
    ) -> Option<Action> {
        if event == Event::Down(Key::R) && !self.game_takes_r() && !self.is_typing() {
            return Some(Action::Restart);
        }
        let (is_paused, is_in_menu) = (self.is_paused(), matches!(self.pace, Pace::InMenu(_)));
        if let (Some(viewer), Event::Click(at)) = (&mut self.viewer, event)
            && !is_in_menu
            && viewer.grab(at, &self.run)
        {
            return None;
        }
        match (&mut self.pace, event, &mut self.viewer) {
            (Pace::Ended(_), ..) => return self.handle_at_end(event, key, player),
            (Pace::InMenu(menu), ..) if menu.takes(event) => return menu.handle(event, player),
            (_, Event::Down(Key::Escape), _) => {
                self.pace = Pace::InMenu(PauseMenu::new(&self.run, player))
            }
            (.., Some(viewer)) => return viewer.handle(event, &self.run, is_paused),
            (Pace::Running, Event::Down(Key::P), _) => return Some(Action::Pause),
            (Pace::Running, ..) => self.pass_to_game(event, key),
            (_, Event::Down(Key::P | Key::Enter) | Event::Click(_), _) => {
                return Some(Action::GoOn);
            }
            (_, Event::Down(Key::R), _) => return Some(Action::Restart),
            (_, Event::Down(Key::Period), _) => {
                self.pace = Pace::Stepping;
                return Some(Action::Step);
            }
            _ => self.pass_to_game(event, key),
        }
        None
    }

    fn handle_at_end(
        &mut self,
        event: Event,
        key: Option<DeviceKey>,
        player: &Player,
    ) -> Option<Action> {
        let has_panel = self.has_end_panel();
        let Pace::Ended(ending) = &mut self.pace else { return None };
        if let Some(viewer) = &mut self.viewer
            && let Event::Down(key) = event
            && (key.digit().is_some()
                || matches!(key, Key::T | Key::Up | Key::Down)
                || (key == Key::Left && ending.is_on_first_button()))
        {
            return viewer.handle(event, &self.run, false);
        }
        match event {
            // The bar's sign for playing.
            Event::Click(at) if self.viewer.is_some() && FOOTER.contains(at) => {
                Some(Action::Restart)
            }
            _ if has_panel => ending.handle(
                event,
                key,
                Outcome { run: &self.run, rival: self.rival.as_ref(), player },
            ),
            Event::Down(Key::Escape) => Some(Action::Leave),
            Event::Down(Key::Enter | Key::Space) | Event::Click(_) => Some(Action::Restart),
            _ => None,
        }
    }

    /// An open-ended game shows its own result, which a panel would hide from a replay's watcher.
    pub(super) fn has_end_panel(&self) -> bool {
        !(self.is_replay() && self.run.setup().program.open_ended)
    }

    /// Whether letters are initials just now.
    pub(in crate::shell) fn is_typing(&self) -> bool {
        matches!(&self.pace, Pace::Ended(ending) if ending.typed().is_some())
    }

    fn pass_to_game(&mut self, event: Event, key: Option<DeviceKey>) {
        self.is_touched = true;
        let meaning = key.map(|key| self.run.setup().program.game_key(key));
        let is_running = self.game_takes_r() && !self.is_paused();
        if is_running && self.run.game().means_next_round(meaning.map_or(event, Event::Down)) {
            return self.tap_r();
        }
        let event = match key.zip(meaning) {
            Some((key, meaning)) => self.inbox.press(key, meaning),
            None => Some(event),
        };
        if let Some(event) = event {
            self.inbox.add(event, self.is_paused());
        }
    }

    pub(in crate::shell) fn release(&mut self, key: DeviceKey) {
        if let Some(viewer) = &mut self.viewer {
            viewer.let_go();
        } else if let Some(event) = self.inbox.release(key) {
            self.inbox.add(event, self.is_paused());
        }
    }

    pub(in crate::shell) fn drag(&mut self, pointer: Option<(i32, i32)>) {
        if let Some(viewer) = &mut self.viewer {
            viewer.drag(pointer, &self.run);
        } else if pointer.is_none() {
            self.inbox.release_button();
        }
    }

    pub(in crate::shell) fn point(&mut self, at: (i32, i32)) {
        let has_moved = self.inbox.point(at);
        self.is_touched |= has_moved && self.takes_input();
    }

    /// Whether R is for the game, which then starts its next round itself.
    pub(in crate::shell) fn game_takes_r(&self) -> bool {
        self.run.setup().program.open_ended && self.is_playing()
    }

    pub(in crate::shell) fn tap_r(&mut self) {
        self.go_on();
        self.inbox.add(Event::Down(Key::R), false);
        self.inbox.add(Event::Up(Key::R), false);
    }

    pub(in crate::shell) fn forget_keys(&mut self) {
        self.inbox.forget_keys();
        if let Some(viewer) = &mut self.viewer {
            viewer.let_go();
        }
    }

    pub(in crate::shell) fn lose_focus(&mut self) {
        self.forget_keys();
        if self.is_playing() && !self.run.game().is_still() {
            self.pause();
        }
    }
}
