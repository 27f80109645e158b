//! The motion. Distances are in pixels, from the top left corner of the field.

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

/// One ball.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ball {
    /// Its centre.
    pub position: Vec2,
    /// In pixels a second.
    pub velocity: Vec2,
    /// Red, green and blue: always bright.
    pub color: [u8; 3],
}

impl Ball {
    /// Moves for one tick, and says whether it bounced.
    pub fn step(&mut self) -> bool {
        let free = self.position + self.velocity * SECONDS_PER_TICK;
        let stopped = free.clamp(LOW, HIGH);
        // Mirroring the overshoot puts it back inside at once, so it cannot stick in a wall.
        self.position = stopped + (stopped - free);
        self.velocity = Vec2::select(stopped.cmpne(free), -self.velocity, self.velocity);
        stopped != free
    }
}

/// The field and its balls.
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

    /// Any hue. With one channel full and none dark, it stands out from a dark background.
    fn bright_color(&mut self) -> [u8; 3] {
        const DIMMEST: u8 = 100;
        let mut color = [u8::MAX, self.random.random_range(DIMMEST..=u8::MAX), DIMMEST];
        color.swap(0, self.random.random_range(0..2_u8).into());
        color.rotate_left(self.random.random_range(0..3_u8).into());
        color
    }
}
