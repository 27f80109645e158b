//! The mouse of tic-tac-toe. README.md gives the steps.

use rules::Game;

/// Called for each click, with its pixel in the window.
pub fn click(x: i32, y: i32, game: &mut Game) {
    for row in 0..3 {
        for column in 0..3 {
            let area = picture::button(row, column);
            if area.contains((x, y)) {
                game.click(row, column);
            }
        }
    }
}
