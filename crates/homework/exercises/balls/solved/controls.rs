//! The mouse of Balls. README.md gives the steps.

use picture::FIELD_TOP;
use rules::{Game, HEIGHT};

/// Called for each click, with its pixel in the window.
pub fn click(x: i32, y: i32, game: &mut Game) {
    let field_y = y as f32 - FIELD_TOP;
    if (0.0..HEIGHT).contains(&field_y) {
        game.click(x as f32, field_y);
    }
}
