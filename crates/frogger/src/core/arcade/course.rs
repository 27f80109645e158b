//! One level's lanes. Each is a loop of things that slides past, so where anything is depends on
//! the time alone.

use alloc::vec::Vec;
use core::ops::Range;

use rand::{Rng, RngExt};

use super::hunters::{Animal, Resident, Tour};
use super::{CELL, Feature, HOME_ROW, Hunter, MEDIAN_ROW, Rules, Visitor, WIDTH};

/// A loop begins this far left of the field, so that the longest log comes and goes unseen.
const OFFSTAGE: i32 = 7 * CELL;
const DIVE_CYCLE_TICKS: u32 = 6 * 60;

/// What moves along a lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// On the road.
    Car,
    /// On the road, and slow.
    Bulldozer,
    /// On the road, and fast.
    Racer,
    /// On the road, and long.
    Truck,
    /// On the median.
    Snake,
    /// Carries the frog.
    Log,
    /// These carry the frog.
    Turtles,
    /// Turtles that dive, offset in their cycle by this many ticks.
    Divers(u32),
    /// Carries the frog on all but its front cell.
    Crocodile,
}

/// How deep turtles are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// On the surface.
    Up,
    /// About to dive, or just back from a dive. The frog can still stand on them.
    Awash,
    /// Under water, so the frog cannot stand on them.
    Under,
}

/// One vehicle, log or group of turtles, at some moment.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Thing {
    /// What it is.
    pub kind: Kind,
    /// The part of the row that its picture covers.
    pub span: Range<i32>,
}

impl Thing {
    /// How deep it is. Only divers are ever down, and they give over a second of warning.
    pub fn depth(&self, time: u32) -> Depth {
        let Kind::Divers(offset) = self.kind else { return Depth::Up };
        match (time + offset) % DIVE_CYCLE_TICKS {
            0..200 => Depth::Up,
            275..340 => Depth::Under,
            _ => Depth::Awash,
        }
    }
}

/// One row. The start and home rows are lanes with nothing in them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lane {
    velocity: i32,
    /// The things' spans are places on the lane's loop.
    things: Vec<Thing>,
    residents: Vec<Resident>,
    loop_length: i32,
}

impl Lane {
    /// In units a tick, and positive to the right.
    pub fn velocity(&self) -> i32 {
        self.velocity
    }

    /// Everything in it at a time, in or out of sight.
    pub fn things(&self, time: u32) -> impl Iterator<Item = Thing> {
        let travelled = i64::from(self.velocity) * i64::from(time);
        let shift = travelled.rem_euclid(self.loop_length.max(1).into()) as i32;
        self.things.iter().map(move |Thing { kind, span }| {
            let start = (span.start + shift) % self.loop_length - OFFSTAGE;
            Thing { kind: *kind, span: start..start + span.end - span.start }
        })
    }

    /// The snakes on its logs and the otters behind them, at a time.
    pub fn hunters(&self, time: u32) -> impl Iterator<Item = Hunter> {
        self.residents.iter().filter_map(move |resident| {
            let log = self.things(time).nth(resident.log)?;
            resident.at(time, log.span, self.velocity)
        })
    }
}

/// A lane on level 1: what is in it, then in tenths of a cell its length, its speed in a second,
/// and the usual gap.
struct Plan(Kind, i32, i32, i32);

/// From row 1 up.
const PLANS: [Plan; HOME_ROW - 1] = [
    Plan(Kind::Car, 15, 9, 48),
    Plan(Kind::Bulldozer, 15, 7, 48),
    Plan(Kind::Car, 15, 12, 54),
    Plan(Kind::Racer, 15, 19, 110),
    Plan(Kind::Truck, 25, 10, 54),
    Plan(Kind::Snake, 20, 6, 160),
    Plan(Kind::Turtles, 30, 9, 16),
    Plan(Kind::Log, 30, 7, 19),
    Plan(Kind::Log, 60, 14, 23),
    Plan(Kind::Turtles, 20, 10, 18),
    Plan(Kind::Log, 40, 8, 19),
];

/// Who lives in which row, on every second log from the one numbered last. The otters leave out
/// log 0, which is the lady frog's in row 8 and a crocodile in row 11.
const RESIDENTS: [(Feature, Animal, usize, usize); 3] = [
    (Feature::Otters, Animal::Otter, 8, 1),
    (Feature::LogSnakes, Animal::Snake, 9, 0),
    (Feature::Otters, Animal::Otter, 11, 1),
];

/// One level's rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course {
    lanes: [Lane; HOME_ROW + 1],
    tour: Option<Tour>,
}

impl Course {
    pub(super) fn new(rules: Rules, level: u32, random: &mut impl Rng) -> Self {
        let mut lanes = core::array::from_fn(|row| match row {
            0 | HOME_ROW => Lane::default(),
            MEDIAN_ROW if !rules.has(Feature::MedianSnakes, level) => Lane::default(),
            _ => lane(row, rules, level, random),
        });
        for (feature, animal, row, first_log) in RESIDENTS {
            if rules.has(feature, level) {
                let lane = &mut lanes[row];
                for log in (first_log..lane.things.len()).step_by(2) {
                    lane.residents.push(Resident::new(animal, log, random));
                }
            }
        }
        let tour = rules.has(Feature::HomeCrocodiles, level).then(|| Tour::new(random));
        Self { lanes, tour }
    }

    /// From the bottom row up.
    pub fn lanes(&self) -> &[Lane] {
        &self.lanes
    }

    /// The crocodile in the homes at a time. `full` says which of them are taken.
    pub(super) fn visitor(&self, time: u32, full: [bool; 5]) -> Option<Visitor> {
        self.tour.as_ref()?.at(time, full)
    }

    #[cfg(test)]
    pub(super) fn with_one_thing(row: usize, thing: Thing, velocity: i32) -> Self {
        let span = thing.span.start + OFFSTAGE..thing.span.end + OFFSTAGE;
        let mut course = Self { lanes: Default::default(), tour: None };
        let things = [Thing { span, ..thing }].into();
        course.lanes[row] =
            Lane { velocity, things, residents: Vec::new(), loop_length: 2 * WIDTH };
        course
    }
}

fn lane(row: usize, rules: Rules, level: u32, random: &mut impl Rng) -> Lane {
    let Plan(usual, length, speed, gap) = PLANS[row - 1];
    // Each level moves a figure further towards a limit, and level 4 is halfway there.
    let scaled = |tenths: i32, limit_percent: i32| {
        let (first, steps) = (tenths * CELL / 10, level.min(1000) as i32 - 1);
        first + first * (limit_percent - 100) / 100 * steps / (steps + 3)
    };
    let gap = scaled(gap, if row > MEDIAN_ROW { 230 } else { 24 });
    let direction = if row.is_multiple_of(2) { 1 } else { -1 };
    let had_crocodiles = |levels_ago| {
        row == HOME_ROW - 1 && rules.has(Feature::RiverCrocodiles, level.saturating_sub(levels_ago))
    };

    let (mut things, mut end) = (Vec::new(), 0);
    while end < OFFSTAGE + WIDTH + CELL {
        let kind = match (usual, things.len()) {
            (Kind::Turtles, nth) if nth % (if level < 4 { 3 } else { 2 }) == 1 => {
                Kind::Divers(random.random_range(0..DIVE_CYCLE_TICKS))
            }
            (Kind::Log, 0) if had_crocodiles(0) => Kind::Crocodile,
            // A second one joins the first after three levels.
            (Kind::Log, 2) if had_crocodiles(3) => Kind::Crocodile,
            _ => usual,
        };
        let span = end..end + length * CELL / 10;
        end = span.end + random.random_range(gap * 3 / 4..=gap * 5 / 4);
        things.push(Thing { kind, span });
    }
    let shift = random.random_range(0..end);
    for thing in &mut things {
        thing.span = thing.span.start + shift..thing.span.end + shift;
    }
    let velocity = direction * scaled(speed, 215) / 60;
    Lane { velocity, things, residents: Vec::new(), loop_length: end }
}
