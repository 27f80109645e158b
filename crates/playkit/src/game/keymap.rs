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
    !matches!(key, Key::Escape | Key::Period | Key::F1 | Key::F12 | Key::Backspace)
}

/// The keys that a game never gets, and the words by which a hint may name their use.
const SHARED_KEYS: [(&str, &[&str]); 9] = [
    ("P", &["pause"]),
    ("M", &["sound", "mute"]),
    ("R", &["restart", "again", "new"]),
    ("Esc", &["menu", "leave", "quit", "pause"]),
    ("Escape", &["menu", "leave", "quit", "pause"]),
    (".", &["step"]),
    ("F1", &["keys", "help"]),
    ("F12", &["screenshot"]),
    ("Backspace", &[]),
];

impl Program {
    /// A warning for each hint that promises the player a key which the game never gets.
    pub(crate) fn false_hints(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        for mode in self.modes {
            for (keys, action) in mode.own_keys() {
                for (key, uses) in SHARED_KEYS {
                    let is_named = keys
                        .split([' ', ',', '/', '[', ']'])
                        .any(|word| word.eq_ignore_ascii_case(key));
                    let is_usual = uses.iter().any(|word| action.to_lowercase().contains(word));
                    if is_named && !is_usual && !(key == "R" && self.open_ended) {
                        warnings.push(format!(
                            "mode {} lists {key} for {action:?}, but never gets that key: it is for {} in every game",
                            mode.name, uses[0]
                        ));
                    }
                }
            }
        }
        warnings
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Mode;

    #[test]
    fn a_hint_for_a_key_that_never_arrives_is_reported() {
        const MODES: &[Mode] = &[Mode::new("own", "", |_| unreachable!()).keys(&[
            ("N/m", "mark"),
            ("P", "Pause"),
            ("Space, Map", "jump"),
            ("R", "reload"),
        ])];
        let program = Program::new("toy", "", MODES);
        let warnings = program.false_hints();
        assert!(warnings[0].starts_with("mode own lists M for \"mark\", but never gets"));
        assert_eq!((warnings.len(), program.open_ended().false_hints().len()), (2, 1));
    }
}
