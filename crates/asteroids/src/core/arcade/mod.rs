//! The arcade game: a ship that flies, waves of rocks that split, and saucers. Everything wraps.
//!
//! What differs between the [`Revision`]s of its rules is in one table, in `revision.rs`.

mod comet;
mod hits;
mod revision;
mod rewards;
mod rock;
mod saucer;
mod ship;
#[cfg(test)]
mod tests;
mod waves;

use alloc::vec::Vec;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub use comet::Comet;
pub use revision::Revision;
use rewards::Rewards;
pub use rewards::{Gift, Pickup};
pub use rock::{Rock, Size};
pub use saucer::Saucer;
pub use ship::{Controls, Presence, Ship, Shot};

use super::{Body, CENTER, FIELD, Vec2};

/// How many of the ship's shots can be in flight.
pub const MOST_SHOTS: usize = 4;
/// A ship returns only when no edge of a danger is this near the centre.
const CLEAR_DISTANCE: f32 = 60.0;

/// What happened in a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// The ship fired.
    Fired,
    /// The ship went into hyperspace from here.
    Jumped(Body),
    /// The jump failed, as one in ten does, and the ship is lost.
    JumpFailed,
    /// The ship was destroyed.
    ShipLost(Body),
    /// A rock was broken.
    RockBroken(Body),
    /// The saucer fired.
    SaucerFired,
    /// The saucer was destroyed.
    SaucerLost(Body),
    /// A wave came.
    WaveBegan,
    /// The score earned a ship.
    ExtraShip,
    /// A pickup appeared.
    PickupAppeared(Gift),
    /// The ship flew into the pickup.
    Collected(Pickup),
    /// A wave was cleared, and the flight bonus came to this many points.
    BonusPaid(u32),
    /// A comet showed its path.
    CometSighted,
    /// The comet started to fly.
    CometLaunched,
}

/// A game of mode `arcade`.
#[derive(Clone, Debug, PartialEq)]
pub struct Arcade {
    revision: Revision,
    ship: Ship,
    shots: Vec<Shot>,
    rocks: Vec<Rock>,
    /// How many rocks of this wave have not entered yet.
    rocks_waiting: u32,
    saucer: Option<Saucer>,
    saucer_shots: Vec<Shot>,
    ticks_to_saucer: u32,
    comet: Option<Comet>,
    /// For how long the ship has been sitting still.
    still_ticks: u32,
    rewards: Rewards,
    /// Counts down while the field has no rocks.
    ticks_to_wave: u32,
    wave: u32,
    lives: u32,
    score: u32,
    random: Xoshiro256PlusPlus,
}

impl Arcade {
    /// A new game by the first rules, [`Revision::One`].
    pub fn new(seed: u64) -> Self {
        Self::with_revision(seed, Revision::One)
    }

    /// A new game, with its first wave on the field.
    ///
    /// ```
    /// use asteroids::core::arcade::{Arcade, Revision};
    ///
    /// let game = Arcade::with_revision(7, Revision::NEWEST);
    /// assert_eq!((game.wave(), game.rocks().len()), (1, 4));
    /// ```
    pub fn with_revision(seed: u64, revision: Revision) -> Self {
        let mut game = Self {
            revision,
            ship: Ship::new(),
            shots: Vec::new(),
            rocks: Vec::new(),
            rocks_waiting: 0,
            saucer: None,
            saucer_shots: Vec::new(),
            ticks_to_saucer: 25 * 60,
            comet: None,
            still_ticks: 0,
            rewards: Rewards::new(),
            ticks_to_wave: 0,
            wave: 0,
            lives: 3,
            score: 0,
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
        };
        game.begin_wave();
        game
    }

    /// The ship.
    pub fn ship(&self) -> &Ship {
        &self.ship
    }

    /// The ship's shots.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// The rocks. There are none between waves.
    pub fn rocks(&self) -> &[Rock] {
        &self.rocks
    }

    /// The saucer, if there is one on the field.
    pub fn saucer(&self) -> Option<&Saucer> {
        self.saucer.as_ref()
    }

    /// The saucers' shots.
    pub fn saucer_shots(&self) -> &[Shot] {
        &self.saucer_shots
    }

    /// The comet, if one is flying or about to.
    pub fn comet(&self) -> Option<&Comet> {
        self.comet.as_ref()
    }

    /// Everything that can destroy the ship.
    pub fn hazards(&self) -> impl Iterator<Item = &Body> {
        let shots = self.saucer_shots.iter().map(|shot| &shot.body);
        self.rocks
            .iter()
            .map(|rock| &rock.body)
            .chain(self.saucer.as_ref().map(|saucer| &saucer.body))
            .chain(shots)
            .chain(self.flying_comet())
    }

    /// The wave. The first wave is 1.
    pub fn wave(&self) -> u32 {
        self.wave
    }

    /// How many ships are left, including the one that is playing. At 0 the game is over.
    pub fn lives(&self) -> u32 {
        self.lives
    }

    /// The score.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// Plays one tick. After the game's end the rocks keep moving, but the score does not change.
    pub fn step(&mut self, controls: Controls) -> Vec<Event> {
        let (mut events, score_before) = (Vec::new(), self.score);
        self.obey(controls, &mut events);
        self.move_everything();
        if self.lives == 0 {
            return events;
        }
        self.check_hits(&mut events);
        self.bring_ship_back(&mut events);
        self.fly_saucer(&mut events);
        self.send_comet_if_due(&mut events);
        self.reward_flying(&mut events);
        self.advance_waves(&mut events);
        let extra_ships = self.revision.table().extra_ships;
        for _ in extra_ships(score_before)..extra_ships(self.score) {
            self.lives += 1;
            events.push(Event::ExtraShip);
        }
        events
    }

    fn obey(&mut self, controls: Controls, events: &mut Vec<Event>) {
        self.ship.steer(controls);
        if self.ship.presence != Presence::Flying {
            return;
        }
        for _ in 0..controls.shots.min(MOST_SHOTS - self.shots.len()) {
            self.shots.push(self.ship.shot());
            events.push(Event::Fired);
        }
        if controls.hyperspace {
            events.push(Event::Jumped(self.ship.body));
            self.ship.jump_to(Vec2::from(
                [(); 2].map(|()| self.random.random_range(60.0..FIELD - 60.0)),
            ));
        }
    }

    fn move_everything(&mut self) {
        self.ship.step();
        self.rocks.iter_mut().for_each(Rock::step);
        self.shots.retain_mut(Shot::step);
        self.saucer_shots.retain_mut(Shot::step);
        self.saucer.take_if(|saucer| !saucer.step());
        self.move_comet();
    }

    fn bring_ship_back(&mut self, events: &mut Vec<Event>) {
        let is_clear = |body: &Body| body.way_to(CENTER).length() > body.radius + CLEAR_DISTANCE;
        match self.ship.presence {
            Presence::InHyperspace(0) if self.random.random_ratio(1, 10) => {
                events.push(Event::JumpFailed);
                self.lose_ship(events);
            }
            Presence::InHyperspace(0) => self.ship.presence = Presence::Flying,
            Presence::Wrecked(0) if self.hazards().all(is_clear) => self.ship = Ship::new(),
            _ => {}
        }
    }

    fn lose_ship(&mut self, events: &mut Vec<Event>) {
        events.push(Event::ShipLost(self.ship.body));
        self.ship.wreck();
        self.lives -= 1;
        self.rewards.multiplier = 1;
    }

    fn fly_saucer(&mut self, events: &mut Vec<Event>) {
        if let Some(saucer) = &mut self.saucer {
            let shot = saucer.act(&self.ship, self.score, &mut self.random);
            events.extend(shot.map(|_| Event::SaucerFired));
            self.saucer_shots.extend(shot);
        } else if self.ticks_to_saucer > 0 {
            self.ticks_to_saucer -= 1;
        } else if !self.rocks.is_empty() {
            let entry = self.entry_point(&[Vec2::Y]);
            self.saucer = Some(Saucer::new(entry, self.score, &mut self.random));
            self.ticks_to_saucer = 60 * (20 - 2 * self.wave.min(6));
        }
    }
}
