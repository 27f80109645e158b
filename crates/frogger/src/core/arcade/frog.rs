//! How the frog moves over a course, and how it can die.

use core::ops::Range;

use super::{CELL, Course, Depth, HOME_ROW, HOMES, Kind, Lane, MEDIAN_ROW, Visitor, WIDTH};
use crate::core::Hop;

pub(super) const HOP_TICKS: i32 = 8;
/// A vehicle or animal hits when it is this near the frog's centre. The frog's picture reaches 0.4
/// of a cell, so a near miss is a miss.
const HIT_REACH: i32 = CELL / 4;
/// The frog's centre may be this far past the end of a log.
const GRACE: i32 = CELL / 4;
/// The frog may land this far from the centre of a home.
const HOME_REACH: i32 = CELL * 7 / 10;
/// The front of a crocodile, a little less than its head in the picture.
const JAWS: i32 = CELL * 4 / 5;

/// What a frog died of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Death {
    /// A vehicle.
    RunOver,
    /// Water.
    Drowned,
    /// It was carried off the side.
    SweptAway,
    /// It hit the hedge between the homes.
    MissedHome,
    /// The home was full.
    HomeTaken,
    /// A crocodile's jaws.
    Eaten,
    /// A snake.
    Bitten,
    /// The timer.
    OutOfTime,
    /// An otter.
    Snatched,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fate {
    Alive,
    Dead(Death),
    Home(usize),
}

/// The frog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frog {
    pub(super) x: i32,
    pub(super) row: usize,
    facing: Hop,
    /// What is left of the current hop.
    ticks_in_air: i32,
}

impl Frog {
    pub(super) const START: Self = Self { x: WIDTH / 2, row: 0, facing: Hop::Up, ticks_in_air: 0 };

    /// Its centre.
    pub fn x(self) -> i32 {
        self.x
    }

    /// The row that the rules put the frog in. It changes halfway through a hop.
    pub fn row(self) -> usize {
        self.row
    }

    /// How far it is above or below the middle of that row, in rows.
    pub fn rise(self) -> f32 {
        let progress = self.leap().unwrap_or(0.0);
        let rise = if progress < 0.5 { progress } else { progress - 1.0 };
        match self.facing {
            Hop::Up => rise,
            Hop::Down => -rise,
            Hop::Left | Hop::Right => 0.0,
        }
    }

    /// The direction of its last hop.
    pub fn facing(self) -> Hop {
        self.facing
    }

    /// While the frog is in the air, how much of the hop is done, from 0 to 1.
    pub fn leap(self) -> Option<f32> {
        (self.ticks_in_air > 0).then(|| 1.0 - self.ticks_in_air as f32 / HOP_TICKS as f32)
    }

    /// Starts a hop, unless it would leave the field. Returns whether the hop started.
    pub(super) fn hop(&mut self, hop: Hop) -> bool {
        self.facing = hop;
        let has_room = match hop {
            Hop::Up => true,
            Hop::Down => self.row > 0,
            Hop::Left => self.x - CELL >= CELL / 3,
            Hop::Right => self.x + CELL <= WIDTH - CELL / 3,
        };
        if has_room {
            self.ticks_in_air = HOP_TICKS;
        }
        has_room
    }

    /// Moves on to the tick `time`. `full` says which homes are taken.
    pub(super) fn step(&mut self, course: &Course, time: u32, full: [bool; 5]) -> Fate {
        let is_changing_row = self.ticks_in_air > 0 && matches!(self.facing, Hop::Up | Hop::Down);
        if self.row > MEDIAN_ROW && !is_changing_row {
            self.x += course.lanes()[self.row].velocity();
        }
        self.fly();

        let lane = &course.lanes()[self.row];
        match self.row {
            0..=MEDIAN_ROW => self.fate_on_land(lane, time),
            _ if !(0..=WIDTH).contains(&self.x) => Fate::Dead(Death::SweptAway),
            _ if self.ticks_in_air > 0 => Fate::Alive,
            HOME_ROW => self.fate_at_homes(full, course.visitor(time, full)),
            _ => self.fate_in_river(lane, time),
        }
    }

    fn fly(&mut self) {
        if self.ticks_in_air == 0 {
            return;
        }
        self.ticks_in_air -= 1;
        let is_halfway = self.ticks_in_air == HOP_TICKS / 2;
        match self.facing {
            Hop::Left => self.x -= CELL / HOP_TICKS,
            Hop::Right => self.x += CELL / HOP_TICKS,
            Hop::Up => self.row += usize::from(is_halfway),
            Hop::Down => self.row -= usize::from(is_halfway),
        }
    }

    fn touches(self, span: &Range<i32>) -> bool {
        span.start - HIT_REACH < self.x && self.x < span.end + HIT_REACH
    }

    fn fate_on_land(self, lane: &Lane, time: u32) -> Fate {
        match lane.things(time).find(|thing| self.touches(&thing.span)) {
            None => Fate::Alive,
            Some(thing) if thing.kind == Kind::Snake => Fate::Dead(Death::Bitten),
            Some(_) => Fate::Dead(Death::RunOver),
        }
    }

    fn fate_in_river(self, lane: &Lane, time: u32) -> Fate {
        let mut afloat = lane.things(time).filter(|thing| thing.depth(time) != Depth::Under);
        let Some(raft) = afloat
            .find(|thing| (thing.span.start - GRACE..=thing.span.end + GRACE).contains(&self.x))
        else {
            return Fate::Dead(Death::Drowned);
        };
        for hunter in lane.hunters(time) {
            if let Some(death) = hunter.danger()
                && self.touches(&hunter.span)
            {
                return Fate::Dead(death);
            }
        }
        let from_front =
            if lane.velocity() > 0 { raft.span.end - self.x } else { self.x - raft.span.start };
        if raft.kind == Kind::Crocodile && from_front < JAWS {
            Fate::Dead(Death::Eaten)
        } else {
            Fate::Alive
        }
    }

    fn fate_at_homes(self, full: [bool; 5], visitor: Option<Visitor>) -> Fate {
        match HOMES.iter().position(|center| (center - self.x).abs() <= HOME_REACH) {
            None => Fate::Dead(Death::MissedHome),
            Some(home) if full[home] => Fate::Dead(Death::HomeTaken),
            Some(home) if visitor == Some(Visitor { home, bites: true }) => {
                Fate::Dead(Death::Eaten)
            }
            Some(home) => Fate::Home(home),
        }
    }
}
