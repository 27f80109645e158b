//! The assignment: cross once, and win.

use alloc::vec::Vec;

use super::field::{CAR_STEP, Event, Field, Row};
use super::{Hop, Status};

/// A game of mode `classic`. `Classic::default()` makes a new game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Classic {
    field: Field,
    status: Status,
}

impl Classic {
    /// The car and the frog.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// Whether the player has won, has lost or is still playing.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Asks for a hop at the next interval.
    pub fn hop(&mut self, hop: Hop) {
        self.field.queue(hop);
    }

    /// Plays one interval of the timer: moves the car and the frog, and then checks for the end.
    pub fn interval(&mut self) -> Vec<Event> {
        if self.status != Status::Playing {
            return Vec::new();
        }
        self.field.car.drive(CAR_STEP);
        let mut events = Vec::from_iter(self.field.move_frog());

        if self.field.frog.is_in(&self.field.car.span()) {
            self.status = Status::Lost;
            events.push(Event::Hit);
        } else if self.field.frog.row == Row::Top {
            self.status = Status::Won;
            events.push(Event::Crossed);
        }
        events
    }
}
