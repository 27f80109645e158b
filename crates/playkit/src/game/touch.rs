//! How a game is played on a touch screen.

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
