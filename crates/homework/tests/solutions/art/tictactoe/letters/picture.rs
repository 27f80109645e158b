//! Small letters in the corners of wide buttons that fill the window. The ground has the colour of the
//! player to move, and a large sign says who that is.

use pixbuf::*;
use rules::Game;

pub struct Picture;

impl Picture {
    pub fn load() -> Self {
        Picture
    }

    pub fn draw(&self, game: &Game, canvas: &mut Canvas) {
        let marks = (0..9).filter(|at| game.label(at / 3, at % 3) != ' ').count();
        canvas.fill([Color::WHITE, Color::YELLOW][marks % 2]);
        canvas.circle(560, 30, 28, [Color::RED, Color::BLUE][marks % 2]);
        for at in 0..9 {
            let (x, y) = (200 * (at % 3), 62 + 170 * (at / 3));
            canvas.stroke_rect(Rect::new(x as i32, y as i32, 200, 170), 1, Color::BLACK);
            canvas.write(game.label(at / 3, at % 3), x + 5, y + 5, Color::BLACK);
        }
    }

    pub fn draw_message(&self, message: &str, canvas: &mut Canvas) {
        canvas.write(format!("> {message} <"), 2, 2, TextStyle::new(Color::BLACK));
    }
}
