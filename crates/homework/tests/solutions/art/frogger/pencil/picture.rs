//! Thin outlines on white paper, cut from one sheet. The paper changes its colour with the frog's row.

use pixbuf::*;
use rules::{Game, Row};

fn sheet(draw: impl Fn(&mut Canvas)) -> Sprite {
    let mut canvas = Canvas::new(200, 100);
    canvas.fill(Color::WHITE);
    draw(&mut canvas);
    Sprite::from_canvas(&canvas, Color::WHITE)
}

pub fn load_car() -> Sprite {
    sheet(|canvas| {
        canvas.stroke_rect(Rect::new(0, 20, 200, 50), 3, Color::BLACK);
        canvas.ring(40, 80, 16, 3, Color::BLACK);
    })
}

pub fn load_frog() -> Sprite {
    sheet(|canvas| {
        canvas.ring(50, 50, 44, 6, Color::BLACK);
        canvas.stroke_rect(Rect::new(104, 4, 92, 92), 6, Color::BLACK);
    })
}

pub struct Picture(Sprite, [Sprite; 2]);

impl Picture {
    pub fn new(car: Sprite, frogs: Sprite) -> Picture {
        Picture(car, frogs.frames(Rect::new(0, 0, 100, 100)))
    }

    pub fn draw(&self, game: &Game, canvas: &mut Canvas) {
        let pixels = |far| far as i64 * 600 / game.field_length as i64;
        let (y, paper) = match game.frog_row {
            Row::Top => (40, Color::YELLOW),
            Row::Lane => (290, Color::PINK),
            Row::Bottom => (380, Color::WHITE),
        };
        canvas.fill(paper);
        canvas.image(&self.0, pixels(game.car_x), 200, pixels(game.car_length), 160);
        let frog = &self.1[usize::from(game.frog_row == Row::Lane)];
        canvas.image(frog, pixels(game.frog_x), y, pixels(game.frog_width), 100);
        canvas.write(game.crossings, 595, 560, TextStyle::new(Color::BLACK).align(Align::Right));
    }
}
