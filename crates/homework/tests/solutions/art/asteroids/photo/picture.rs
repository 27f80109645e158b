//! Images on a noisy sky, with a planet that hides a part of it. The rocket's image points up, and
//! its two sides differ.

use pixbuf::*;
use rules::{Game, Kind};

pub struct Picture {
    sky: Sprite,
    rocket: Sprite,
    rocks: [Sprite; 3],
}

fn noisy(size: i32, mask: u32, is_in: impl Fn(i32, i32) -> bool) -> Sprite {
    let (mut image, mut noise) = (Sprite::new(size, size), mask);
    for at in 0..size * size {
        noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        if is_in(at % size, at / size) {
            image.set_pixel(at % size, at / size, Color::hex(noise >> 8 & mask | mask >> 1 & 0x404040));
        }
    }
    image
}

impl Picture {
    pub fn load() -> Picture {
        let lump = |x: i32, y: i32| (x - 16).pow(2) + (y - 16).pow(2) < 130 + x * y % 90;
        Picture {
            sky: noisy(150, 0x3f3f7f, |_, _| true),
            rocket: noisy(32, 0xffffff, |x, y| (x - 16).abs() < y / 3 || x < 9 && y > 22),
            rocks: [0xff7f7f, 0x7fff7f, 0xffff00].map(|mask| noisy(32, mask, lump)),
        }
    }

    pub fn draw(&self, game: &Game, canvas: &mut Canvas) {
        canvas.image(&self.sky, 0, 0, 600, 600);
        for rock in &game.asteroids {
            let image = match rock.kind {
                Kind::Normal => &self.rocks[0],
                Kind::Shrinking => &self.rocks[1],
                _ => &self.rocks[2],
            };
            let (c, size) = (&rock.circle, 2.0 * rock.circle.radius);
            canvas.image_turned(image, c.x, c.y, size, size, c.x + c.y);
        }
        for b in &game.bullets {
            canvas.stroke(b.x, b.y, b.x - 9.0 * b.dx, b.y - 9.0 * b.dy, 1, Color::WHITE);
        }
        canvas.circle(470, 430, 70, Color::ORANGE);
        canvas.image_turned(&self.rocket, 300, 300, 90, 90, game.heading - 90.0);
        canvas.write(format!("{:05}", 100 * game.score), 260, 550, Color::WHITE);
    }

    pub fn draw_text_box(&self, text: &str, canvas: &mut Canvas) {
        canvas.rect(0, 0, 160, 200, Color::WHITE);
        canvas.write(text.to_uppercase(), 4, 4, TextStyle::new(Color::BLACK).wrap(150));
    }
}
