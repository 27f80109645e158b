//! The rules of Asteroids. README.md gives the steps.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

/// The width and the height of the window.
pub const SIZE: f32 = 600.0;
/// Both coordinates of the rocket.
pub const CENTER: f32 = SIZE / 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Classic,
    Bonus,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Normal,
    Shrinking,
    Third,
}

/// A moving circle: its centre, how far it goes in a tick, and its radius.
#[derive(Clone, Copy, Debug)]
pub struct Circle {
    pub x: f32,
    pub y: f32,
    pub dx: f32,
    pub dy: f32,
    pub radius: f32,
}

impl Circle {
    pub fn new(x: f32, y: f32, dx: f32, dy: f32, radius: f32) -> Circle {
        Circle { x, y, dx, dy, radius }
    }
}

#[derive(Clone, Debug)]
pub struct Asteroid {
    pub circle: Circle,
    pub kind: Kind,
    pub shrink_amount: f32,
}

impl Asteroid {
    /// The checks make asteroids with this too, so give any fields that you add a value here.
    pub fn new(circle: Circle, kind: Kind) -> Asteroid {
        Asteroid { circle, kind, shrink_amount: 0.0 }
    }
}

pub struct Game {
    pub mode: Mode,
    /// In degrees.
    pub heading: f32,
    pub bullets: Vec<Circle>,
    pub asteroids: Vec<Asteroid>,
    pub score: u32,
    pub random: Xoshiro256PlusPlus,
}

impl Game {
    pub fn new(mode: Mode, seed: u64) -> Game {
        Game {
            mode,
            heading: 90.0,
            bullets: Vec::new(),
            asteroids: Vec::new(),
            score: 0,
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    /// Called when Left goes down, and again and again while it is held.
    pub fn turn_left(&mut self) {}

    /// The same for Right.
    pub fn turn_right(&mut self) {}

    /// Called when Space goes down.
    pub fn fire(&mut self) {}

    /// Adds one random asteroid, of the normal or the shrinking kind.
    pub fn add_asteroid(&mut self) {}

    /// Called 60 times a second.
    pub fn tick(&mut self) {}
}

/// What the text box says in mode bonus.
pub fn third_kind_text() -> String {
    String::new()
}
