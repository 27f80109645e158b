//! Finds what a bullet met without trying every asteroid. The rules do not depend on this.
//!
//! A replay may fire 800,000 bullets among 500 asteroids, and trying each pair would take hours.

use alloc::vec::Vec;
use core::ops::Range;

use super::bonus::Splitter;
use super::classic::Asteroid;
use super::{Body, FIELD};

/// The field is cut into this many columns, and as many rows.
const STRIPS: usize = 32;
/// In a tick an asteroid moves up to 3.4 pixels and a bullet 5, and a bullet's radius is 5.
const SLACK: f32 = 14.0;

/// What a bullet can hit.
pub(super) trait Target {
    fn body(&self) -> &Body;
}

impl Target for Asteroid {
    fn body(&self) -> &Body {
        &self.body
    }
}

impl Target for Splitter {
    fn body(&self) -> &Body {
        &self.normal.body
    }
}

/// Where the targets are in one tick. It is filled when a bullet first asks, and again after a hit.
#[derive(Default)]
pub(super) struct Grid(Vec<Block>);

/// For up to 64 bodies, a bit each: which of them a bullet in a column or row might have met.
#[derive(Default)]
struct Block {
    columns: [u64; STRIPS],
    rows: [u64; STRIPS],
}

impl Grid {
    /// The index of the first target that a bullet met in the last tick. Between calls, only a
    /// hit may change the targets.
    pub(super) fn first_met(&mut self, bullet: &Body, targets: &[impl Target]) -> Option<usize> {
        if self.0.is_empty() {
            self.0.extend(targets.chunks(64).map(Block::of));
        }
        let (column, row) = (strip(bullet.position.x) % STRIPS, strip(bullet.position.y) % STRIPS);
        let mut first: Option<(usize, f32)> = None;
        for (number, block) in self.0.iter().enumerate() {
            let mut near = block.columns[column] & block.rows[row];
            while near != 0 {
                let index = 64 * number + near.trailing_zeros() as usize;
                // This clears the lowest bit.
                near &= near - 1;
                let target = targets[index].body();
                if is_close(bullet, target)
                    && let Some(gap) = bullet.gap_before_meeting(target)
                    && first.is_none_or(|(_, least)| gap.total_cmp(&least).is_lt())
                {
                    first = Some((index, gap));
                }
            }
        }
        let (index, _) = first?;
        self.0.clear();
        Some(index)
    }
}

impl Block {
    fn of(targets: &[impl Target]) -> Self {
        let mut block = Self::default();
        for (index, target) in targets.iter().enumerate() {
            let Body { position, radius, .. } = *target.body();
            let reach = radius + SLACK;
            for column in strips(position.x, reach) {
                block.columns[column % STRIPS] |= 1 << index;
            }
            for row in strips(position.y, reach) {
                block.rows[row % STRIPS] |= 1 << index;
            }
        }
        block
    }
}

/// A quick test that spares most of the exact ones.
fn is_close(bullet: &Body, target: &Body) -> bool {
    let apart = (bullet.position - target.position).abs();
    let reach = target.radius + SLACK;
    apart.min(FIELD - apart).length_squared() < reach * reach
}

/// Counted from one field further left or up, since the field wraps and a place may be outside.
fn strip(place: f32) -> usize {
    ((place + FIELD) * (STRIPS as f32 / FIELD)) as usize
}

fn strips(center: f32, reach: f32) -> Range<usize> {
    strip(center - reach)..strip(center + reach) + 1
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::core::classic::{Kind, Rocket, random_body};
    use crate::core::direction;

    #[test]
    fn the_grid_finds_just_what_trying_every_body_finds() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let (mut hits, usual) = (0, Rocket::new().bullet());
        for count in [1, 3, 30, 64, 65, 500] {
            let kinds = [Kind::Normal, Kind::Shrinking { amount: 5.0 }];
            let mut asteroids: Vec<_> =
                (0..count).map(|n| Asteroid::new(random_body(&mut random), kinds[n % 2])).collect();
            for _ in 0..200 {
                asteroids.iter_mut().for_each(Asteroid::step);
                let bodies = || asteroids.iter().map(|asteroid| &asteroid.body);
                let mut grid = Grid::default();
                for _ in 0..50 {
                    let at = [(); 2].map(|()| random.random_range(-10.0..FIELD + 10.0));
                    let velocity =
                        direction(random.random_range(0.0..360.0)).rotate(usual.velocity);
                    let mut bullet = Body::new(at.into(), velocity, usual.radius);
                    bullet.advance();
                    let found = grid.first_met(&bullet, &asteroids);
                    assert_eq!(found, bullet.first_met(bodies()));
                    hits += usize::from(found.is_some());
                }
            }
        }
        assert!((10_000..50_000).contains(&hits), "{hits}");
    }
}
