//! The picture of tic-tac-toe. README.md gives the steps.

use pixbuf::*;
use rules::Game;

const LEFT: i32 = 80;
const TOP: i32 = 104;
const BUTTON_SIZE: i32 = 140;
const GAP: i32 = 10;

/// Where a button is. The controls use this too, so the two cannot disagree.
pub fn button(row: usize, column: usize) -> Rect {
    let x = LEFT + (BUTTON_SIZE + GAP) * column as i32;
    let y = TOP + (BUTTON_SIZE + GAP) * row as i32;
    Rect::new(x, y, BUTTON_SIZE, BUTTON_SIZE)
}

pub struct Picture {
    // If you draw from images, keep them in fields here.
}

impl Picture {
    /// Called once.
    pub fn load() -> Picture {
        Picture {}
    }

    /// Called for every frame.
    pub fn draw(&self, game: &Game, canvas: &mut Canvas) {
        canvas.fill(Color::DARK_BLUE);
        for row in 0..3 {
            for column in 0..3 {
                let area = button(row, column);
                canvas.fill_rect(area, Color::DARK_GRAY);
                draw_mark(game.label(row, column), area.center(), canvas);
            }
        }
    }

    /// Called after `draw`, with what `Game::message` gave.
    pub fn draw_message(&self, message: &str, canvas: &mut Canvas) {
        let style = TextStyle::new(Color::WHITE).size(3).wrap(580);
        canvas.write(message, 300, 30, style.align(Align::Center));
    }
}

fn draw_mark(label: char, (x, y): (i32, i32), canvas: &mut Canvas) {
    if label == 'X' {
        canvas.stroke(x - 40, y - 40, x + 40, y + 40, 14, Color::ORANGE);
        canvas.stroke(x - 40, y + 40, x + 40, y - 40, 14, Color::ORANGE);
    } else if label == 'O' {
        canvas.ring(x, y, 42, 14, Color::LIGHT_BLUE);
    }
}
