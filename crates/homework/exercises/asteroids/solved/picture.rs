//! The picture of Asteroids. README.md gives the steps.

use pixbuf::*;
use rules::{Asteroid, CENTER, Circle, Game, Kind};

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
        for asteroid in &game.asteroids {
            draw_asteroid(asteroid, canvas);
        }
        for bullet in &game.bullets {
            canvas.circle(bullet.x, bullet.y, bullet.radius, Color::YELLOW);
        }
        draw_rocket(game.heading, canvas);
        canvas.write(format!("Score {}", game.score), 14, 14, Color::WHITE);
    }

    /// Called after `draw` in mode bonus, with what `third_kind_text` gave.
    pub fn draw_text_box(&self, text: &str, canvas: &mut Canvas) {
        let style = TextStyle::new(Color::WHITE).size(2).wrap(540);
        let (_, height) = style.measure(text);
        let top = 540 - height;
        canvas.rect(18, top, 564, height + 24, Color::DARK_GRAY);
        canvas.write(text, 30, top + 12, style);
    }
}

fn draw_rocket(heading: f32, canvas: &mut Canvas) {
    let nose = point(CENTER, CENTER, heading, 30.0);
    let left = point(CENTER, CENTER, heading + 145.0, 24.0);
    let right = point(CENTER, CENTER, heading - 145.0, 24.0);
    canvas.polygon(&[nose, left, right], Color::LIGHT_BLUE);
}

/// The kinds differ in shape too, for players who cannot tell the colours apart.
fn draw_asteroid(asteroid: &Asteroid, canvas: &mut Canvas) {
    let Circle { x, y, radius, .. } = asteroid.circle;
    match asteroid.kind {
        Kind::Normal => canvas.circle(x, y, radius, Color::GRAY),
        Kind::Shrinking => {
            canvas.circle(x, y, radius, Color::PURPLE);
            canvas.ring(x, y, radius / 2.0, 3, Color::WHITE);
        }
        Kind::Third => {
            canvas.circle(x, y, 0.7 * radius, Color::RED);
            for spike in 0..8 {
                let (tip_x, tip_y) = point(x, y, 45.0 * spike as f32, radius);
                canvas.stroke(x, y, tip_x, tip_y, 4, Color::RED);
            }
        }
    }
}

/// The point that lies this far from `x` and `y`, in a direction.
fn point(x: f32, y: f32, degrees: f32, far: f32) -> (f32, f32) {
    let radians = degrees.to_radians();
    (x + far * radians.cos(), y - far * radians.sin())
}
