//! A small, crooked board of round holes in one corner. The marks are discs of two colours, with
//! shadows, and a second, tiny board repeats them.

use pixbuf::*;
use rules::Game;

pub fn hole(row: usize, column: usize) -> (i32, i32) {
    let (row, column) = (row as i32, column as i32);
    (380 + 70 * column + 8 * row, 370 + 72 * row - 9 * (column % 2))
}

pub struct Picture;

impl Picture {
    pub fn load() -> Self {
        Picture
    }

    pub fn draw(&self, game: &Game, canvas: &mut Canvas) {
        for y in 0..60 {
            canvas.rect(0, 10 * y, 600, 10, Color::BROWN.mix(Color::ORANGE, y as f32 / 60.0));
        }
        for row in 0..3 {
            for column in 0..3 {
                let (x, y) = hole(row, column);
                canvas.circle(x, y, 32, Color::DARK_GREEN);
                let color = match game.label(row, column) {
                    'X' => Color::BLACK,
                    'O' => Color::WHITE,
                    _ => continue,
                };
                canvas.circle(x + 3, y + 3, 28, Color::BLACK.opacity(0.4));
                canvas.circle(x, y, 28, color);
                canvas.rect(20 + 12 * column, 500 + 12 * row, 10, 10, color);
            }
        }
    }

    pub fn draw_message(&self, message: &str, canvas: &mut Canvas) {
        let style = TextStyle::new(Color::BLACK).size(5).align(Align::Right).wrap(560);
        canvas.write(message, 583, 63, style);
        canvas.write(message, 580, 60, style.color(Color::WHITE));
    }
}
