//! The picture of Balls. README.md gives the steps.

use pixbuf::*;
use rules::Ball;

/// In the window, the field starts this many pixels down. The strip above it is yours.
pub const FIELD_TOP: f32 = 48.0;

pub struct Picture {
    // If you draw from images, keep them in fields here.
}

impl Picture {
    /// Called once.
    pub fn load() -> Picture {
        Picture {}
    }

    /// Called for every frame, with what `Game::balls` gave.
    pub fn draw(&self, _balls: &[Ball], _canvas: &mut Canvas) {}
}
