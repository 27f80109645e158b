//! The keys of Asteroids. README.md gives the steps.

use pixbuf::Key;
use rules::Game;

pub struct Controls {
    // Step 14: add your fields here.
}

impl Controls {
    pub fn start() -> Controls {
        Controls {}
    }

    /// Called 60 times a second.
    pub fn tick(&mut self, _game: &mut Game) {}

    /// Called once when any key goes down.
    pub fn key_down(&mut self, _key: Key, _game: &mut Game) {}

    /// Called when any key comes up.
    pub fn key_up(&mut self, _key: Key, _game: &mut Game) {}
}
