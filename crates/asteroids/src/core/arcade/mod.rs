//! The arcade game: a ship that flies, waves of rocks that split, and saucers. Everything wraps.

mod hits;
mod rock;
mod saucer;
mod ship;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub use rock::{Rock, Size};
pub use saucer::Saucer;
pub use ship::{Controls, Presence, Ship, Shot};

use super::{Body, CENTER, FIELD, Vec2};

/// How many of the ship's shots can be in flight.
pub const MOST_SHOTS: usize = 4;
const POINTS_PER_SHIP: u32 = 10_000;
const TICKS_BETWEEN_WAVES: u32 = 2 * 60;
/// Rocks and saucers enter at least this far from the ship.
const ENTRY_DISTANCE: f32 = 220.0;
/// A ship returns only when no rim is this near the centre.
const CLEAR_DISTANCE: f32 = 60.0;

/// What happened in a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// The ship fired.
    Fired,
    /// It went into hyperspace from here.
    Jumped(Body),
    /// That was the one jump in ten, and it is lost.
    JumpFailed,
    /// It was destroyed.
    ShipLost(Body),
    /// A rock was broken.
    RockBroken(Body),
    /// The saucer fired.
    SaucerFired,
    /// It was destroyed.
    SaucerLost(Body),
    /// A wave came.
    WaveBegan,
    /// The score earned a ship.
    ExtraShip,
}

/// A game of mode `arcade`.
#[derive(Clone, Debug, PartialEq)]
pub struct Arcade {
    ship: Ship,
    shots: Vec<Shot>,
    rocks: Vec<Rock>,
    saucer: Option<Saucer>,
    saucer_shots: Vec<Shot>,
    ticks_to_saucer: u32,
    /// Counts down while the field has no rocks.
    ticks_to_wave: u32,
    wave: u32,
    lives: u32,
    score: u32,
    random: Xoshiro256PlusPlus,
}

impl Arcade {
    /// A new game, with its first wave on the field.
    pub fn new(seed: u64) -> Self {
        let mut game = Self {
            ship: Ship::new(),
            shots: Vec::new(),
            rocks: Vec::new(),
            saucer: None,
            saucer_shots: Vec::new(),
            ticks_to_saucer: 25 * 60,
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

    /// Its shots.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// The rocks. There are none between waves.
    pub fn rocks(&self) -> &[Rock] {
        &self.rocks
    }

    /// The saucer, if one is out.
    pub fn saucer(&self) -> Option<&Saucer> {
        self.saucer.as_ref()
    }

    /// The saucers' shots.
    pub fn saucer_shots(&self) -> &[Shot] {
        &self.saucer_shots
    }

    /// Everything that can destroy the ship.
    pub fn hazards(&self) -> impl Iterator<Item = &Body> {
        let shots = self.saucer_shots.iter().map(|shot| &shot.body);
        self.rocks
            .iter()
            .map(|rock| &rock.body)
            .chain(self.saucer.as_ref().map(|saucer| &saucer.body))
            .chain(shots)
    }

    /// From 1.
    pub fn wave(&self) -> u32 {
        self.wave
    }

    /// With the ship in play. At 0 the game is over.
    pub fn lives(&self) -> u32 {
        self.lives
    }

    /// The score.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// Lets one tick pass. After the game's end the rocks drift on, and nothing more counts.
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
        self.begin_wave_if_due(&mut events);
        if self.score / POINTS_PER_SHIP > score_before / POINTS_PER_SHIP {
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

    fn begin_wave_if_due(&mut self, events: &mut Vec<Event>) {
        self.ticks_to_wave -= u32::from(self.rocks.is_empty());
        if self.ticks_to_wave == 0 {
            self.begin_wave();
            events.push(Event::WaveBegan);
        }
    }

    fn begin_wave(&mut self) {
        self.wave += 1;
        self.ticks_to_wave = TICKS_BETWEEN_WAVES;
        for _ in 0..(2 + 2 * self.wave).min(11) {
            let entry = self.entry_point(&[Vec2::X, Vec2::Y]);
            self.rocks.push(Rock::new(Size::Large, entry, self.wave, &mut self.random));
        }
    }

    /// A point on one of these edges, far from the ship. Every edge has some: in a field that
    /// wraps, its point that is half the field along from the ship is 300 pixels away.
    fn entry_point(&mut self, edges: &[Vec2]) -> Vec2 {
        loop {
            let edge = edges[self.random.random_range(0..edges.len())];
            let point = edge * self.random.random_range(0.0..FIELD);
            if self.ship.body.way_to(point).length() >= ENTRY_DISTANCE {
                return point;
            }
        }
    }
}
