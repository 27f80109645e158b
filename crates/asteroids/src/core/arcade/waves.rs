//! When and where rocks enter.

use alloc::vec::Vec;

use rand::RngExt;

use super::{Arcade, Event, Rock, Size};
use crate::core::{FIELD, Vec2};

pub(super) const TICKS_BETWEEN_WAVES: u32 = 2 * 60;
/// Rocks and saucers enter at least this far from the ship.
const ENTRY_DISTANCE: f32 = 220.0;
/// How many places are tried as a wave begins. It is enough for all its rocks, if all are free.
const FIRST_TRIES: u32 = 20;

impl Arcade {
    pub(super) fn advance_waves(&mut self, events: &mut Vec<Event>) {
        self.try_to_let_a_rock_in();
        if !self.rocks.is_empty() {
            return;
        }
        if self.ticks_to_wave == TICKS_BETWEEN_WAVES {
            self.pay_flight_bonus(events);
        }
        self.ticks_to_wave -= 1;
        if self.ticks_to_wave == 0 {
            self.begin_wave();
            events.push(Event::WaveBegan);
        }
    }

    pub(super) fn begin_wave(&mut self) {
        self.wave += 1;
        self.ticks_to_wave = TICKS_BETWEEN_WAVES;
        self.rocks_waiting = (2 + 2 * self.wave).min(11);
        for _ in 0..FIRST_TRIES {
            self.try_to_let_a_rock_in();
        }
    }

    /// How fast new rocks are, from 1.
    pub(super) fn pace(&self) -> u32 {
        self.wave.min(self.revision.rules().fastest_wave)
    }

    /// The edges may have no room for a whole wave at once, so the rest wait for a later tick.
    fn try_to_let_a_rock_in(&mut self) {
        if self.rocks_waiting == 0 {
            return;
        }
        let entry = self.entry_point(&[Vec2::X, Vec2::Y]);
        let spacing = self.revision.rules().entry_spacing;
        let is_apart = |rock: &Rock| rock.body.way_to(entry).length_squared() >= spacing * spacing;
        if self.rocks.iter().all(is_apart) {
            self.rocks.push(Rock::new(Size::Large, entry, self.pace(), &mut self.random));
            self.rocks_waiting -= 1;
        }
    }

    /// A point on one of these edges, far from the ship. Every edge has some: in a field that
    /// wraps, its point that is half the field along from the ship is 300 pixels away.
    pub(super) fn entry_point(&mut self, edges: &[Vec2]) -> Vec2 {
        loop {
            let edge = edges[self.random.random_range(0..edges.len())];
            let point = edge * self.random.random_range(0.0..FIELD);
            if self.ship.body.way_to(point).length() >= ENTRY_DISTANCE {
                return point;
            }
        }
    }
}
