//! The picture of Frogger. README.md gives the steps.

use pixbuf::*;
use rules::Game;

pub fn load_car() -> Sprite {
    // Step 10: this image is empty. Load one from a file.
    Sprite::new(0, 0)
}

pub fn load_frog() -> Sprite {
    Sprite::new(0, 0)
}

pub struct Picture {
    pub car: Sprite,
    pub frog: Sprite,
}

impl Picture {
    /// Called once, with what `load_car` and `load_frog` gave.
    pub fn new(car: Sprite, frog: Sprite) -> Picture {
        Picture { car, frog }
    }

    /// Called for every frame.
    pub fn draw(&self, _game: &Game, _canvas: &mut Canvas) {
        // Steps 10 to 12.
    }
}
