//! Images that are made in code, with wide margins, on a noisy ground that flows as the car drives.
//! The rows are uneven, the frog has a shadow, and small frogs count the crossings.

use pixbuf::*;
use rules::{Game, Row, Status};

fn blob(width: i32, height: i32, margin: i32, color: Color) -> Sprite {
    let mut image = Sprite::new(width, height);
    for y in margin..height - margin {
        for x in margin..width - margin {
            image.set_pixel(x, y, color.mix(Color::WHITE, x as f32 / width as f32));
        }
    }
    image
}

pub fn load_car() -> Sprite {
    blob(200, 120, 30, Color::BROWN)
}

pub fn load_frog() -> Sprite {
    blob(10, 10, 2, Color::PINK.opacity(0.6))
}

pub struct Picture {
    boat: Sprite,
    duck: Sprite,
    water: Sprite,
}

impl Picture {
    pub fn new(boat: Sprite, duck: Sprite) -> Picture {
        let mut water = Sprite::new(150, 150);
        let mut noise: u32 = 1;
        for at in 0..150 * 150 {
            noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            water.set_pixel(at % 150, at / 150, Color::hex(noise >> 8 & 0x3f7fff));
        }
        Picture { boat, duck, water }
    }

    pub fn draw(&self, game: &Game, canvas: &mut Canvas) {
        let scale = 600.0 / game.field_length as f64;
        let (boat_x, duck_x) = (game.car_x as f64 * scale, game.frog_x as f64 * scale);
        canvas.image(&self.water, -boat_x / 9.0, 0, 700, 600);
        let size = game.frog_width as f64 * scale;
        let y = match game.frog_row {
            Row::Top => 90.0,
            Row::Lane => 150.0,
            Row::Bottom => 500.0,
        };
        canvas.circle(duck_x + size / 2.0 + 9.0, y + 9.0, size / 2.0, Color::BLACK.opacity(0.3));
        canvas.image_turned(&self.duck, duck_x + size / 2.0, y, size, size, boat_x);
        canvas.image(&self.boat, boat_x, 120, game.car_length as f64 * scale, 70);
        for crossing in 0..game.crossings {
            canvas.image(&self.duck, 4 + 24 * crossing, 4, 16, 16);
        }
        canvas.write(format!("x = {}", game.frog_x), 480, 4, Color::WHITE);
        if game.status != Status::Playing {
            canvas.fill(Color::BLACK);
            canvas.write("The end", 260, 290, Color::WHITE);
        }
    }
}
