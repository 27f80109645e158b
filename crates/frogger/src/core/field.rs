//! What the assignment's two modes share: three rows, a car, a frog and a timer.
//!
//! Distances are in pixels from the left end. An *interval* is one period of the game's timer.

use alloc::collections::VecDeque;
use core::num::NonZeroU32;
use core::ops::Range;

use super::Hop;

/// The length of the car.
pub const CAR_LENGTH: i32 = 120;
/// The length of each row. The assignment asks for five car lengths.
pub const FIELD_LENGTH: i32 = 600;
/// How far the car goes in one interval. In mode `extended`, this is only its first speed.
pub const CAR_STEP: i32 = CAR_LENGTH / 4;
/// The width of the frog.
pub const FROG_WIDTH: i32 = 60;
/// How far the frog goes in one hop to the left or right.
const SIDEWAYS_HOP: i32 = 90;
const _: () = assert!(CAR_LENGTH < FIELD_LENGTH, "the car needs room to drive");
const _: () = assert!(FROG_WIDTH <= FIELD_LENGTH, "the frog must fit in the field");

/// Where the frog can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    /// Where the frog starts.
    Bottom,
    /// Where the car drives.
    Lane,
    /// Where the frog wants to go.
    Top,
}

/// What happened in an interval.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The frog moved.
    Hopped(Hop),
    /// The frog reached the other side.
    Crossed,
    /// The car hit the frog.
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
    /// The part of the lane that the car covers, from its left edge to its right edge.
    pub fn span(self) -> Range<i32> {
        self.x..self.x + CAR_LENGTH
    }

    /// Drives the car, which turns round at each end. Returns the part of the lane that it touched.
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
    /// The frog as it is after a hop. A hop never takes it out of the field.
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

    /// Whether the frog overlaps this part of the lane. Edges that only touch do not overlap.
    pub fn is_in(self, stretch: &Range<i32>) -> bool {
        self.row == Row::Lane && self.x < stretch.end && stretch.start < self.x + FROG_WIDTH
    }
}

/// The car, the frog, and the hops that wait for an interval.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    /// The car, which starts at the left end.
    pub car: Car,
    /// The frog, which starts in the middle of the bottom row.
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
    /// Two hops may wait, so a double tap works. With more, the frog would hop on by itself.
    pub(super) fn queue(&mut self, hop: Hop) {
        if self.waiting.len() < 2 {
            self.waiting.push_back(hop);
        }
    }

    /// Makes the oldest hop that is waiting, if there is one.
    pub(super) fn move_frog(&mut self) -> Option<Event> {
        let (hop, before) = (self.waiting.pop_front()?, self.frog);
        self.frog = before.after(hop);
        (self.frog != before).then_some(Event::Hopped(hop))
    }
}

/// Counts ticks, and says when an interval ends. A tick is 1/60 of a second. The timer counts in
/// thirds of a millisecond, because then a tick is exactly 50 and nothing needs rounding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    interval: u64,
    elapsed: u64,
}

impl Timer {
    /// A timer whose intervals are `interval_ms` milliseconds long.
    pub fn new(interval_ms: NonZeroU32) -> Self {
        Self { interval: 3 * u64::from(interval_ms.get()), elapsed: 0 }
    }

    /// Counts one tick, and returns how many intervals ended during that tick.
    pub fn tick(&mut self) -> u64 {
        let elapsed = self.elapsed + 50;
        self.elapsed = elapsed % self.interval;
        elapsed / self.interval
    }

    /// How much of the current interval has passed, from 0 to 1.
    pub fn progress(self) -> f32 {
        self.elapsed as f32 / self.interval as f32
    }
}
