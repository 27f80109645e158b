//! Works out what happened in one tick, from the game before it and after it. The student's lists
//! may be in any order, so each thing is recognised by where it should be.

use crate::game::{Asteroid, Circle, Game, Kind, Mode, SIZE, TICKS_PER_ASTEROID};
use crate::play::{Play, later};

/// Rounding may put a thing this far from where it should be.
pub const SLACK: f32 = 0.02;

pub struct Tick {
    pub number: u32,
    pub mode: Mode,
    pub before: Game,
    pub after: Game,
    /// Each normal or shrinking asteroid that there was, and what became of it.
    pub fates: Vec<Fate>,
    /// The normal and shrinking ones that are new.
    pub arrivals: Vec<Asteroid>,
    /// The bullets that are gone, at the places to which they would have moved.
    pub spent: Vec<Circle>,
    /// The bullets that are not where any bullet should be.
    pub strays: Vec<Circle>,
}

pub struct Fate {
    pub old: Asteroid,
    pub new: Option<Asteroid>,
    /// Its stays near a wall, along x and along y.
    pub visits: [Visit; 2],
}

#[derive(Clone, Copy, Default)]
pub struct Visit {
    pub ticks: u32,
    pub turns: u32,
    /// For how many ticks in a row it has jumped to the other side.
    pub jumps: u32,
}

/// A circle's motion along x or along y.
#[derive(Clone, Copy)]
pub struct Axis {
    pub name: &'static str,
    pub at: f32,
    pub speed: f32,
    pub radius: f32,
}

impl Axis {
    pub fn both(circle: Circle) -> [Axis; 2] {
        let Circle { x, y, dx, dy, radius } = circle;
        [Axis { name: "x", at: x, speed: dx, radius }, Axis { name: "y", at: y, speed: dy, radius }]
    }

    /// From the centre to the nearer wall. It is negative outside the window.
    pub fn gap(self) -> f32 {
        self.at.min(SIZE - self.at)
    }

    /// Here a solution may turn it or wrap it, before its move or after it.
    pub fn wall_zone(self) -> f32 {
        self.radius + 2.0 * self.speed.abs() + 1.0
    }

    pub fn is_near_wall(self) -> bool {
        self.gap() < self.wall_zone()
    }

    /// How far past a wall it may fly, to be well out of sight.
    pub fn reach(self) -> f32 {
        (2.0 * self.radius).max(60.0) + 3.0 * self.speed.abs()
    }

    pub fn has_flown_on_to(self, new: Axis) -> bool {
        (new.at - self.at - self.speed).abs() < SLACK
    }

    pub fn has_changed_sides(self, new: Axis) -> bool {
        (self.at < SIZE / 2.0) != (new.at < SIZE / 2.0)
    }
}

impl Fate {
    /// Where it is if it has flown straight on, for a failure to mark.
    pub fn place(&self) -> checker::Place {
        later(self.old.circle, 1).place()
    }

    pub fn is_near_wall(&self) -> bool {
        Axis::both(self.old.circle).iter().any(|axis| axis.is_near_wall())
    }

    /// Whether it has been removed, or has shrunk.
    pub fn is_affected(&self) -> bool {
        self.new.is_none_or(|new| new.circle.radius != self.old.circle.radius)
    }

    /// Whether a bullet can have hit it. The walls may be checked before the hits or after them, so
    /// near a wall it is not known where the asteroid was.
    pub fn may_overlap(&self, bullet: &Circle) -> bool {
        let mut squares = 0.0;
        for (old, shot) in Axis::both(self.old.circle).into_iter().zip(Axis::both(*bullet)) {
            let is_unknown = old.is_near_wall() && shot.gap() < old.reach() + 2.0 * old.wall_zone();
            let pause = if self.is_near_wall() { old.speed.abs() } else { 0.0 };
            if !is_unknown {
                squares += ((old.at + old.speed - shot.at).abs() - pause).max(0.0).powi(2);
            }
        }
        squares.sqrt() < self.old.circle.radius + bullet.radius + SLACK
    }
}

impl Tick {
    /// Lets a tick pass. `last` is the tick before it, if that was of the same game.
    pub fn pass(play: &mut Play, last: Option<&Tick>) -> Tick {
        let before = play.game.clone();
        play.wait(1);
        let after = play.game.clone();

        let (mut spent, mut strays) = (Vec::new(), after.bullets.clone());
        for due in before.bullets.iter().map(|&bullet| later(bullet, 1)) {
            if take(&mut strays, |&found| is_same(found, due)).is_none() {
                spent.push(due);
            }
        }
        let (fates, arrivals) = fates(&before, &after, !spent.is_empty());
        let mut tick = Tick {
            number: play.ticks,
            mode: play.mode,
            before,
            after,
            fates,
            arrivals,
            spent,
            strays,
        };
        tick.count_visits(last);
        tick
    }

    fn count_visits(&mut self, last: Option<&Tick>) {
        for fate in self.fates.iter_mut().filter(|fate| fate.is_near_wall()) {
            let Some(new) = fate.new else { continue };
            let earlier =
                last.and_then(|last| last.fates.iter().find(|one| one.new == Some(fate.old)));
            for index in 0..2 {
                let (old, new) =
                    (Axis::both(fate.old.circle)[index], Axis::both(new.circle)[index]);
                let so_far = earlier.map_or(Visit::default(), |earlier| earlier.visits[index]);
                if old.has_changed_sides(new) && !old.has_flown_on_to(new) {
                    fate.visits[index].jumps = so_far.jumps + 1;
                } else if old.is_near_wall()
                    && !old.has_changed_sides(new)
                    && old.gap() > -old.reach()
                {
                    let turns = so_far.turns + u32::from(old.speed * new.speed < 0.0);
                    fate.visits[index] = Visit { ticks: so_far.ticks + 1, turns, jumps: 0 };
                }
            }
        }
    }

    /// One tick early or late does not matter.
    pub fn is_time_for_asteroid(&self) -> bool {
        self.number > 2 && (self.number + 1) % TICKS_PER_ASTEROID <= 3
    }

    /// An asteroid may appear on a bullet and be hit at once, and then it is never seen.
    pub fn may_hide_an_asteroid(&self) -> bool {
        self.is_time_for_asteroid() && !self.spent.is_empty()
    }

    /// What the third kind does to a bullet or to the score is the student's choice.
    pub fn may_involve_a_third(&self) -> bool {
        let has_third = self.before.asteroids.iter().any(|asteroid| asteroid.kind == Kind::Third);
        has_third || self.mode == Mode::Bonus && self.number > 118 && !self.spent.is_empty()
    }
}

fn is_same(one: Circle, other: Circle) -> bool {
    let has_same_course = (one.dx, one.dy, one.radius) == (other.dx, other.dy, other.radius);
    has_same_course && (one.x - other.x).abs() < SLACK && (one.y - other.y).abs() < SLACK
}

fn take<T>(list: &mut Vec<T>, is_it: impl FnMut(&T) -> bool) -> Option<T> {
    list.iter().position(is_it).map(|index| list.remove(index))
}

/// Pairs the asteroids that flew straight on, and then the others by how alike they are.
fn fates(before: &Game, after: &Game, may_be_hit: bool) -> (Vec<Fate>, Vec<Asteroid>) {
    let usual = |game: &Game| -> Vec<Asteroid> {
        game.asteroids.iter().filter(|asteroid| asteroid.kind != Kind::Third).copied().collect()
    };
    let (mut fates, mut arrivals) = (Vec::new(), usual(after));
    for old in usual(before) {
        let due = later(old.circle, 1);
        let new = take(&mut arrivals, |new| new.kind == old.kind && is_same(new.circle, due));
        fates.push(Fate { old, new, visits: Default::default() });
    }
    // If no bullet has gone, nothing was hit. Then even one that is quite unlike is the same one.
    let most = if may_be_hit { 20.0 } else { f32::INFINITY };
    loop {
        let mut best = None;
        for (fate, lost) in fates.iter().enumerate().filter(|(_, fate)| fate.new.is_none()) {
            for (arrival, new) in arrivals.iter().enumerate() {
                let difference = difference(&lost.old, new).min(f32::MAX);
                if difference < best.map_or(most, |(least, _, _)| least) {
                    best = Some((difference, fate, arrival));
                }
            }
        }
        let Some((_, fate, arrival)) = best else { return (fates, arrivals) };
        fates[fate].new = Some(arrivals.remove(arrival));
    }
}

fn difference(old: &Asteroid, new: &Asteroid) -> f32 {
    let mut total = if old.kind == new.kind { 0.0 } else { 10.0 };
    total += (old.circle.radius - new.circle.radius).abs().min(4.0);
    for (old, new) in Axis::both(old.circle).into_iter().zip(Axis::both(new.circle)) {
        let distance = (new.at - old.at - old.speed).abs();
        total += if old.is_near_wall() {
            distance.min(4.0 + distance / SIZE)
        } else {
            distance.min(SIZE)
        };
        total += (10.0 * (old.speed.abs() - new.speed.abs()).abs()).min(8.0);
    }
    total
}
