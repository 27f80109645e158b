//! The arcade game: a road, a river and five homes.
//!
//! A [`Course`] is one level's lanes, and a function of time alone. A [`Frog`] moves over it.
//! [`Arcade`] adds lives, levels, the timer and the score, and [`route`] finds a way across.
//!
//! Rows count from 0 at the bottom. Distances are whole [`CELL`] units from the left side.

mod course;
mod frog;
mod route;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

pub use course::{Course, Depth, Kind, Lane, Thing};
pub use frog::{Death, Frog};
pub use route::route;

use self::frog::Fate;
use super::{Hop, Status};

/// The width of a cell. It is this fine so that speeds are whole numbers.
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

const DYING_TICKS: u32 = 70;
const ARRIVED_TICKS: u32 = 30;
const CLEARED_TICKS: u32 = 150;
const EXTRA_LIFE_SCORE: u32 = 20_000;
/// The fly comes this often, and stays for the second half of the time.
const FLY_CYCLE_TICKS: u32 = 10 * 60;

/// What the game is doing. All but `Hopping` and `Over` are short rests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// The player has a frog.
    Hopping,
    /// It has just died.
    Dying(Death),
    /// It has just reached this home, for these points.
    Arrived(usize, u32),
    /// It has just filled the last home.
    Cleared,
    /// No frog is left.
    Over,
}

/// What happened in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A hop began.
    Hopped,
    /// The frog died.
    Died(Death),
    /// It reached a home.
    Arrived,
    /// It found the fly there.
    AteFly,
    /// All five homes are full.
    Cleared,
    /// The score earned a life.
    ExtraLife,
    /// One of the last five seconds began.
    Hurry,
    /// No frog is left.
    GameOver,
}

/// A game of mode `arcade`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arcade {
    course: Course,
    /// Ticks since the level began.
    time: u32,
    frog: Frog,
    /// Hops asked for: the next, and one more.
    wishes: Vec<Hop>,
    furthest_row: usize,
    ticks_left: u32,
    phase: Phase,
    phase_ticks: u32,
    homes: [bool; 5],
    fly: Option<usize>,
    level: u32,
    lives: u32,
    score: u32,
    random: Xoshiro256PlusPlus,
}

impl Arcade {
    /// A new game.
    pub fn new(seed: u64) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self {
            course: Course::new(1, &mut random),
            time: 0,
            frog: Frog::START,
            wishes: Vec::new(),
            furthest_row: 0,
            ticks_left: TICKS_PER_FROG,
            phase: Phase::Hopping,
            phase_ticks: 0,
            homes: [false; 5],
            fly: None,
            level: 1,
            lives: 3,
            score: 0,
            random,
        }
    }

    /// This level's lanes.
    pub fn course(&self) -> &Course {
        &self.course
    }

    /// Ticks since the level began, which say where everything on the course is.
    pub fn time(&self) -> u32 {
        self.time
    }

    /// The frog, or in a rest the place where the last one ended.
    pub fn frog(&self) -> Frog {
        self.frog
    }

    /// What is left on its timer.
    pub fn ticks_left(&self) -> u32 {
        self.ticks_left
    }

    /// What the game is doing, and for how many ticks it has.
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

    /// From 1.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// With the frog in play.
    pub fn lives(&self) -> u32 {
        self.lives
    }

    /// The score.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// How the game stands. It cannot be won.
    pub fn status(&self) -> Status {
        if self.phase == Phase::Over { Status::Lost } else { Status::Playing }
    }

    /// Asks for a hop. It starts in the next step, or when the one under way ends.
    pub fn hop(&mut self, hop: Hop) {
        let under_way = usize::from(self.frog.leap().is_some());
        if self.phase == Phase::Hopping && self.wishes.len() + under_way < 2 {
            self.wishes.push(hop);
        }
    }

    /// Lets one tick pass.
    pub fn step(&mut self) -> Vec<Event> {
        let (mut events, score_before) = (Vec::new(), self.score);
        self.time += 1;
        self.phase_ticks += 1;
        match (self.phase, self.phase_ticks) {
            (Phase::Hopping, _) => self.move_frog(&mut events),
            (Phase::Dying(_), DYING_TICKS) if self.lives == 0 => {
                self.enter(Phase::Over);
                events.push(Event::GameOver);
            }
            (Phase::Dying(_), DYING_TICKS) | (Phase::Arrived(..), ARRIVED_TICKS) => {
                self.next_frog()
            }
            (Phase::Cleared, CLEARED_TICKS) => self.next_level(),
            _ => {}
        }
        self.move_fly();
        if score_before < EXTRA_LIFE_SCORE && self.score >= EXTRA_LIFE_SCORE {
            self.lives += 1;
            events.push(Event::ExtraLife);
        }
        events
    }

    fn move_frog(&mut self, events: &mut Vec<Event>) {
        if self.frog.leap().is_none()
            && !self.wishes.is_empty()
            && self.frog.hop(self.wishes.remove(0))
        {
            events.push(Event::Hopped);
        }
        self.ticks_left -= 1;
        match self.frog.step(&self.course, self.time, self.homes) {
            Fate::Home(home) => self.arrive(home, events),
            Fate::Dead(death) => self.die(death, events),
            Fate::Alive if self.ticks_left == 0 => self.die(Death::OutOfTime, events),
            Fate::Alive => {
                if self.frog.leap().is_none() {
                    self.score_row();
                }
                if self.ticks_left <= 5 * 60 && self.ticks_left.is_multiple_of(60) {
                    events.push(Event::Hurry);
                }
            }
        }
    }

    fn score_row(&mut self) {
        if self.frog.row() > self.furthest_row {
            self.furthest_row = self.frog.row();
            self.score += 10;
        }
    }

    fn arrive(&mut self, home: usize, events: &mut Vec<Event>) {
        self.score_row();
        let ate_fly = self.fly.take_if(|fly| *fly == home).is_some();
        let points = 50 + 10 * (self.ticks_left / 30) + if ate_fly { 200 } else { 0 };
        self.score += points;
        self.homes[home] = true;
        events.push(if ate_fly { Event::AteFly } else { Event::Arrived });
        self.enter(Phase::Arrived(home, points));
        if self.homes == [true; 5] {
            self.score += 1000;
            events.push(Event::Cleared);
            self.enter(Phase::Cleared);
        }
    }

    fn die(&mut self, death: Death, events: &mut Vec<Event>) {
        self.lives -= 1;
        events.push(Event::Died(death));
        self.enter(Phase::Dying(death));
    }

    fn move_fly(&mut self) {
        if self.time.is_multiple_of(FLY_CYCLE_TICKS) {
            self.fly = None;
        } else if self.time % FLY_CYCLE_TICKS == FLY_CYCLE_TICKS / 2 {
            self.fly = (0..5).filter(|&home| !self.homes[home]).choose(&mut self.random);
        }
    }

    fn next_frog(&mut self) {
        (self.frog, self.furthest_row, self.ticks_left) = (Frog::START, 0, TICKS_PER_FROG);
        self.enter(Phase::Hopping);
    }

    fn next_level(&mut self) {
        self.level += 1;
        self.course = Course::new(self.level, &mut self.random);
        (self.time, self.homes, self.fly) = (0, [false; 5], None);
        self.next_frog();
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.phase_ticks) = (phase, 0);
        self.wishes.clear();
    }
}
