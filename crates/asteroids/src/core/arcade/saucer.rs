//! The saucers.

use rand::{Rng, RngExt};

use super::{Presence, Ship, Shot};
use crate::core::{Body, FIELD, Vec2, direction};

const TICKS_PER_SHOT: u32 = 75;
const TICKS_PER_SWERVE: u32 = 100;
const SHOT_PIXELS_PER_SECOND: f32 = 210.0;
const SHOT_TICKS: u32 = 100;

/// A saucer. It crosses the field once, from side to side.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Saucer {
    /// Where it is.
    pub body: Body,
    /// A small one aims, and a large one fires at random.
    pub is_small: bool,
    /// The number of ticks since it appeared.
    pub age: u32,
    /// How many ticks are left before it has crossed the field.
    pub ticks_left: u32,
}

impl Saucer {
    pub(super) fn new(position: Vec2, score: u32, random: &mut impl Rng) -> Self {
        // None is small below 2,000 points, and nine in ten are from 20,000.
        let is_small = random.random_ratio(score.clamp(2_000, 20_000) - 2_000, 20_000);
        let (radius, speed) = if is_small { (12.0, 100.0) } else { (20.0, 75.0) };
        let velocity = Vec2::X * if random.random() { speed } else { -speed };
        let ticks_left = (60.0 * FIELD / speed) as u32;
        Self { body: Body::new(position, velocity, radius), is_small, age: 0, ticks_left }
    }

    pub(super) fn points(&self) -> u32 {
        if self.is_small { 1000 } else { 200 }
    }

    /// Moves, and says whether it is still on its way.
    pub(super) fn step(&mut self) -> bool {
        self.body.advance();
        self.body.wrap();
        self.age += 1;
        self.ticks_left -= 1;
        self.ticks_left > 0
    }

    /// Turns and fires when it is time to. The saucer does not fire while there is no ship.
    pub(super) fn act(&mut self, ship: &Ship, score: u32, random: &mut impl Rng) -> Option<Shot> {
        if self.age.is_multiple_of(TICKS_PER_SWERVE) {
            self.body.velocity.y = 50.0 * random.random_range(-1..=1) as f32;
        }
        if !self.age.is_multiple_of(TICKS_PER_SHOT) || ship.presence != Presence::Flying {
            return None;
        }
        let error_degrees =
            if self.is_small { 16.0 - score.min(30_000) as f32 / 2_500.0 } else { 180.0 };
        let at_ship = self.body.way_to(ship.body.position).normalize_or(Vec2::X);
        let aim = direction(random.random_range(-error_degrees..error_degrees)).rotate(at_ship);
        Some(Shot::new(self.body.position, aim * SHOT_PIXELS_PER_SECOND, SHOT_TICKS))
    }
}
