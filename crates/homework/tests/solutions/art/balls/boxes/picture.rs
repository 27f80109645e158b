//! Hollow squares, the oldest on top, with a row of small copies above the field.

use pixbuf::*;
use rules::Ball;

pub const FIELD_TOP: f32 = 48.0;

pub struct Picture;

impl Picture {
    pub fn load() -> Self {
        Picture
    }

    pub fn draw(&self, balls: &[Ball], canvas: &mut Canvas) {
        for (index, ball) in balls.iter().enumerate().rev() {
            let [red, green, blue] = ball.color;
            let area = Rect::new(ball.x() as i32 - 18, ball.y() as i32 + 30, 36, 36);
            canvas.stroke_rect(area, 3, Color::new(red, green, blue));
            canvas.circle(15 + 30 * index, 24, 10, Color::new(red, green, blue));
        }
    }
}
