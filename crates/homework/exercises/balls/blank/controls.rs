//! The mouse of Balls. README.md gives the steps.

use rules::Game;

/// Called for each click, with its pixel in the window.
pub fn click(_x: i32, _y: i32, _game: &mut Game) {}
