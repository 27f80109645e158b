//! What the assignment's two modes share: three rows, a car, a frog and a timer.
//!
//! Distances are in pixels from the left end, and every `x` is a left edge.

use alloc::collections::VecDeque;
use core::num::NonZeroU32;
use core::ops::Range;

use super::Hop;

/// The length of the car.
pub const CAR_LENGTH: i32 = 120;
/// The length of each row.
pub const FIELD_LENGTH: i32 = 5 * CAR_LENGTH;
/// How far the car goes in an interval, before any speeding up.
pub const CAR_STEP: i32 = CAR_LENGTH / 4;
/// The width of the frog.
pub const FROG_WIDTH: i32 = 60;
/// Three of these take the frog from the centre to either end.
const SIDEWAYS_HOP: i32 = 90;

/// Where the frog can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    /// Where it starts.
    Bottom,
    /// Where the car drives.
    Lane,
    /// Where it is going.
    Top,
}

/// What happened in an interval.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The frog moved.
    Hopped(Hop),
    /// It reached the other side.
    Crossed,
    /// The car hit it.
    Hit,
}

/// The car.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Car {
    /// Its left edge.
    pub x: i32,
    /// Which way it drives.
    pub faces_right: bool,
}

impl Car {
    /// The stretch of the lane that it covers.
    pub fn span(self) -> Range<i32> {
        self.x..self.x + CAR_LENGTH
    }

    /// Drives on, turning round at either end. Returns all of the lane that it passed over.
    pub fn drive(&mut self, mut distance: i32) -> Range<i32> {
        let mut path = self.span();
        while distance > 0 {
            let room = if self.faces_right { FIELD_LENGTH - self.span().end } else { self.x };
            let leg = distance.min(room);
            self.x += if self.faces_right { leg } else { -leg };
            path = path.start.min(self.x)..path.end.max(self.span().end);
            if leg == room {
                self.faces_right = !self.faces_right;
            }
            distance -= leg;
        }
        path
    }
}

/// The frog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Frog {
    /// Its left edge.
    pub x: i32,
    /// Its row.
    pub row: Row,
}

impl Frog {
    /// Where a hop takes it. At the edge of the field, it stays.
    pub fn after(self, hop: Hop) -> Self {
        let along = |x: i32| Self { x: x.clamp(0, FIELD_LENGTH - FROG_WIDTH), ..self };
        match (hop, self.row) {
            (Hop::Left, _) => along(self.x - SIDEWAYS_HOP),
            (Hop::Right, _) => along(self.x + SIDEWAYS_HOP),
            (Hop::Up, Row::Bottom) | (Hop::Down, Row::Top) => Self { row: Row::Lane, ..self },
            (Hop::Up, Row::Lane | Row::Top) => Self { row: Row::Top, ..self },
            (Hop::Down, Row::Lane | Row::Bottom) => Self { row: Row::Bottom, ..self },
        }
    }

    /// Whether it is in this stretch of the lane. Edges that only touch do not count.
    pub fn is_in(self, stretch: &Range<i32>) -> bool {
        self.row == Row::Lane && self.x < stretch.end && stretch.start < self.x + FROG_WIDTH
    }
}

/// The car, the frog, and the hops that wait for an interval.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    /// It starts at the left end.
    pub car: Car,
    /// It starts at the bottom centre.
    pub frog: Frog,
    waiting: VecDeque<Hop>,
}

impl Default for Field {
    fn default() -> Self {
        Self {
            car: Car { x: 0, faces_right: true },
            frog: Frog { x: (FIELD_LENGTH - FROG_WIDTH) / 2, row: Row::Bottom },
            waiting: VecDeque::new(),
        }
    }
}

impl Field {
    /// Two hops may wait, so a quick double tap works. More would play on after the player stops.
    pub(super) fn queue(&mut self, hop: Hop) {
        if self.waiting.len() < 2 {
            self.waiting.push_back(hop);
        }
    }

    /// Makes the first hop that waits.
    pub(super) fn move_frog(&mut self) -> Option<Event> {
        let (hop, before) = (self.waiting.pop_front()?, self.frog);
        self.frog = before.after(hop);
        (self.frog != before).then_some(Event::Hopped(hop))
    }
}

/// Counts ticks into intervals. It works in thirds of a millisecond, so that a tick is exactly 50
/// and an interval of any length keeps time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    interval: u64,
    elapsed: u64,
}

impl Timer {
    /// A timer that fires every so many milliseconds.
    pub fn new(interval_ms: NonZeroU32) -> Self {
        Self { interval: 3 * u64::from(interval_ms.get()), elapsed: 0 }
    }

    /// Lets a tick pass, and returns how many intervals ended in it.
    pub fn tick(&mut self) -> u64 {
        let elapsed = self.elapsed + 50;
        self.elapsed = elapsed % self.interval;
        elapsed / self.interval
    }

    /// How much of the present interval has passed, from 0 to 1.
    pub fn progress(self) -> f32 {
        self.elapsed as f32 / self.interval as f32
    }
}
