//! The assignment: a rocket that stays at the centre, and two kinds of asteroid.

mod asteroid;
mod rocket;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

pub(super) use asteroid::random_body;
pub use asteroid::{Asteroid, Kind};
pub use rocket::Rocket;

use super::{Body, Turn};

const TICKS_PER_ASTEROID: u32 = 2 * 60;
/// While the field has this many asteroids, no new one appears.
const MOST_ASTEROIDS: usize = 500;

/// What the player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Turn a little at once. After a moment, keep turning until `StopTurning`.
    StartTurning(Turn),
    /// Stop turning that way.
    StopTurning(Turn),
    /// Fire one bullet.
    Fire,
}

/// What a bullet did to an asteroid. The [`Body`] is the asteroid as it was before the hit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// The asteroid became smaller.
    Shrunk(Body),
    /// The asteroid was removed, and the player got a point.
    Removed(Body),
}

/// A game of mode `classic`. It never ends.
#[derive(Clone, Debug, PartialEq)]
pub struct Classic {
    rocket: Rocket,
    pub(super) bullets: Vec<Body>,
    asteroids: Vec<Asteroid>,
    pub(super) score: u32,
    ticks_since_asteroid: u32,
    random: Xoshiro256PlusPlus,
}

impl Classic {
    /// A new game.
    pub fn new(seed: u64) -> Self {
        Self {
            rocket: Rocket::new(),
            bullets: Vec::new(),
            asteroids: Vec::new(),
            score: 0,
            ticks_since_asteroid: 0,
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    /// The rocket.
    pub fn rocket(&self) -> &Rocket {
        &self.rocket
    }

    /// The bullets in flight.
    pub fn bullets(&self) -> &[Body] {
        &self.bullets
    }

    /// The asteroids, oldest first.
    pub fn asteroids(&self) -> &[Asteroid] {
        &self.asteroids
    }

    /// The score: one point for each asteroid that was removed.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// Makes the player's move.
    pub fn apply(&mut self, action: Move) {
        match action {
            Move::StartTurning(turn) => self.rocket.start_turning(turn),
            Move::StopTurning(turn) => self.rocket.stop_turning(turn),
            Move::Fire => self.bullets.push(self.rocket.bullet()),
        }
    }

    /// Plays one tick, which is 1/60 of a second.
    pub fn step(&mut self) -> Vec<Event> {
        self.move_everything();
        let events = self.check_hits();
        self.bullets.retain(Body::is_in_field);
        self.add_asteroid_if_due();
        events
    }

    fn move_everything(&mut self) {
        self.rocket.step();
        self.bullets.iter_mut().for_each(Body::advance);
        self.asteroids.iter_mut().for_each(Asteroid::step);
    }

    fn check_hits(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        // `retain` keeps a bullet if we return true for it, and removes the others.
        self.bullets.retain(|bullet| {
            let bodies = self.asteroids.iter().map(|asteroid| &asteroid.body);
            let Some(index) = bullet.first_met(bodies) else { return true };
            let before = self.asteroids[index].body;
            if self.asteroids[index].survives_hit() {
                events.push(Event::Shrunk(before));
            } else {
                // Remove the asteroid at once, so that a second bullet cannot score on it too.
                self.asteroids.remove(index);
                self.score += 1;
                events.push(Event::Removed(before));
            }
            false
        });
        events
    }

    fn add_asteroid_if_due(&mut self) {
        self.ticks_since_asteroid += 1;
        if self.ticks_since_asteroid >= TICKS_PER_ASTEROID && self.asteroids.len() < MOST_ASTEROIDS
        {
            self.ticks_since_asteroid = 0;
            self.asteroids.push(Asteroid::random(&mut self.random));
        }
    }
}
