//! A moving circle, and whether two have met.

use core::f32::consts::PI;

use glam::{BVec2, Vec2};

/// The width and height of the field.
pub const FIELD: f32 = 600.0;
/// Its middle.
pub const CENTER: Vec2 = Vec2::splat(FIELD / 2.0);
pub(super) const SECONDS_PER_TICK: f32 = 1.0 / 60.0;

/// The unit vector of a heading.
pub fn direction(degrees: f32) -> Vec2 {
    // On the screen y grows downwards. `to_radians` does not promise its last bit, which replays need.
    Vec2::from_angle(-degrees * (PI / 180.0))
}

/// The same offset or, if that is shorter, the one that goes round through the walls.
fn shortest(offset: Vec2) -> Vec2 {
    Vec2::select(offset.abs().cmpgt(CENTER), offset - FIELD * offset.signum(), offset)
}

/// A moving circle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    /// Its centre.
    pub position: Vec2,
    /// In pixels a second.
    pub velocity: Vec2,
    /// Its radius.
    pub radius: f32,
    /// How far it went in the last tick.
    moved: Vec2,
    /// Whether it met the walls by wrapping then.
    wraps: bool,
}

impl Body {
    pub(super) fn new(position: Vec2, velocity: Vec2, radius: f32) -> Self {
        Self { position, velocity, radius, moved: Vec2::ZERO, wraps: false }
    }

    /// The shortest way from it to a point, in a field that wraps.
    pub fn way_to(&self, point: Vec2) -> Vec2 {
        shortest(point - self.position)
    }

    /// Moves for one tick, whatever walls are in the way.
    pub(super) fn advance(&mut self) {
        self.moved = self.velocity * SECONDS_PER_TICK;
        self.position += self.moved;
    }

    /// If its centre is past a wall, brings it in at the other side.
    pub(super) fn wrap(&mut self) {
        self.position = CENTER + shortest(self.position - CENTER);
        self.wraps = true;
    }

    /// If its rim is past a wall, mirrors it back inside, at once, so that it cannot stick.
    pub(super) fn bounce(&mut self) {
        let stopped =
            self.position.clamp(Vec2::splat(self.radius), Vec2::splat(FIELD - self.radius));
        let push = stopped - self.position;
        self.velocity = Vec2::select(push.cmpne(Vec2::ZERO), -self.velocity, self.velocity);
        self.position = stopped + push;
        self.moved += 2.0 * push;
    }

    /// If the two overlapped at any moment of the last tick, how far apart their rims were at its
    /// start. So of several that a bullet meets, the one with the least gap came first.
    pub(super) fn gap_before_meeting(&self, other: &Self) -> Option<f32> {
        // A body that does not wrap can still meet the part of another that shows across a wall.
        let straddles = ((other.position - CENTER).abs() + other.radius).cmpgt(CENTER);
        let across = BVec2::splat(self.wraps) | (BVec2::splat(other.wraps) & straddles);
        let end = Vec2::select(across, self.way_to(other.position), other.position - self.position);
        // Seen from this body the other flew along a line, so find that line's nearest point.
        let flight = other.moved - self.moved;
        let start = end - flight;
        let nearest =
            (-start.dot(flight) / flight.length_squared().max(f32::MIN_POSITIVE)).clamp(0.0, 1.0);
        let reach = self.radius + other.radius;
        ((start + flight * nearest).length_squared() < reach * reach)
            .then(|| start.length() - reach)
    }

    /// The index of the first of `others` that this body met in the last tick.
    pub(super) fn first_met<'a>(&self, others: impl Iterator<Item = &'a Self>) -> Option<usize> {
        let mut first = None;
        let mut smallest_gap = f32::INFINITY;
        for (index, other) in others.enumerate() {
            if let Some(gap) = self.gap_before_meeting(other)
                && gap < smallest_gap
            {
                first = Some(index);
                smallest_gap = gap;
            }
        }
        first
    }
}
