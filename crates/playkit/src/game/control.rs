//! What a mode's keys and mouse do. Hints, help and a phone's buttons are all made from this.

use pixbuf::Key;

use crate::{KeyHint, Mode};

const ARROWS: [(char, Key); 4] =
    [('←', Key::Left), ('↑', Key::Up), ('→', Key::Right), ('↓', Key::Down)];

/// The keys that work in every game.
const SHARED_HINTS: [KeyHint; 6] = [
    ("P", "pause"),
    ("Esc", "menu"),
    ("R", "restart"),
    ("[.]", "one step, when paused"),
    ("M", "sound on or off"),
    ("F12", "save a screenshot"),
];

/// A name such as `←→`, and a few words on it.
pub(crate) type Hint = (String, String);

/// One thing that a player can do, such as `ControlHint::keys(&[Key::Left, Key::Right], "turn")`.
#[derive(Clone, Copy, Debug)]
pub struct ControlHint {
    /// One bit for each key.
    keys: u64,
    pub(crate) mouse: Mouse,
    /// It is short enough for a button.
    pub(crate) action: &'static str,
    detail: &'static str,
    /// If it was given as text, that is shown as it is.
    text: Option<KeyHint>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mouse {
    Unused,
    Click,
    Move,
}

impl ControlHint {
    /// Any of these keys does `action`, which is a word or two.
    pub const fn keys(keys: &[Key], action: &'static str) -> Self {
        let mut hint = Self { keys: 0, mouse: Mouse::Unused, action, detail: "", text: None };
        let mut index = 0;
        while index < keys.len() {
            hint.keys |= 1 << keys[index] as u32;
            index += 1;
        }
        hint
    }

    /// A click or a tap does `action`, and so do these keys, if there are any.
    pub const fn click(keys: &[Key], action: &'static str) -> Self {
        Self { mouse: Mouse::Click, ..Self::keys(keys, action) }
    }

    /// Moving the mouse, or dragging a finger, does `action`.
    pub const fn pointer(action: &'static str) -> Self {
        Self { mouse: Mouse::Move, ..Self::keys(&[], action) }
    }

    /// A few more words for the help, for which a button has no room.
    pub const fn detail(self, detail: &'static str) -> Self {
        Self { detail, ..self }
    }

    /// Reads a hint that was given to [`Mode::keys`] as text.
    fn from_text(text: KeyHint) -> Self {
        let (names, words) = text;
        let mut keys: Vec<Key> =
            names.split(|c: char| !c.is_ascii_alphanumeric()).filter_map(Key::named).collect();
        for (sign, arrow) in ARROWS {
            if names.contains(sign) || names.contains("Arrows") {
                keys.push(arrow);
            }
        }
        let mouse = match names.get(..5) {
            Some("Click") => Mouse::Click,
            Some("Mouse") => Mouse::Move,
            _ => Mouse::Unused,
        };
        let (action, detail) = words.split_once(", ").unwrap_or((words, ""));
        let action = action.trim_end_matches(" on release");
        Self { mouse, detail, text: Some(text), ..Self::keys(&keys, action) }
    }

    pub(crate) fn has(self, key: Key) -> bool {
        self.keys & (1 << key as u32) != 0
    }

    /// Such as `←→`. It is empty if none of its keys is an arrow.
    pub(crate) fn arrows(self) -> String {
        ARROWS.iter().filter(|arrow| self.has(arrow.1)).map(|arrow| arrow.0).collect()
    }

    /// Its keys that are no arrows.
    pub(crate) fn other_keys(self) -> Vec<Key> {
        let is_arrow = |key| ARROWS.iter().any(|arrow| arrow.1 == key);
        Key::ALL.iter().copied().filter(|&key| self.has(key) && !is_arrow(key)).collect()
    }

    /// Its action, with the detail.
    pub(crate) fn words(self) -> String {
        if self.detail.is_empty() {
            self.action.into()
        } else {
            format!("{}, {}", self.action, self.detail)
        }
    }

    fn for_keyboard(self, mode: &Mode) -> Hint {
        if let Some((names, words)) = self.text {
            return (names.into(), words.into());
        }
        let keys: Vec<_> = self.other_keys().into_iter().map(Key::name).collect();
        let keys = match keys[..] {
            // A long run of keys is named by its ends.
            [first, _, _, _, .., last] => format!("{first}-{last}"),
            _ => keys.join("/"),
        };
        let mouse = match self.mouse {
            Mouse::Unused => "",
            Mouse::Click => "Click",
            Mouse::Move => "Mouse",
        };
        let mut names = vec![mouse.to_owned(), self.arrows(), keys];
        names.retain(|name| !name.is_empty());
        (names.join(", "), self.words() + if mode.acts_on_release { " on release" } else { "" })
    }
}

impl Mode {
    pub(crate) fn own_controls(&self) -> Vec<ControlHint> {
        let from_text = self.keys.iter().copied().map(ControlHint::from_text);
        self.controls.iter().copied().chain(from_text).collect()
    }

    pub(crate) fn own_keys(&self) -> Vec<Hint> {
        self.own_controls().into_iter().map(|control| control.for_keyboard(self)).collect()
    }

    /// Its own keys, and then those that work everywhere. The last is F12.
    pub(crate) fn all_keys(&self) -> Vec<Hint> {
        let mut hints = self.own_keys();
        for (key, action) in SHARED_HINTS {
            if hints.iter().all(|own| own.0 != key) {
                hints.push((key.into(), action.into()));
            }
        }
        hints
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hint_means_the_same_as_a_type_and_as_text() {
        use Key::{Digit1, Digit2, Digit3, Digit4, Digit5, Down, Left, Right, Space, W};
        const TYPED: &[ControlHint] = &[
            ControlHint::keys(&[Right, Left], "turn"),
            ControlHint::keys(&[Down], "jump").detail("at some risk"),
            ControlHint::keys(&[W, Space], "fire"),
            ControlHint::click(&[], "aim"),
            ControlHint::pointer("move"),
        ];
        const TEXT: &[KeyHint] = &[
            ("←→", "turn"),
            ("↓", "jump, at some risk"),
            ("Space/W", "fire"),
            ("Click", "aim"),
            ("Mouse", "move"),
        ];
        let mode = || Mode::new("one", "", |_| unreachable!());
        let [typed, text] = [mode().controls(TYPED), mode().keys(TEXT)].map(|mode| {
            let parts = |hint: ControlHint| (hint.keys, hint.mouse, hint.action, hint.detail);
            (mode.all_keys(), Vec::from_iter(mode.own_controls().into_iter().map(parts)))
        });
        assert_eq!(typed, text);

        let digits = ControlHint::click(&[Digit1, Digit2, Digit3, Digit4, Digit5], "play");
        let hint = digits.for_keyboard(&mode().acts_on_release());
        assert_eq!(hint, ("Click, 1-5".into(), "play on release".into()));
        assert!(Key::ALL.len() <= 64, "each key needs a bit");
    }
}
