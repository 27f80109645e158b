//! The rocks.

use core::ops::Range;

use rand::{Rng, RngExt};

use crate::core::{Body, Vec2, direction};

/// A rock's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// Splits into two medium.
    Large,
    /// Splits into two small.
    Medium,
    /// Leaves only dust.
    Small,
}

impl Size {
    pub(super) fn points(self) -> u32 {
        [20, 50, 100][self as usize]
    }

    fn radius(self) -> f32 {
        [36.0, 20.0, 11.0][self as usize]
    }

    /// The speeds on the first wave.
    fn pixels_per_second(self) -> Range<f32> {
        [22.0..42.0, 35.0..65.0, 50.0..90.0][self as usize].clone()
    }
}

/// A rock.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rock {
    /// Where it is.
    pub body: Body,
    /// What it is worth, and what it splits into.
    pub size: Size,
    /// Random bits, which make its outline and spin its own.
    pub looks: u64,
    /// The number of ticks since it appeared.
    pub age: u32,
}

impl Rock {
    pub(super) fn new(size: Size, position: Vec2, pace: u32, random: &mut impl Rng) -> Self {
        let haste = 0.88 + 0.12 * pace as f32;
        // Never along an axis, because it could then hide at an edge for ever.
        let heading = 90.0 * random.random_range(0..4) as f32 + random.random_range(15.0..75.0);
        let velocity = direction(heading) * random.random_range(size.pixels_per_second()) * haste;
        Self {
            body: Body::new(position, velocity, size.radius()),
            size,
            looks: random.next_u64(),
            age: 0,
        }
    }

    pub(super) fn step(&mut self) {
        self.age += 1;
        self.body.advance();
        self.body.wrap();
    }

    pub(super) fn pieces(&self, pace: u32, random: &mut impl Rng) -> Option<[Self; 2]> {
        let size = match self.size {
            Size::Large => Size::Medium,
            Size::Medium => Size::Small,
            Size::Small => return None,
        };
        Some([(); 2].map(|()| Self::new(size, self.body.position, pace, random)))
    }
}
