//! Thin lines on white paper. The rocket is a round turret with a line that reaches the edge, the
//! asteroids have corners, and a bar shows the score.

use pixbuf::*;
use rules::{Game, Kind};

pub struct Picture;

fn towards(x: f32, y: f32, degrees: f32, far: f32) -> (f32, f32) {
    (x + far * degrees.to_radians().cos(), y - far * degrees.to_radians().sin())
}

impl Picture {
    pub fn load() -> Self {
        Picture
    }

    pub fn draw(&self, game: &Game, canvas: &mut Canvas) {
        canvas.fill(Color::WHITE);
        for line in (0..600).step_by(25) {
            canvas.rect(line, 0, 1, 600, Color::LIGHT_BLUE);
        }
        let (x, y) = towards(300.0, 300.0, game.heading, 500.0);
        canvas.stroke(300, 300, x, y, 1, Color::RED);
        canvas.circle(300, 300, 14, Color::BLACK);
        for asteroid in &game.asteroids {
            let corners = match asteroid.kind {
                Kind::Normal => 7,
                Kind::Shrinking => 4,
                _ => 3,
            };
            let c = &asteroid.circle;
            let corner = |at| towards(c.x, c.y, (360 * at / corners) as f32, c.radius);
            canvas.stroke_polygon(&Vec::from_iter((0..corners).map(corner)), Pen::new(Color::BLACK, 1.0));
        }
        for bullet in &game.bullets {
            canvas.ring(bullet.x, bullet.y, bullet.radius, 1, Color::BLACK);
        }
        canvas.rect(0, 0, 3 * game.score, 6, Color::GREEN);
        let status = format!("{} rocks, heading {}", game.asteroids.len(), game.heading);
        canvas.write(status, 10, 550, Color::BLACK);
    }

    pub fn draw_text_box(&self, text: &str, canvas: &mut Canvas) {
        canvas.stroke_rect(Rect::new(150, 20, 300, 130), 1, Color::BLACK);
        canvas.write(text, 300, 30, TextStyle::from(Color::BLACK).align(Align::Center).wrap(280));
    }
}
