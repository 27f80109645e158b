//! Finds the hits, after everything has moved.

use alloc::vec::Vec;

use super::{Arcade, Event};
use crate::core::Body;

impl Arcade {
    pub(super) fn check_hits(&mut self, events: &mut Vec<Event>) {
        let mut shots = core::mem::take(&mut self.shots);
        shots.retain(|shot| !self.strike(&shot.body, events));
        self.shots = shots;

        // Shots come first, so one fired at the last moment still saves the ship.
        if self.ship.is_vulnerable() {
            let ship = self.ship.body;
            let is_in_comet = ship.first_met(self.flying_comet().into_iter()).is_some();
            if let Some(index) = ship.first_met(self.saucer_shots.iter().map(|shot| &shot.body)) {
                self.saucer_shots.remove(index);
                self.lose_ship(events);
            } else if self.strike(&ship, events) || is_in_comet {
                self.lose_ship(events);
            }
        }

        // A saucer's shots break rocks too, for no points, so a rock gives cover.
        for shot in core::mem::take(&mut self.saucer_shots) {
            match shot.body.first_met(self.rocks.iter().map(|rock| &rock.body)) {
                Some(index) => _ = self.break_rock(index, events),
                None => self.saucer_shots.push(shot),
            }
        }
    }

    /// Destroys and scores the first rock or saucer that `body` met, and says if there was one.
    fn strike(&mut self, body: &Body, events: &mut Vec<Event>) -> bool {
        let targets = self
            .rocks
            .iter()
            .map(|rock| &rock.body)
            .chain(self.saucer.as_ref().map(|saucer| &saucer.body));
        let Some(index) = body.first_met(targets) else {
            return false;
        };
        if index < self.rocks.len() {
            let points = self.break_rock(index, events);
            self.earn(points);
            self.rewards.rocks_broken += 1;
        } else if let Some(saucer) = self.saucer.take() {
            self.earn(saucer.points());
            events.push(Event::SaucerLost(saucer.body));
        }
        true
    }

    /// Returns what the rock is worth.
    fn break_rock(&mut self, index: usize, events: &mut Vec<Event>) -> u32 {
        let rock = self.rocks.remove(index);
        self.rocks.extend(rock.pieces(self.pace(), &mut self.random).into_iter().flatten());
        events.push(Event::RockBroken(rock.body));
        rock.size.points()
    }
}
