//! Comets, which come for a ship that sits still.

use alloc::vec::Vec;

use rand::{Rng, RngExt};

use super::{Arcade, Event, Presence, Ship};
use crate::core::{Body, direction};

/// A ship that is slower than this is sitting still.
const STILL_PIXELS_PER_SECOND: f32 = 30.0;
/// Sitting still for this long brings a comet.
const STILL_TICKS: u32 = 6 * 60;
const WARNING_TICKS: u32 = 2 * 60;
const FLIGHT_TICKS: u32 = 80;
const PIXELS_PER_SECOND: f32 = 420.0;
/// Half of the comet's flight. It starts this far before the ship, and ends this far past it.
const START_DISTANCE: f32 = 280.0;
const RADIUS: f32 = 10.0;

/// A comet. It shows its path, and then flies along it once. Nothing can stop it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Comet {
    /// Where it is, and the velocity that it has or will have.
    pub body: Body,
    /// The number of ticks since its warning began.
    pub age: u32,
}

impl Comet {
    /// It comes from the ship's side, so that thrust alone gets the ship out of its way.
    fn new(ship: &Ship, random: &mut impl Rng) -> Self {
        let side = if random.random() { 90.0 } else { -90.0 };
        let way = direction(ship.heading as f32 + side + random.random_range(-30.0..30.0));
        let start = ship.body.position - way * START_DISTANCE;
        let mut body = Body::new(start, way * PIXELS_PER_SECOND, RADIUS);
        body.wrap();
        Self { body, age: 0 }
    }

    /// Whether it has started to fly. Before that it is only a warning, and does no harm.
    pub fn is_flying(&self) -> bool {
        self.age > WARNING_TICKS
    }

    /// How many pixels it has still to fly.
    pub fn path_left(&self) -> f32 {
        let flown = self.age.saturating_sub(WARNING_TICKS);
        (FLIGHT_TICKS - flown) as f32 * PIXELS_PER_SECOND / 60.0
    }
}

impl Arcade {
    pub(super) fn move_comet(&mut self) {
        let Some(comet) = &mut self.comet else { return };
        comet.age += 1;
        if comet.is_flying() {
            comet.body.advance();
            comet.body.wrap();
        }
        if comet.age == WARNING_TICKS + FLIGHT_TICKS {
            self.comet = None;
        }
    }

    /// The comet's body, while it can do harm.
    pub(super) fn flying_comet(&self) -> Option<&Body> {
        self.comet.as_ref().filter(|comet| comet.is_flying()).map(|comet| &comet.body)
    }

    pub(super) fn send_comet_if_due(&mut self, events: &mut Vec<Event>) {
        let Some(first_wave) = self.revision.table().first_comet_wave else { return };
        if let Some(comet) = self.comet {
            if comet.age == WARNING_TICKS {
                events.push(Event::CometLaunched);
            }
            return;
        }
        let is_still = self.ship.presence == Presence::Flying
            && self.ship.body.velocity.length() < STILL_PIXELS_PER_SECOND;
        if is_still && self.wave >= first_wave && !self.rocks.is_empty() {
            self.still_ticks += 1;
        } else {
            self.still_ticks = 0;
        }
        if self.still_ticks == STILL_TICKS {
            self.still_ticks = 0;
            self.comet = Some(Comet::new(&self.ship, &mut self.random));
            events.push(Event::CometSighted);
        }
    }
}
