//! When and where rocks enter.

use alloc::vec::Vec;

use rand::RngExt;

use super::{Arcade, Event, Rock, Size};
use crate::core::{FIELD, Vec2};

pub(super) const TICKS_BETWEEN_WAVES: u32 = 2 * 60;
/// Rocks and saucers enter at least this far from the ship. A small field has less room.
const ENTRY_DISTANCE: f32 = f32::min(220.0, 0.4 * FIELD);
/// How many places are tried when a wave begins. If they are free, all its rocks enter at once.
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

    /// The speed level of new rocks. The slowest level is 1.
    pub(super) fn pace(&self) -> u32 {
        self.wave.min(self.revision.table().fastest_wave)
    }

    /// The edges may have no room for a whole wave at once, so the rest wait for a later tick.
    fn try_to_let_a_rock_in(&mut self) {
        if self.rocks_waiting == 0 {
            return;
        }
        let entry = self.entry_point(&[Vec2::X, Vec2::Y]);
        let spacing = self.revision.table().entry_spacing;
        let is_apart = |rock: &Rock| rock.body.way_to(entry).length_squared() >= spacing * spacing;
        if self.rocks.iter().all(is_apart) {
            self.rocks.push(Rock::new(Size::Large, entry, self.pace(), &mut self.random));
            self.rocks_waiting -= 1;
        }
    }

    /// A point on one of these edges, far from the ship. The loop ends, because every edge has a
    /// point that is at least half a field away from the ship.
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
