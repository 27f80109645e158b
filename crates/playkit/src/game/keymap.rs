//! Turns a device's keys into a game's keys.
//!
//! This happens before the log, so a replay holds the game's keys and no alias can change it.

use pixbuf::DeviceKey::{self, Keypad, Main};
use pixbuf::Key;

use crate::Program;

/// A key that is pressed, and the key that the game is told of.
pub type Alias = (DeviceKey, Key);

const STEERING: [Alias; 8] = [
    (Main(Key::W), Key::Up),
    (Main(Key::A), Key::Left),
    (Main(Key::S), Key::Down),
    (Main(Key::D), Key::Right),
    (Keypad(Key::Digit8), Key::Up),
    (Keypad(Key::Digit4), Key::Left),
    (Keypad(Key::Digit2), Key::Down),
    (Keypad(Key::Digit6), Key::Right),
];

/// What a key means in a menu, where WASD and the keypad always steer.
pub(crate) fn menu_key(pressed: DeviceKey) -> Key {
    look_up(&STEERING, pressed).unwrap_or(pressed.key())
}

impl Program {
    /// What a key means to this program's games.
    pub(crate) fn game_key(&self, pressed: DeviceKey) -> Key {
        let usual = if self.is_steered { menu_key(pressed) } else { pressed.key() };
        look_up(self.aliases, pressed).unwrap_or(usual)
    }
}

fn look_up(aliases: &[Alias], pressed: DeviceKey) -> Option<Key> {
    aliases.iter().find(|alias| alias.0 == pressed).map(|alias| alias.1)
}

/// Whether a key can reach a game, and so stand in a replay.
pub(crate) fn is_game_key(key: Key) -> bool {
    !matches!(key, Key::Escape | Key::Period | Key::F1 | Key::F12)
}
