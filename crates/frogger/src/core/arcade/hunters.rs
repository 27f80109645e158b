//! The animals that hunt in the river: snakes on logs, otters behind them, and the crocodile in
//! the homes. Like the lanes, they depend only on the time.

use core::ops::Range;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::{CELL, Death, WIDTH};

const SNAKE_LENGTH: i32 = 2 * CELL;
/// How long a snake takes to go along its log and back.
const SNAKE_CYCLE_TICKS: i32 = 12 * 60;

const OTTER_LENGTH: i32 = CELL * 3 / 2;
const OTTER_CYCLE_TICKS: i32 = 5 * 60;
/// An otter comes up this far behind its log, and reaches it after `OTTER_CHASE_TICKS`.
const OTTER_START: i32 = CELL * 4 / 5;
const OTTER_CHASE_TICKS: i32 = 100;
/// How far its nose gets on to the log.
const OTTER_REACH: i32 = CELL * 3 / 5;

const VISIT_CYCLE_TICKS: u32 = 6 * 60;

/// What a [`Hunter`] is, and what it is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pose {
    /// A snake on a log. It bites.
    SnakeCrawling,
    /// An otter just under the water, on its way up or down. It is harmless.
    OtterDiving,
    /// An otter that is catching up with a log. It is still harmless.
    OtterSwimming,
    /// An otter with its head on the log. It bites.
    OtterBiting,
}

/// A snake on a log or an otter, at some moment.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hunter {
    /// What it is doing.
    pub pose: Pose,
    /// The part of the row that its picture covers.
    pub span: Range<i32>,
    /// Where its head is.
    pub faces_right: bool,
}

impl Hunter {
    /// What a frog that touches it now dies of.
    pub fn danger(&self) -> Option<Death> {
        match self.pose {
            Pose::SnakeCrawling => Some(Death::Bitten),
            Pose::OtterBiting => Some(Death::Snatched),
            Pose::OtterDiving | Pose::OtterSwimming => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Animal {
    Snake,
    Otter,
}

/// An animal that stays with one log for a whole level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Resident {
    pub(super) animal: Animal,
    /// The index of its log among the things in its lane.
    pub(super) log: usize,
    /// In ticks. It stops the animals from all moving at the same moment.
    pub(super) offset: u32,
}

impl Resident {
    pub(super) fn new(animal: Animal, log: usize, random: &mut impl Rng) -> Self {
        Self { animal, log, offset: random.random_range(0..SNAKE_CYCLE_TICKS as u32) }
    }

    /// Where the animal is, given its log's place and speed. `None` if it is deep under water.
    pub(super) fn at(&self, time: u32, log: Range<i32>, velocity: i32) -> Option<Hunter> {
        let into_cycle = |cycle: i32| ((time + self.offset) % cycle as u32) as i32;
        match self.animal {
            Animal::Snake => Some(snake(into_cycle(SNAKE_CYCLE_TICKS), log)),
            Animal::Otter => otter(into_cycle(OTTER_CYCLE_TICKS), log, velocity),
        }
    }
}

fn snake(ticks: i32, log: Range<i32>) -> Hunter {
    let one_way = SNAKE_CYCLE_TICKS / 2;
    let faces_right = ticks < one_way;
    let from_left = if faces_right { ticks } else { SNAKE_CYCLE_TICKS - ticks };
    let room = log.end - log.start - SNAKE_LENGTH;
    let start = log.start + room * from_left / one_way;
    Hunter { pose: Pose::SnakeCrawling, span: start..start + SNAKE_LENGTH, faces_right }
}

fn otter(ticks: i32, log: Range<i32>, velocity: i32) -> Option<Hunter> {
    let faces_right = velocity > 0;
    let back_end = if faces_right { log.start } else { log.end };
    // The chase is the player's warning, so it never begins out of sight.
    let began_at = back_end - velocity * ticks;
    if !(2 * CELL..=WIDTH - 2 * CELL).contains(&began_at) {
        return None;
    }
    // How far its nose is on the log: less than 0 while it is behind.
    let chasing = OTTER_START * (ticks - OTTER_CHASE_TICKS) / OTTER_CHASE_TICKS;
    let (pose, nose) = match ticks {
        0..20 => (Pose::OtterDiving, chasing),
        20..OTTER_CHASE_TICKS => (Pose::OtterSwimming, chasing),
        OTTER_CHASE_TICKS..180 => {
            (Pose::OtterBiting, OTTER_REACH * (ticks - OTTER_CHASE_TICKS).min(8) / 8)
        }
        180..200 => (Pose::OtterDiving, 0),
        _ => return None,
    };
    let start = if faces_right { back_end + nose - OTTER_LENGTH } else { back_end - nose };
    Some(Hunter { pose, span: start..start + OTTER_LENGTH, faces_right })
}

/// The crocodile in a home, at some moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Visitor {
    /// Which home, from 0 at the left.
    pub home: usize,
    /// At first only its eyes show, and the home is still safe.
    pub bites: bool,
}

/// The order in which the crocodile visits the homes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Tour([usize; 5]);

impl Tour {
    pub(super) fn new(random: &mut impl Rng) -> Self {
        let mut homes = [0, 1, 2, 3, 4];
        homes.shuffle(random);
        Self(homes)
    }

    /// It stays away from the homes that are `full`.
    pub(super) fn at(&self, time: u32, full: [bool; 5]) -> Option<Visitor> {
        let home = self.0[(time / VISIT_CYCLE_TICKS % 5) as usize];
        match time % VISIT_CYCLE_TICKS {
            _ if full[home] => None,
            0..100 => Some(Visitor { home, bites: false }),
            100..280 => Some(Visitor { home, bites: true }),
            _ => None,
        }
    }
}
