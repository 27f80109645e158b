//! What the checks can see and do of the student's game. `given/bridge` connects the two.

use std::any::Any;
use std::sync::OnceLock;

use checker::Place;

pub const SIZE: f32 = 600.0;
/// `exercise.toml` sets this.
pub const TICKS_PER_ASTEROID: u32 = 120;

pub static START: OnceLock<Start> = OnceLock::new();

pub struct Start {
    pub new_game: fn(Mode, u64) -> Box<dyn Rules>,
    pub third_kind_text: fn() -> String,
}

pub(crate) fn start() -> &'static Start {
    START.get().expect("the bridge sets it")
}

pub trait Rules: Any {
    fn look(&self) -> Game;
    fn turn_left(&mut self);
    fn turn_right(&mut self);
    fn fire(&mut self);
    fn add_asteroid(&mut self);
    fn tick(&mut self);
    fn put_asteroid(&mut self, asteroid: Asteroid);
    fn put_bullet(&mut self, bullet: Circle);
    /// Takes away every asteroid and bullet.
    fn clear(&mut self);
}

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

#[derive(Clone, Copy, Debug, PartialEq)]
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

    /// For a failure to mark.
    pub fn place(&self) -> Place {
        Place::around(self.x, self.y, self.radius)
    }

    /// From its centre to the nearest wall. It is negative outside the window.
    pub fn gap(&self) -> f32 {
        SIZE / 2.0 - (self.x - SIZE / 2.0).abs().max((self.y - SIZE / 2.0).abs())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Asteroid {
    pub circle: Circle,
    pub kind: Kind,
    pub shrink_amount: f32,
}

/// A copy of the game's public fields at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub heading: f32,
    pub score: u32,
    pub bullets: Vec<Circle>,
    pub asteroids: Vec<Asteroid>,
}

// The bridge is compiled again for every edit. With these it has less to compile.
impl Game {
    pub fn new(heading: f32, score: u32) -> Game {
        Game { heading, score, bullets: Vec::with_capacity(16), asteroids: Vec::with_capacity(16) }
    }

    pub fn add_bullet(&mut self, bullet: Circle) {
        self.bullets.push(bullet);
    }

    pub fn add_asteroid(&mut self, asteroid: Asteroid) {
        self.asteroids.push(asteroid);
    }
}
