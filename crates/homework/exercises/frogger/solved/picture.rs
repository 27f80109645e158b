//! The picture of Frogger. README.md gives the steps.

use pixbuf::*;
use rules::{Game, Mode, Row};

const WINDOW_WIDTH: i32 = 600;
const ROW_HEIGHT: i32 = 160;
/// The y of the middle of the lane.
const LANE_Y: i32 = 312;

pub fn load_car() -> Sprite {
    sprite!("car.png")
}

pub fn load_frog() -> Sprite {
    sprite!("frog.png")
}

pub struct Picture {
    pub car: Sprite,
    pub frog: Sprite,
}

impl Picture {
    /// Called once, with what `load_car` and `load_frog` gave.
    pub fn new(car: Sprite, frog: Sprite) -> Picture {
        Picture { car, frog }
    }

    /// Called for every frame.
    pub fn draw(&self, game: &Game, canvas: &mut Canvas) {
        draw_ground(canvas);
        self.draw_car(game, canvas);
        self.draw_frog(game, canvas);
        let words = match game.mode {
            Mode::Classic => String::from("Reach the top"),
            Mode::Extended => format!("Crossings {}", game.crossings),
        };
        canvas.write(words, 16, 16, TextStyle::new(Color::WHITE).size(3));
    }

    fn draw_car(&self, game: &Game, canvas: &mut Canvas) {
        let x = pixels(game, game.car_x);
        let length = pixels(game, game.car_length);
        let width = if game.car_faces_right { length } else { -length };
        canvas.image(&self.car, x, LANE_Y - 32, width, 64);
    }

    fn draw_frog(&self, game: &Game, canvas: &mut Canvas) {
        let x = pixels(game, game.frog_x);
        let size = pixels(game, game.frog_width);
        let middle = match game.frog_row {
            Row::Top => LANE_Y - ROW_HEIGHT,
            Row::Lane => LANE_Y,
            Row::Bottom => LANE_Y + ROW_HEIGHT,
        };
        canvas.image(&self.frog, x, middle - size / 2, size, size);
    }
}

fn draw_ground(canvas: &mut Canvas) {
    canvas.fill(Color::DARK_GREEN);
    let top = LANE_Y - ROW_HEIGHT / 2;
    canvas.rect(0, top, WINDOW_WIDTH, ROW_HEIGHT, Color::DARK_GRAY);
    for y in [top, top + ROW_HEIGHT - 6] {
        canvas.rect(0, y, WINDOW_WIDTH, 6, Color::LIGHT_GRAY);
    }
}

/// A distance in the unit of the rules, as pixels.
fn pixels(game: &Game, distance: i32) -> i32 {
    distance * WINDOW_WIDTH / game.field_length
}
