//! How a game is played on a touch screen.

use pixbuf::Rect;

/// What fingers do during a game. Menus always take taps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Touch {
    /// Each key that the mode [lists](crate::Mode::keys) gets a button, and a tap on the game is a click.
    /// This is the default. A game [with a pointer](crate::Program::with_pointer) also follows a
    /// finger as it drags.
    Buttons,
    /// A swipe taps that arrow key, and a tap is Up.
    Swipes,
    /// A tap is a click, and that is all the game needs.
    Taps,
}

/// A button in a game's own picture. On a phone that would be too small, so a page hides it there
/// and shows a real button, which clicks its middle.
#[derive(Clone, Debug)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page reads it"))]
pub struct DrawnButton {
    pub(crate) label: &'static str,
    pub(crate) area: Rect,
    pub(crate) state: ButtonState,
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page reads it"))]
pub(crate) enum ButtonState {
    Plain,
    Switch(bool),
    Disabled,
}

impl DrawnButton {
    /// A button with these words, in this part of the canvas.
    pub fn new(label: &'static str, area: Rect) -> Self {
        Self { label, area, state: ButtonState::Plain }
    }

    /// Makes it a switch, which is on or off just now.
    pub fn switched(self, is_on: bool) -> Self {
        Self { state: ButtonState::Switch(is_on), ..self }
    }

    /// Shows that it would do nothing just now.
    pub fn disabled(self) -> Self {
        Self { state: ButtonState::Disabled, ..self }
    }
}
