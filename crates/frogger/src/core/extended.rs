//! The assignment's extension: cross as often as you can, while the car speeds up.

use alloc::vec::Vec;
use core::ops::Range;

use super::field::{CAR_STEP, Event, FIELD_LENGTH, Field, Row};
use super::{Hop, Status};

/// A game of mode `extended`. `Extended::default()` makes a new game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Extended {
    field: Field,
    intervals: u16,
    crossings: u32,
    path: Range<i32>,
    status: Status,
}

impl Extended {
    /// The car and the frog.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// Whether the player has lost or is still playing. This mode cannot be won.
    pub fn status(&self) -> Status {
        self.status
    }

    /// How many times the frog has crossed. This is the score.
    pub fn crossings(&self) -> u32 {
        self.crossings
    }

    /// The row that the frog must reach next.
    pub fn goal(&self) -> Row {
        if self.crossings.is_multiple_of(2) { Row::Top } else { Row::Bottom }
    }

    /// The part of the lane that the car touched during the last interval.
    pub fn path(&self) -> Range<i32> {
        self.path.clone()
    }

    /// How far the car goes in the next interval. With intervals of 100 ms, the car is 1.5
    /// times as fast after 20 seconds, 3 times after one minute, and 6 times after two minutes.
    pub fn speed(&self) -> i32 {
        let age = i32::from(self.intervals);
        let steady_rise = age / 14;
        // This part is small at first. Later it grows until even a good player loses.
        let late_surge = (age / 16) * age / 1400;
        (CAR_STEP + steady_rise + late_surge).min(FIELD_LENGTH)
    }

    /// Asks for a hop at the next interval.
    pub fn hop(&mut self, hop: Hop) {
        self.field.queue(hop);
    }

    /// Plays one interval of the timer: moves the car and the frog, and then checks for a hit.
    pub fn interval(&mut self) -> Vec<Event> {
        if self.status != Status::Playing {
            return Vec::new();
        }
        self.path = self.field.car.drive(self.speed());
        let mut events = Vec::from_iter(self.field.move_frog());
        self.intervals = self.intervals.saturating_add(1);

        // The whole path counts, or a fast car could jump over the frog.
        if self.field.frog.is_in(&self.path) {
            self.status = Status::Lost;
            events.push(Event::Hit);
        } else if self.field.frog.row == self.goal() {
            self.crossings += 1;
            events.push(Event::Crossed);
        }
        events
    }
}
