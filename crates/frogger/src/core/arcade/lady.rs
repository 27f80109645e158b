//! The lady frog, who waits on a log for a frog to carry her home.

use super::frog::HOP_TICKS;
use super::{CELL, Course, Feature, Frog, Rules, WIDTH};

/// The row of her log, which is the first thing in its lane.
const ROW: usize = 8;
/// The cells of the log that she sits on in turn, for `SIT_TICKS` each.
const SEATS: [i32; 4] = [1, 2, 1, 0];
const SIT_TICKS: u32 = 100;
/// She climbs on to a frog that is this near. It is over half a cell, so no frog can hop past her.
const REACH: i32 = CELL * 7 / 10;

/// The lady frog on her log, at some moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lady {
    /// Her centre.
    pub x: i32,
    /// Her row.
    pub row: usize,
    /// Whether she is between two cells of the log.
    pub is_hopping: bool,
}

impl Lady {
    pub(super) fn at(course: &Course, time: u32) -> Option<Self> {
        let log = course.lanes()[ROW].things(time).next()?;
        let turn = (time / SIT_TICKS) as usize;
        let (from, to) = (SEATS[turn % SEATS.len()], SEATS[(turn + 1) % SEATS.len()]);
        let hopped = HOP_TICKS.min((time % SIT_TICKS) as i32);
        let along = from * CELL + (to - from) * CELL * hopped / HOP_TICKS;
        Some(Self {
            x: log.span.start + CELL / 2 + along,
            row: ROW,
            is_hopping: hopped < HOP_TICKS,
        })
    }

    pub(super) fn meets(self, frog: Frog) -> bool {
        frog.row() == self.row && frog.leap().is_none() && (frog.x() - self.x).abs() <= REACH
    }

    pub(super) fn is_in_sight(self) -> bool {
        (-CELL..=WIDTH + CELL).contains(&self.x)
    }
}

/// Where the lady frog is now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Escort {
    /// This level has no lady frog.
    Never,
    /// She is on her log.
    Waiting,
    /// She is on the frog's back.
    Carried,
    /// She got home or was lost. She is back when her log next comes around.
    Away,
}

impl Escort {
    pub(super) fn new(rules: Rules, level: u32) -> Self {
        if rules.has(Feature::Lady, level) { Self::Waiting } else { Self::Never }
    }
}
