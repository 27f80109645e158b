//! Which keys a mode needs buttons for, on a touch screen.

use pixbuf::Key;

use crate::{Mode, Program};

const ARROWS: [(char, Key); 4] =
    [('←', Key::Left), ('↑', Key::Up), ('→', Key::Right), ('↓', Key::Down)];

impl Mode {
    /// The keys in its hints, each with its action. With none, the arrows and Space, unless a
    /// finger steers.
    pub(crate) fn buttons(&self, program: &Program) -> Vec<(Key, &'static str)> {
        let mut buttons: Vec<(Key, &str)> = Vec::new();
        let is_guessed = self.keys.is_empty() && !program.follows_pointer;
        let hints = if is_guessed { &[("←↑→↓ Space", "")] } else { self.keys };
        for &(names, action) in hints {
            let arrows =
                ARROWS.iter().filter(|arrow| names.contains(arrow.0) || names.contains("Arrows"));
            let words = names.split(|c: char| !c.is_ascii_alphanumeric());
            for key in arrows.map(|arrow| arrow.1).chain(words.filter_map(Key::named)) {
                if buttons.iter().all(|button| button.0 != key) {
                    // What follows a comma is too long for a button.
                    buttons.push((key, action.split(',').next().unwrap_or(action)));
                }
            }
        }
        buttons
    }
}

/// The sign for a key: an arrow, or else its name.
pub(crate) fn sign_of(key: Key) -> String {
    ARROWS.iter().find(|arrow| arrow.1 == key).map_or(key.name().into(), |arrow| arrow.0.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toy::{POINTED, TOY};

    #[test]
    fn each_listed_key_gets_one_button() {
        let mode = || Mode::new("one", "", |_| unreachable!());
        let listed = mode().keys(&[("←→", "turn"), ("W/Space", "jump, once"), ("Click →", "aim")]);
        let buttons =
            [(Key::Left, "turn"), (Key::Right, "turn"), (Key::W, "jump"), (Key::Space, "jump")];
        assert_eq!((listed.buttons(&TOY), mode().buttons(&TOY).len()), (buttons.into(), 5));
        assert_eq!((listed.buttons(&POINTED), mode().buttons(&POINTED)), (buttons.into(), vec![]));
        assert_eq!([Key::Left, Key::W].map(sign_of), ["←", "W"]);
    }
}
