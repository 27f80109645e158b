//! The picture of Asteroids. README.md gives the steps.

use pixbuf::*;
use rules::Game;

pub struct Picture {
    // If you draw from images, keep them in fields here.
}

impl Picture {
    /// Called once.
    pub fn load() -> Picture {
        Picture {}
    }

    /// Called for every frame.
    pub fn draw(&self, _game: &Game, _canvas: &mut Canvas) {
        // Steps 10 to 12.
    }

    /// Called after `draw` in mode bonus, with what `third_kind_text` gave.
    pub fn draw_text_box(&self, _text: &str, _canvas: &mut Canvas) {}
}
