//! The picture of tic-tac-toe. README.md gives the steps.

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
        // Step 7.
    }

    /// Called after `draw`, with what `Game::message` gave.
    pub fn draw_message(&self, _message: &str, _canvas: &mut Canvas) {}
}
