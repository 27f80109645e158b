//! The arcade game: a road, a river and five homes.
//!
//! A [`Course`] is one level's lanes, which depend only on the time. A [`Frog`] moves over it.
//! [`Arcade`] adds lives, levels, the timer and the score, and [`route()`] finds a way across.
//! [`Rules`] says what each level has, in each revision.
//!
//! Rows count from 0 at the bottom. Distances are whole [`CELL`] units from the left side.

mod course;
mod frog;
mod hunters;
mod lady;
mod phase;
mod route;
mod rules;
mod step;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

pub use course::{Course, Depth, Kind, Lane, Thing};
pub use frog::{Death, Frog};
pub use hunters::{Hunter, Pose, Visitor};
pub use lady::Lady;
pub use phase::{Event, Phase};
pub use route::route;
#[cfg(feature = "app")]
pub(crate) use rules::CHEER_TICKS;
pub use rules::{Feature, Rules};

use self::lady::Escort;
use super::{Hop, Status};

/// The width of a cell. The unit is this small so that speeds are whole numbers.
pub const CELL: i32 = 6000;
/// The width of the field.
pub const WIDTH: i32 = 14 * CELL;
/// The row between the road and the river.
pub const MEDIAN_ROW: usize = 6;
/// The top row.
pub const HOME_ROW: usize = 12;
/// The centres of the five homes.
pub const HOMES: [i32; 5] = [CELL, 4 * CELL, 7 * CELL, 10 * CELL, 13 * CELL];
/// The time that each frog has.
pub const TICKS_PER_FROG: u32 = 30 * 60;

/// A game of mode `arcade`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arcade {
    rules: Rules,
    course: Course,
    /// Ticks since the level began.
    time: u32,
    frog: Frog,
    /// The hops that the player has asked for: the next one, and at most one more.
    wishes: Vec<Hop>,
    furthest_row: usize,
    ticks_left: u32,
    phase: Phase,
    phase_ticks: u32,
    homes: [bool; 5],
    fly: Option<usize>,
    escort: Escort,
    ladies: [bool; 5],
    level: u32,
    lives: u32,
    score: u32,
    random: Xoshiro256PlusPlus,
}

impl Arcade {
    /// A new game by the [first rules](Rules::First).
    pub fn new(seed: u64) -> Self {
        Self::with_rules(seed, Rules::First)
    }

    /// A new game by any rules, such as [`Rules::NEWEST`].
    pub fn with_rules(seed: u64, rules: Rules) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self {
            rules,
            course: Course::new(rules, 1, &mut random),
            time: 0,
            frog: Frog::START,
            wishes: Vec::new(),
            furthest_row: 0,
            ticks_left: TICKS_PER_FROG,
            phase: Phase::Hopping,
            phase_ticks: 0,
            homes: [false; 5],
            fly: None,
            escort: Escort::new(rules, 1),
            ladies: [false; 5],
            level: 1,
            lives: 3,
            score: 0,
            random,
        }
    }

    /// The revision of the rules that this game uses.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// This level's lanes.
    pub fn course(&self) -> &Course {
        &self.course
    }

    /// Ticks since the level began, which say where everything on the course is.
    pub fn time(&self) -> u32 {
        self.time
    }

    /// The frog. During a pause, this is the place where the last frog ended.
    pub fn frog(&self) -> Frog {
        self.frog
    }

    /// How many ticks the frog has left.
    pub fn ticks_left(&self) -> u32 {
        self.ticks_left
    }

    /// What the game is doing, and for how many ticks it has been doing that.
    pub fn phase(&self) -> (Phase, u32) {
        (self.phase, self.phase_ticks)
    }

    /// Which homes are full.
    pub fn homes(&self) -> [bool; 5] {
        self.homes
    }

    /// The home that the fly is in.
    pub fn fly(&self) -> Option<usize> {
        self.fly
    }

    /// The crocodile, while it is in a home.
    pub fn visitor(&self) -> Option<Visitor> {
        self.course.visitor(self.time, self.homes)
    }

    /// The lady frog, while she waits on her log.
    pub fn lady(&self) -> Option<Lady> {
        if self.escort == Escort::Waiting { Lady::at(&self.course, self.time) } else { None }
    }

    /// Whether the lady frog is on the frog's back.
    pub fn carries_lady(&self) -> bool {
        self.escort == Escort::Carried
    }

    /// Which homes the lady frog has been brought to.
    pub fn ladies(&self) -> [bool; 5] {
        self.ladies
    }

    /// The level. The first level is 1.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// How many lives are left, including the frog that is playing.
    pub fn lives(&self) -> u32 {
        self.lives
    }

    /// The score.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// Whether the player has lost or is still playing. This mode cannot be won.
    pub fn status(&self) -> Status {
        if self.phase == Phase::Over { Status::Lost } else { Status::Playing }
    }

    /// Asks for a hop. It starts in the next step, or when the current hop ends.
    pub fn hop(&mut self, hop: Hop) {
        let under_way = usize::from(self.frog.leap().is_some());
        if self.phase == Phase::Hopping && self.wishes.len() + under_way < 2 {
            self.wishes.push(hop);
        }
    }
}
