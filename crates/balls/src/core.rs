//! How the balls move. Distances are in pixels, from the top left corner of the field.

use alloc::vec::Vec;
use core::f32::consts::TAU;
use core::ops::RangeInclusive;

pub use glam::Vec2;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// The width and height between the walls.
pub const FIELD: Vec2 = Vec2::new(600.0, 524.0);
/// The radius of every ball.
pub const RADIUS: f32 = 20.0;
/// How many balls there can be.
pub const MOST_BALLS: usize = 20;

const PIXELS_PER_SECOND: RangeInclusive<f32> = 50.0..=250.0;
const SECONDS_PER_TICK: f32 = 1.0 / 60.0;
/// The corners of the box in which a ball's centre stays.
const LOW: Vec2 = Vec2::splat(RADIUS);
const HIGH: Vec2 = Vec2::new(FIELD.x - RADIUS, FIELD.y - RADIUS);
const _: () = assert!(LOW.x < HIGH.x && LOW.y < HIGH.y, "a ball must fit in the field");

/// One ball.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ball {
    /// The centre of the ball.
    pub position: Vec2,
    /// Its speed and direction, in pixels a second.
    pub velocity: Vec2,
    /// Its colour, as red, green and blue. The colour is always bright.
    pub color: [u8; 3],
}

impl Ball {
    /// Moves the ball for one tick, which is 1/60 of a second. Returns whether it bounced.
    pub fn step(&mut self) -> bool {
        let free = self.position + self.velocity * SECONDS_PER_TICK;
        let stopped = free.clamp(LOW, HIGH);
        // A ball that went 3 pixels past a wall is put 3 pixels inside it, so it cannot stick.
        self.position = stopped + (stopped - free);
        self.velocity = Vec2::select(stopped.cmpne(free), -self.velocity, self.velocity);
        stopped != free
    }
}

/// A ball pit: the field and the balls in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Pit {
    pub(crate) balls: Vec<Ball>,
    random: Xoshiro256PlusPlus,
}

impl Pit {
    /// An empty pit.
    pub fn new(seed: u64) -> Self {
        Self { balls: Vec::new(), random: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    /// The balls, oldest first.
    pub fn balls(&self) -> &[Ball] {
        &self.balls
    }

    /// Adds a ball as near to `at` as the walls allow, and returns it. A full pit adds nothing.
    pub fn add(&mut self, at: Vec2) -> Option<Ball> {
        if self.balls.len() == MOST_BALLS {
            return None;
        }
        let direction = Vec2::from_angle(self.random.random_range(0.0..TAU));
        let velocity = direction * self.random.random_range(PIXELS_PER_SECOND);
        let ball = Ball { position: at.clamp(LOW, HIGH), velocity, color: self.bright_color() };
        self.balls.push(ball);
        Some(ball)
    }

    /// Removes every ball.
    pub fn clear(&mut self) {
        self.balls.clear();
    }

    /// Moves every ball for one tick, in a plain loop, and returns how many bounced.
    pub fn step(&mut self) -> usize {
        self.balls.iter_mut().map(Ball::step).filter(|&bounced| bounced).count()
    }

    /// A random colour that is easy to see on a dark background: one of red, green and blue is
    /// at its maximum, and none is dark.
    fn bright_color(&mut self) -> [u8; 3] {
        const DIMMEST: u8 = 100;
        let mut color = [u8::MAX, self.random.random_range(DIMMEST..=u8::MAX), DIMMEST];
        color.swap(0, self.random.random_range(0..2_u8).into());
        color.rotate_left(self.random.random_range(0..3_u8).into());
        color
    }
}
