//! The rewards for flying: pickups, and a bonus at the end of each wave.

use alloc::vec::Vec;

use rand::RngExt;

use super::{Arcade, Event, Presence};
use crate::core::body::SECONDS_PER_TICK;
use crate::core::{Body, FIELD, Vec2};

const PICKUP_RADIUS: f32 = 18.0;
const PICKUP_TICKS: u32 = 12 * 60;
const PICKUP_POINTS: u32 = 250;
/// A pickup appears at least this far from the ship, so that the player must fly to it.
const PICKUP_DISTANCE: f32 = FIELD / 4.0;
/// A pickup stays this far from the edges, so that it is seen in one piece.
const PICKUP_MARGIN: f32 = 40.0;
/// Brings the first pickup sooner, so that it comes in the first wave.
const HEAD_START_ROCKS: u32 = 20;
const SHIELD_TICKS: u32 = 8 * 60;
const MOST_MULTIPLIER: u32 = 4;
/// The flight bonus rises by 10 points for each stretch of this many pixels.
const PIXELS_PER_TEN_POINTS: f32 = 20.0;

/// What a pickup gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gift {
    /// The [multiplier](Arcade::multiplier) rises by one.
    Multiplier,
    /// Nothing that hits the ship hurts it for eight seconds.
    Shield,
}

/// Something to fly into. It stays where it is, and shots pass through it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pickup {
    /// Where it is.
    pub body: Body,
    /// What it gives.
    pub gift: Gift,
    /// How many ticks are left before it disappears.
    pub ticks_left: u32,
}

/// The state of the rewards. Under rules that have none, it has no effect.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Rewards {
    pub(super) pickup: Option<Pickup>,
    next_gift: Gift,
    /// How many rocks the player has broken since the last pickup appeared.
    pub(super) rocks_broken: u32,
    pub(super) multiplier: u32,
    /// How far the ship has flown since the last wave was cleared.
    pixels_flown: f32,
}

impl Rewards {
    pub(super) fn new() -> Self {
        Self {
            pickup: None,
            next_gift: Gift::Multiplier,
            rocks_broken: HEAD_START_ROCKS,
            multiplier: 1,
            pixels_flown: 0.0,
        }
    }
}

impl Arcade {
    /// The pickup, if there is one on the field.
    pub fn pickup(&self) -> Option<&Pickup> {
        self.rewards.pickup.as_ref()
    }

    /// All points count this many times, from 1 to 4. Losing a ship sets it back to 1.
    pub fn multiplier(&self) -> u32 {
        self.rewards.multiplier
    }

    /// What clearing the wave would pay now, for the distance flown in it. It is before the
    /// multiplier.
    pub fn flight_bonus(&self) -> u32 {
        let stretches = (self.rewards.pixels_flown / PIXELS_PER_TEN_POINTS) as u32;
        (10 * stretches).min(self.revision.table().most_flight_bonus)
    }

    /// Adds points to the score, and returns them with the multiplier applied.
    pub(super) fn earn(&mut self, points: u32) -> u32 {
        let earned = points * self.rewards.multiplier;
        self.score += earned;
        earned
    }

    pub(super) fn reward_flying(&mut self, events: &mut Vec<Event>) {
        self.rewards.pixels_flown += self.ship.body.velocity.length() * SECONDS_PER_TICK;
        let Some(pickup) = &mut self.rewards.pickup else {
            return self.place_pickup_if_due(events);
        };
        pickup.ticks_left -= 1;
        let pickup = *pickup;
        let is_met = self.ship.body.gap_before_meeting(&pickup.body).is_some();
        if is_met && self.ship.presence == Presence::Flying {
            self.collect(pickup, events);
        } else if pickup.ticks_left == 0 {
            self.rewards.pickup = None;
        }
    }

    pub(super) fn pay_flight_bonus(&mut self, events: &mut Vec<Event>) {
        let points = self.earn(self.flight_bonus());
        self.rewards.pixels_flown = 0.0;
        if points > 0 {
            events.push(Event::BonusPaid(points));
        }
    }

    fn collect(&mut self, pickup: Pickup, events: &mut Vec<Event>) {
        self.rewards.pickup = None;
        self.earn(PICKUP_POINTS);
        match pickup.gift {
            Gift::Multiplier => {
                self.rewards.multiplier = (self.rewards.multiplier + 1).min(MOST_MULTIPLIER);
            }
            Gift::Shield => self.ship.shield_ticks = SHIELD_TICKS,
        }
        events.push(Event::Collected(pickup));
    }

    fn place_pickup_if_due(&mut self, events: &mut Vec<Event>) {
        let Some(rocks) = self.revision.table().rocks_per_pickup else { return };
        if self.rewards.rocks_broken < rocks {
            return;
        }
        let gift = self.rewards.next_gift;
        let body = Body::new(self.pickup_place(), Vec2::ZERO, PICKUP_RADIUS);
        self.rewards.pickup = Some(Pickup { body, gift, ticks_left: PICKUP_TICKS });
        self.rewards.rocks_broken = 0;
        self.rewards.next_gift = match gift {
            Gift::Multiplier => Gift::Shield,
            Gift::Shield => Gift::Multiplier,
        };
        events.push(Event::PickupAppeared(gift));
    }

    fn pickup_place(&mut self) -> Vec2 {
        loop {
            let x = self.random.random_range(PICKUP_MARGIN..FIELD - PICKUP_MARGIN);
            let y = self.random.random_range(PICKUP_MARGIN..FIELD - PICKUP_MARGIN);
            if self.ship.body.way_to(Vec2::new(x, y)).length() >= PICKUP_DISTANCE {
                return Vec2::new(x, y);
            }
        }
    }
}
