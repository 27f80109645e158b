//! Key hints, in the words of the controls that the player is using.

use pixbuf::Canvas;

use crate::game::program::SHARED_HINTS;
use crate::{KeyHint, Setup, Touch, theme};

/// What the player last used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "a window has only a keyboard"))]
pub(crate) enum Controls {
    Keyboard,
    /// F12 is the browser's.
    BrowserKeyboard,
    Touch,
    Gamepad,
}

impl Controls {
    pub(super) fn has_keys(self) -> bool {
        matches!(self, Self::Keyboard | Self::BrowserKeyboard)
    }

    /// What stands for one of the shell's own keys, if anything does.
    pub(super) fn name_of(self, keys: &'static str) -> Option<&'static str> {
        match (self, keys) {
            (Self::BrowserKeyboard, "F12") => None,
            (Self::Keyboard | Self::BrowserKeyboard, _) => Some(keys),
            (Self::Touch, "Enter") => Some("Tap"),
            (Self::Touch, "Esc") => Some("Menu"),
            (Self::Gamepad, "Enter") => Some("A"),
            (Self::Gamepad, "Esc") => Some("Start"),
            (Self::Touch, "Click") => Some("Tap"),
            (Self::Gamepad, "↑↓" | "←→" | "←↑→↓") => Some(keys),
            (Self::Touch | Self::Gamepad, _) => None,
        }
    }

    /// The hints of the shell that these controls have. One with no action is a label, and stays.
    pub(super) fn rename(self, hints: &[KeyHint]) -> Vec<KeyHint> {
        let mut renamed = Vec::new();
        for &(keys, action) in hints {
            let name = if action.is_empty() { Some(keys) } else { self.name_of(keys) };
            renamed.extend(name.map(|name| (name, action)));
        }
        renamed
    }

    /// A mode's own hints, and then those that work everywhere.
    pub(super) fn for_game(self, setup: &Setup) -> Vec<KeyHint> {
        if self.has_keys() {
            return self.rename(&setup.mode.all_keys());
        }
        let mut hints = Vec::new();
        for &(keys, action) in setup.mode.keys {
            let is_arrows = keys.contains(['←', '↑', '→', '↓']);
            match (self, setup.program.touch) {
                (Self::Gamepad, _) if is_arrows => hints.push((keys, action)),
                (Self::Gamepad, _) if matches!(keys, "Space" | "Enter") => {
                    hints.push(("A", action))
                }
                (Self::Gamepad, _) => {}
                (_, Touch::Swipes) if is_arrows => {
                    let verb = action.trim_end_matches(" on release");
                    hints.extend([("Swipe", verb), ("Tap", "forward")]);
                }
                (_, Touch::Buttons) if is_arrows => hints.push((keys, action)),
                _ if keys.starts_with("Mouse") && setup.program.follows_pointer => {
                    hints.push(("Drag", action))
                }
                _ if keys.starts_with("Click") => hints.push(("Tap", action)),
                // Any other key has a button, which bears its action.
                _ => {}
            }
        }
        if self == Self::Gamepad {
            hints.extend(self.rename(&SHARED_HINTS));
        }
        hints
    }

    /// The footer of a screen with no game on it. A page has no Menu button there, for Esc.
    pub(super) fn list_footer(self, canvas: &mut Canvas, esc_does: &'static str) {
        if self == Self::Touch {
            self.footer(canvas, &[("Click", "choose")]);
        } else {
            self.footer(canvas, &[("←↑→↓", "choose"), ("Enter", "go"), ("Esc", esc_does)]);
        }
    }

    /// Draws hints of the shell.
    pub(super) fn footer(self, canvas: &mut Canvas, hints: &[KeyHint]) {
        theme::footer(canvas, &self.rename(hints), self.has_keys());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Mode, Program};

    #[test]
    fn hints_name_the_controls_in_use() {
        const KEYS: &[KeyHint] = &[("←→", "hop on release"), ("Space", "fire"), ("Click", "aim")];
        const MODES: &[Mode] = &[Mode::new("one", "", |_| unreachable!()).keys(KEYS)];
        static SWIPED: Program = Program::new("toy", "", MODES).touch(Touch::Swipes);
        let setup = SWIPED.setup("one", 0).unwrap();
        let names = |controls: Controls| {
            controls.for_game(&setup).iter().map(|hint| hint.0).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(names(Controls::Keyboard), "←→ Space Click P Esc R [.] M F12");
        assert_eq!(names(Controls::BrowserKeyboard), "←→ Space Click P Esc R [.] M");
        assert_eq!(names(Controls::Touch), "Swipe Tap Tap");
        assert_eq!(names(Controls::Gamepad), "←→ A Start");
    }
}
