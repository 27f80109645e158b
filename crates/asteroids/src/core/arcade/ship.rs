//! The ship and its shots.

use crate::core::body::SECONDS_PER_TICK;
use crate::core::{Body, CENTER, Turn, Vec2, direction};

/// The ship's radius for hits. It is smaller than the picture, whose radius is 16.
const RADIUS: f32 = 9.0;
const THRUST_PIXELS_PER_SECOND_SQUARED: f32 = 290.0;
const TOP_PIXELS_PER_SECOND: f32 = 330.0;
/// Halves the speed in three seconds.
const DRAG_PER_TICK: f32 = 0.996_157;
/// A turn starts slowly, so that a tap can aim.
const FINE_TURN_TICKS: u32 = 6;
const SHIELD_TICKS: u32 = 2 * 60;
const HYPERSPACE_TICKS: u32 = 36;
const WRECK_TICKS: u32 = 90;
const SHOT_PIXELS_PER_SECOND: f32 = 400.0;
const SHOT_TICKS: u32 = 72;

/// What the player does in one tick. The default is nothing.
///
/// Later releases may add fields, so start from the default and set those that you need:
///
/// ```
/// use asteroids::core::Turn;
/// use asteroids::core::arcade::{Arcade, Controls};
///
/// let mut controls = Controls::default();
/// controls.turn = Some(Turn::Left);
/// let mut game = Arcade::new(1);
/// game.step(controls);
/// assert!(game.ship().heading > 90);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Controls {
    /// The way to turn.
    pub turn: Option<Turn>,
    /// Whether to run the engine.
    pub thrust: bool,
    /// How many shots to fire.
    pub shots: usize,
    /// Whether to jump to a random place. One jump in ten is fatal.
    pub hyperspace: bool,
}

/// Whether the ship is on the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// The ship is on the field.
    Flying,
    /// The ship is in hyperspace, and arrives in this many ticks.
    InHyperspace(u32),
    /// The ship was destroyed. The next one waits this many ticks, and then for a clear centre.
    Wrecked(u32),
}

/// The ship.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ship {
    /// Where it is, or will appear.
    pub body: Body,
    /// In degrees, from 0 to 359.
    pub heading: i32,
    /// Whether it is on the field.
    pub presence: Presence,
    /// Whether its engine is running.
    pub is_thrusting: bool,
    /// A new ship cannot be hurt for this many more ticks.
    pub shield_ticks: u32,
    /// The turn that is held, and for how many ticks it has been held.
    turning: (Option<Turn>, u32),
}

impl Ship {
    pub(super) fn new() -> Self {
        Self {
            body: Body::new(CENTER, Vec2::ZERO, RADIUS),
            heading: 90,
            presence: Presence::Flying,
            is_thrusting: false,
            shield_ticks: SHIELD_TICKS,
            turning: (None, 0),
        }
    }

    /// The shot that it would fire now.
    pub fn shot(&self) -> Shot {
        let ahead = direction(self.heading as f32);
        // It starts inside the hull, so that nothing fits between the ship and its shot.
        let velocity = self.body.velocity + ahead * SHOT_PIXELS_PER_SECOND;
        Shot::new(self.body.position + ahead * RADIUS, velocity, SHOT_TICKS)
    }

    pub(super) fn is_vulnerable(&self) -> bool {
        self.presence == Presence::Flying && self.shield_ticks == 0
    }

    pub(super) fn steer(&mut self, controls: Controls) {
        let held = if self.turning.0 == controls.turn { self.turning.1 + 1 } else { 0 };
        self.turning = (controls.turn, held);
        self.is_thrusting = controls.thrust && self.presence == Presence::Flying;
        if self.presence == Presence::Flying {
            let degrees = if held < FINE_TURN_TICKS { 2 } else { 4 };
            self.heading =
                (self.heading + degrees * controls.turn.map_or(0, Turn::sign)).rem_euclid(360);
        }
        if self.is_thrusting {
            self.body.velocity += direction(self.heading as f32)
                * THRUST_PIXELS_PER_SECOND_SQUARED
                * SECONDS_PER_TICK;
        }
    }

    pub(super) fn step(&mut self) {
        self.body.velocity =
            (self.body.velocity * DRAG_PER_TICK).clamp_length_max(TOP_PIXELS_PER_SECOND);
        self.body.advance();
        self.body.wrap();
        self.shield_ticks = self.shield_ticks.saturating_sub(1);
        if let Presence::InHyperspace(ticks) | Presence::Wrecked(ticks) = &mut self.presence {
            *ticks = ticks.saturating_sub(1);
        }
    }

    pub(super) fn jump_to(&mut self, place: Vec2) {
        self.leave_for(place, Presence::InHyperspace(HYPERSPACE_TICKS));
    }

    pub(super) fn wreck(&mut self) {
        self.leave_for(CENTER, Presence::Wrecked(WRECK_TICKS));
    }

    /// The body moves at once, so that a new wave keeps away from where the ship will be.
    fn leave_for(&mut self, place: Vec2, presence: Presence) {
        (self.body, self.presence, self.is_thrusting) =
            (Body::new(place, Vec2::ZERO, RADIUS), presence, false);
    }
}

/// A shot, from the ship or a saucer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    /// Where it is.
    pub body: Body,
    ticks_left: u32,
}

impl Shot {
    pub(super) fn new(position: Vec2, velocity: Vec2, ticks_left: u32) -> Self {
        Self { body: Body::new(position, velocity, 2.5), ticks_left }
    }

    /// Moves the shot, and returns whether it is still flying.
    pub(super) fn step(&mut self) -> bool {
        self.body.advance();
        self.body.wrap();
        self.ticks_left -= 1;
        self.ticks_left > 0
    }
}
