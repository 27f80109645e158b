//! The rules and the threads of Balls. README.md gives the steps.

pub use ball::Ball;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

/// The size of the field, in pixels.
pub const WIDTH: f32 = 600.0;
pub const HEIGHT: f32 = 524.0;
/// The radius of every ball.
pub const RADIUS: f32 = 20.0;

/// Moves one ball for one tick.
pub fn move_ball(_ball: &mut Ball) {}

pub struct Game {
    pub random: Xoshiro256PlusPlus,
    // Step 1: add your fields here.
}

impl Game {
    pub fn new(seed: u64) -> Game {
        Game { random: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    /// A copy of every ball, oldest first.
    pub fn balls(&self) -> Vec<Ball> {
        Vec::new()
    }

    /// Called for each click in the field.
    pub fn click(&mut self, _x: f32, _y: f32) {}

    /// Called 60 times a second.
    pub fn tick(&mut self) {}
}
