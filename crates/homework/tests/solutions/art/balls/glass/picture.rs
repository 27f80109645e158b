//! Shaded balls with a glow, a trail and a number, on a chequered floor.

use pixbuf::*;
use rules::{Ball, RADIUS};

pub const FIELD_TOP: f32 = 48.0;

pub struct Picture;

impl Picture {
    pub fn load() -> Self {
        Picture
    }

    pub fn draw(&self, balls: &[Ball], canvas: &mut Canvas) {
        for at in 0..225 {
            canvas.rect(at % 15 * 40, at / 15 * 40, 40, 40, [Color::WHITE, Color::GRAY][at % 2]);
        }
        for (index, ball) in balls.iter().enumerate() {
            let (x, y, color) = (ball.x(), ball.y() + FIELD_TOP, Color::rgb(ball.color));
            canvas.circle(x, y, 1.7 * RADIUS, color.opacity(0.2));
            canvas.stroke(x, y, x - 12.0 * ball.dx, y - 12.0 * ball.dy, 6, color.opacity(0.5));
            for ring in 0..20 {
                let ring = ring as f32;
                let shade = Color::BLACK.mix(color, ring / 8.0).mix(Color::WHITE, ring / 6.0 - 2.3);
                canvas.circle(x - ring / 3.0, y - ring / 3.0, RADIUS - ring, shade);
            }
            canvas.write(index, x, y, TextStyle::new(Color::BLACK));
        }
    }
}
