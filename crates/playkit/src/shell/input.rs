//! Who gets a key or a press of the pointer: the top sheet, or the game.

use std::time::Duration;

use pixbuf::{DeviceEvent, DeviceKey, Event, Key};

use super::sheets::{Question, Sheet};
use super::{Action, Controls, Exit, Kind, Panel, Screen, Shape, Shell};
use crate::game::keymap::menu_key;
use crate::words::on_or_off;
use crate::{Sound, Wave};

/// Two presses that are closer than this are one movement of the hand, and not two decisions.
const ONE_MOVEMENT: Duration = Duration::from_millis(400);
const MENU_MOVE: Sound = Sound::slide(Wave::Triangle, 660.0, 660.0, 0.05).volume(0.6);
const MENU_PRESS: Sound = Sound::notes(Wave::Triangle, &[660.0, 990.0], 0.12).volume(0.7);

impl Shell {
    /// A click here is one on the game. A platform finds out itself which choice a pointer is on.
    pub(crate) fn handle(&mut self, event: DeviceEvent) {
        self.needs_drawing = true;
        let is_covered = !self.sheets.is_empty();
        match (event, &mut self.screen) {
            (DeviceEvent::Down(key), _) => self.press(key),
            (DeviceEvent::Click(at), _) => self.click(at),
            (DeviceEvent::Up(key), Screen::Stage(stage)) => stage.release(key, is_covered),
            (DeviceEvent::KeysLost, Screen::Stage(stage)) => stage.forget_keys(),
            (DeviceEvent::FocusLost, Screen::Stage(stage)) => {
                stage.forget_keys();
                if self.is_playing() {
                    self.interrupt();
                }
                self.save(false);
            }
            _ => {}
        }
    }

    /// Pauses a game or a replay that is moving. A finger gets the menu, which has a button to go on.
    pub(crate) fn interrupt(&mut self) {
        let is_moving =
            self.sheets.is_empty() && self.stage().is_some_and(|stage| stage.is_moving());
        if is_moving {
            self.act(if self.controls == Controls::Touch {
                Action::Open(Sheet::Pause)
            } else {
                Action::Pause
            });
        }
    }

    /// Whether the screen has only just changed under the pointer. A press that begins now is the
    /// second of a double tap, or was meant for the game, and must be dropped.
    pub(crate) fn is_settling(&self) -> bool {
        self.now < self.settled_at
    }

    /// Whether to drop a press of the pointer. At a game's end, a thumb may go on tapping where
    /// the buttons now are, so there each dropped press starts the wait again.
    pub(crate) fn drops_press(&mut self) -> bool {
        let is_dropped = self.is_settling();
        if is_dropped && self.sheets.first().is_some_and(|open| open.sheet == Sheet::Ending) {
            self.start_settling();
        }
        is_dropped
    }

    pub(super) fn start_settling(&mut self) {
        self.settled_at = self.now + ONE_MOVEMENT;
    }

    /// Carries out a choice that was pressed with the mouse or a finger.
    pub(crate) fn choose_by_pointer(&mut self, action: Action) {
        let before = self.screen_number;
        self.choose(action);
        if self.screen_number != before {
            self.start_settling();
        }
    }

    pub(crate) fn choose(&mut self, action: Action) {
        let is_in_menu = !self.sheets.is_empty() && !matches!(action, Action::Type(_));
        let is_a_move =
            matches!(action, Action::ChooseRow(_) | Action::SetVolume(_) | Action::SetSpeed(_));
        self.act(action);
        // After the action, so that a new volume is heard.
        if is_in_menu {
            self.busy_until = Duration::ZERO;
            self.play([if is_a_move { MENU_MOVE } else { MENU_PRESS }]);
        }
    }

    fn click(&mut self, at: (i32, i32)) {
        self.point(at);
        if self.sheets.is_empty()
            && !self.is_settling()
            && let Screen::Stage(stage) = &mut self.screen
            && let Some(action) = stage.handle(Event::Click(at), None)
        {
            self.choose_by_pointer(action);
        }
    }

    /// Whether a sheet must not get this key, since the player is still pressing it for the game.
    pub(crate) fn is_stray(&mut self, pressed: DeviceKey) -> bool {
        let key = menu_key(pressed);
        let steers = matches!(key, Key::Up | Key::Down | Key::Left | Key::Right);
        let is_letter = matches!(pressed, DeviceKey::Main(Key::W | Key::A | Key::S | Key::D));
        if steers && self.is_playing() {
            self.steers_with_letters = is_letter;
        }
        // Someone who has steered with the arrows means an A as a letter.
        let is_for_games = matches!(key, Key::Space | Key::Enter)
            || (steers && (self.steers_with_letters || !is_letter));
        let is_stray = is_for_games && !self.sheets.is_empty() && self.now < self.busy_until;
        if is_stray || (is_for_games && self.is_playing()) {
            self.busy_until = self.now + ONE_MOVEMENT;
        } else if !self.is_playing() || matches!(key, Key::Escape | Key::F1) {
            self.busy_until = Duration::ZERO;
        }
        // Space may be a game's trigger, which some players press slowly.
        let is_at_result = |panel: Panel| panel.shape == Shape::Result && self.chosen(&panel) == 0;
        is_stray
            || (key == Key::Space && self.panel().is_some_and(is_at_result))
            || self.is_one_too_many(key)
    }

    /// Whether this key has only just brought the top sheet, and would do something else there.
    fn is_one_too_many(&self, key: Key) -> bool {
        let Some(open) = self.sheets.last() else { return false };
        match (key, &open.sheet) {
            (Key::Enter, Sheet::Ending) => open.chosen == 0 && self.is_settling(),
            (Key::R, Sheet::Sign(signing)) => {
                signing.then == Some(Exit::Restart) && self.now < open.since + ONE_MOVEMENT
            }
            _ => false,
        }
    }

    fn press(&mut self, key: DeviceKey) {
        if self.is_stray(key) {
            return;
        }
        if self.signing().is_some_and(|signing| signing.type_key(key)) {
            return self.move_to(0);
        }
        let action = match (menu_key(key), self.panel(), &mut self.screen) {
            (Key::M, ..) => {
                self.act(Action::SwitchSound);
                return self.announce(format!("Sound {}", on_or_off(self.preferences.has_sound)));
            }
            (_, Some(panel), _) => self.press_in_sheet(key, &panel),
            (Key::F1, ..) => Some(Action::Open(Sheet::Keys)),
            (meaning, _, Screen::Stage(stage)) => stage.handle(Event::Down(meaning), Some(key)),
            _ => None,
        };
        if let Some(action) = action {
            self.choose(action);
        }
    }

    fn press_in_sheet(&mut self, pressed: DeviceKey, panel: &Panel) -> Option<Action> {
        let (key, chosen) = (menu_key(pressed), self.chosen(panel));
        let choice = &panel.choices[chosen];
        if let Some(action) = self.shortcut(key, chosen) {
            return Some(action);
        }
        if chosen == 0 && self.signing().is_some_and(|signing| signing.steer(key)) {
            return None;
        }
        let is_forward = matches!(key, Key::Down | Key::Right);
        match (key, &choice.kind, panel.chosen_row()) {
            (Key::Escape, ..) => return Some(Action::Back),
            (Key::Enter | Key::Space, Kind::Slider { .. }, _) => {}
            (Key::Enter | Key::Space, ..) => return Some(choice.action.clone()),
            (Key::Left | Key::Right, &Kind::Slider { value, most }, _) => {
                let value = if is_forward { most.min(value + 1) } else { value.saturating_sub(1) };
                return Some(choice.action.with_value(value));
            }
            (Key::Up | Key::Down, _, Some(row)) => {
                let other = next(row, panel.rows.len(), is_forward);
                return (other != row).then(|| panel.rows[other].action.clone());
            }
            (Key::Left | Key::Right, ..) if panel.shape == Shape::Menu => {
                self.hold_for_game(pressed)
            }
            (Key::Up | Key::Down | Key::Left | Key::Right, ..) => {
                self.move_to(next(chosen, panel.choices.len(), is_forward));
                self.play([MENU_MOVE]);
            }
            _ => self.hold_for_game(pressed),
        }
        None
    }

    /// The keys of the game's screen that also work in a sheet.
    fn shortcut(&mut self, key: Key, chosen: usize) -> Option<Action> {
        let open = self.sheets.last()?;
        let is_replay = self.stage().is_some_and(|stage| stage.viewer().is_some());
        let is_in_pause =
            self.stage().is_some() && matches!(open.sheet, Sheet::Pause | Sheet::More);
        let is_at_end = open.sheet == Sheet::Ending;
        match (key, &open.sheet) {
            (Key::F1, Sheet::Keys | Sheet::Guide) => Some(Action::Back),
            (Key::F1, _) => Some(Action::Open(Sheet::Keys)),
            (Key::P, _) if is_in_pause => Some(Action::GoOn),
            (Key::Period, _) if is_in_pause => Some(Action::Step),
            (Key::T, _) if is_replay && (is_in_pause || is_at_end) => Some(Action::TakeOver),
            (Key::R, _) if is_in_pause || is_at_end => Some(Action::Ask(Exit::Restart)),
            // R again says yes, unless it is the second half of a double tap.
            (Key::R, Sheet::Ask(Question { yes: Some((_, action)), .. })) => {
                let restarts = matches!(
                    **action,
                    Action::Exit(Exit::Restart) | Action::Send(Event::Down(Key::R))
                );
                (restarts && self.now >= open.since + ONE_MOVEMENT)
                    .then(|| Action::Agree(action.clone()))
            }
            _ if is_replay
                && is_at_end
                && (key.digit().is_some() || (key == Key::Left && chosen == 0)) =>
            {
                let Screen::Stage(stage) = &mut self.screen else { return None };
                stage.handle(Event::Down(key), None);
                Some(Action::GoOn)
            }
            _ => None,
        }
    }

    /// A key that a sheet has no use for is down when the game goes on.
    fn hold_for_game(&mut self, key: DeviceKey) {
        if let Screen::Stage(stage) = &mut self.screen {
            stage.hold(key);
        }
    }
}

/// The one after or before, going round at the ends.
fn next(index: usize, count: usize, is_forward: bool) -> usize {
    (index + if is_forward { 1 } else { count - 1 }) % count
}
