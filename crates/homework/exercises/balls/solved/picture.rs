//! The picture of Balls. README.md gives the steps.

use pixbuf::*;
use rules::{Ball, HEIGHT, RADIUS, WIDTH};

/// In the window, the field starts this many pixels down. The strip above it is yours.
pub const FIELD_TOP: f32 = 48.0;

pub struct Picture {
    // If you draw from images, keep them in fields here.
}

impl Picture {
    /// Called once.
    pub fn load() -> Picture {
        Picture {}
    }

    /// Called for every frame, with what `Game::balls` gave.
    pub fn draw(&self, balls: &[Ball], canvas: &mut Canvas) {
        canvas.rect(0, FIELD_TOP, WIDTH, HEIGHT, Color::DARK_BLUE);
        for ball in balls {
            let (x, y) = (ball.x(), ball.y() + FIELD_TOP);
            canvas.circle(x, y, RADIUS, Color::rgb(ball.color));
        }
        canvas.write(format!("Balls {}", balls.len()), 14, 16, Color::WHITE);
    }
}
