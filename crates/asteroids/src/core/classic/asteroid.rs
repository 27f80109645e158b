//! The assignment's two kinds of asteroid.

use core::ops::RangeInclusive;

use rand::{Rng, RngExt};

use super::Rocket;
use crate::core::{Body, CENTER, FIELD, direction};

const RADIUS: RangeInclusive<f32> = 20.0..=40.0;
const _: () = assert!(2.0 * *RADIUS.end() < FIELD, "an asteroid must fit in the field");
const PIXELS_PER_SECOND: RangeInclusive<f32> = 50.0..=200.0;
const SHRINK_AMOUNT: f32 = 5.0;
/// A shrinking asteroid is removed at this radius or less.
const LAST_RADIUS: f32 = 15.0;

/// What an asteroid does at a wall and when hit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// Comes back through the opposite wall. One hit removes it.
    Normal,
    /// Bounces off walls. Each hit makes it smaller.
    Shrinking {
        /// How much radius it loses with each hit.
        amount: f32,
    },
}

/// An asteroid.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Asteroid {
    /// Where it is, how it moves and how large it is.
    pub body: Body,
    /// How it behaves.
    pub kind: Kind,
    /// The number of ticks since it appeared.
    pub age: u32,
}

impl Asteroid {
    pub(in crate::core) fn new(body: Body, kind: Kind) -> Self {
        Self { body, kind, age: 0 }
    }

    pub(super) fn random(random: &mut impl Rng) -> Self {
        let kind =
            if random.random() { Kind::Shrinking { amount: SHRINK_AMOUNT } } else { Kind::Normal };
        Self::new(random_body(random), kind)
    }

    pub(in crate::core) fn step(&mut self) {
        self.age += 1;
        self.body.advance();
        match self.kind {
            Kind::Normal => self.body.wrap(),
            Kind::Shrinking { .. } => self.body.bounce(),
        }
    }

    /// Takes a hit, and returns whether the asteroid is still there.
    pub(super) fn survives_hit(&mut self) -> bool {
        match self.kind {
            Kind::Normal => false,
            Kind::Shrinking { amount } => {
                self.body.radius -= amount;
                self.body.radius > LAST_RADIUS
            }
        }
    }
}

/// A random circle that is completely inside the field, and away from the rocket.
pub(in crate::core) fn random_body(random: &mut impl Rng) -> Body {
    let radius = random.random_range(RADIUS);
    let velocity =
        direction(random.random_range(0.0..360.0)) * random.random_range(PIXELS_PER_SECOND);
    let mut position = CENTER;
    // Stop trying in the end, because a very large asteroid may have no such place.
    for _ in 0..1000 {
        position.x = random.random_range(radius..FIELD - radius);
        position.y = random.random_range(radius..FIELD - radius);
        if position.distance(CENTER) > radius + 2.0 * Rocket::REACH {
            break;
        }
    }
    Body::new(position, velocity, radius)
}
