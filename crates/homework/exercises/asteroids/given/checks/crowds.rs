//! Games that start with many asteroids and bullets, which follow from the seed. A small seed gives
//! a small crowd. `cargo run -- --crowd N --seed S` shows one.

use std::f32::consts::TAU;

use checker::Dice;

use crate::game::Kind::{Normal, Shrinking, Third};
use crate::game::{Asteroid, Circle, Kind, Rules, SIZE};

/// Replays hold a crowd's number, so new ones go at the end.
#[derive(Clone, Copy, PartialEq)]
pub enum Crowd {
    NormalAtWalls = 1,
    ShrinkingAtWalls,
    NormalUnderFire,
    BothUnderFire,
    AllUnderFire,
    Own,
}

impl Crowd {
    pub const ALL: [Crowd; 6] = [
        Crowd::NormalAtWalls,
        Crowd::ShrinkingAtWalls,
        Crowd::NormalUnderFire,
        Crowd::BothUnderFire,
        Crowd::AllUnderFire,
        Crowd::Own,
    ];

    pub fn about(self) -> &'static str {
        match self {
            Crowd::NormalAtWalls => "normal asteroids fly at the walls and the corners",
            Crowd::ShrinkingAtWalls => {
                "shrinking asteroids start near the walls, or partly over them"
            }
            Crowd::NormalUnderFire => "several bullets fly at several normal asteroids",
            Crowd::BothUnderFire => "several bullets fly at normal and shrinking asteroids",
            Crowd::AllUnderFire => "several bullets fly at asteroids of all three kinds",
            Crowd::Own => "call add_asteroid several times, and wait",
        }
    }

    pub fn arrange(self, game: &mut dyn Rules, seed: u64) {
        let (dice, count) = (&mut Dice::new(seed), 1 + seed as usize / 4);
        match self {
            Crowd::NormalAtWalls => {
                (0..count).for_each(|_| game.put_asteroid(at_wall(Normal, dice)))
            }
            Crowd::ShrinkingAtWalls => {
                (0..count).for_each(|_| game.put_asteroid(at_wall(Shrinking, dice)))
            }
            Crowd::NormalUnderFire => under_fire(game, count, &[Normal], dice),
            Crowd::BothUnderFire => under_fire(game, count, &[Normal, Shrinking, Shrinking], dice),
            Crowd::AllUnderFire => under_fire(game, count, &[Normal, Shrinking, Third], dice),
            Crowd::Own => (0..count).for_each(|_| game.add_asteroid()),
        }
    }
}

fn asteroid(kind: Kind, dice: &mut Dice) -> Asteroid {
    let (x, y) = (dice.between(60.0, SIZE - 60.0), dice.between(60.0, SIZE - 60.0));
    let (dx, dy) = (dice.between(-3.0, 3.0), dice.between(-3.0, 3.0));
    // Whole numbers meet the limit of 15 exactly, and the others come near it.
    let (radius, shrink_amount) = if dice.one_in(2) {
        (dice.pick(&[20.0, 25.0, 30.0, 45.0]), dice.pick(&[5.0, 10.0, 15.0]))
    } else {
        (dice.between(15.5, 40.0), dice.between(0.5, 12.0))
    };
    Asteroid { circle: Circle::new(x, y, dx, dy, radius), kind, shrink_amount }
}

fn at_wall(kind: Kind, dice: &mut Dice) -> Asteroid {
    let mut asteroid = asteroid(kind, dice);
    let Circle { x, y, dx, dy, radius } = &mut asteroid.circle;
    let mut approach = || {
        let is_over_wall = kind == Shrinking && dice.one_in(2);
        let gap = if is_over_wall {
            dice.between(1.0, *radius)
        } else {
            *radius + dice.between(1.0, 40.0)
        };
        (gap, dice.between(1.0, 7.0) * if is_over_wall && dice.one_in(2) { -1.0 } else { 1.0 })
    };
    let (for_x, other) = (approach(), approach());
    // With the same for both, it meets two walls in one tick.
    let for_y = dice.pick(&[for_x, other]);
    let walls = dice.pick(&[(true, false), (false, true), (true, true)]);
    for (is_met, (gap, speed), at, step) in [(walls.0, for_x, x, dx), (walls.1, for_y, y, dy)] {
        if is_met {
            (*at, *step) = dice.pick(&[(gap, -speed), (SIZE - gap, speed)]);
        }
    }
    asteroid
}

/// The bullets arrive in a few ticks, so that there are often several hits in one.
fn under_fire(game: &mut dyn Rules, count: usize, kinds: &[Kind], dice: &mut Dice) {
    // The student's code may rely on the size of its own bullets.
    game.fire();
    let radius = game.look().bullets.first().map_or(5.0, |bullet| bullet.radius);
    game.clear();

    let mut bullets = Vec::new();
    let mut last: Option<Circle> = None;
    for _ in 0..count {
        let mut asteroid = asteroid(dice.pick(kinds), dice);
        if let Some(other) = last.filter(|_| dice.one_in(5)) {
            asteroid.circle = Circle { x: other.x + 6.0, radius: asteroid.circle.radius, ..other };
        }
        game.put_asteroid(asteroid);
        let target = *last.insert(asteroid.circle);
        for _ in 0..dice.below(5) {
            let (ticks, speed) = (dice.pick(&[8.0, 8.0, 20.0, 35.0]), dice.between(4.0, 12.0));
            let (sin, cos) = dice.between(0.0, TAU).sin_cos();
            // It arrives just inside the rim, or passes just inside or outside it.
            let reach = target.radius + radius;
            let (ahead, aside) = dice.pick(&[
                (1.0 - reach, 0.0),
                (1.0 - reach, 0.0),
                (0.0, reach - 1.0),
                (0.0, reach + 1.0),
            ]);
            let back = ahead - ticks * speed;
            let x = target.x + ticks * target.dx + back * cos - aside * sin;
            let y = target.y + ticks * target.dy + back * sin + aside * cos;
            bullets.insert(
                dice.below(bullets.len() + 1),
                Circle::new(x, y, speed * cos, speed * sin, radius),
            );
        }
    }
    for bullet in bullets.into_iter().filter(|bullet| bullet.gap() > 0.0) {
        game.put_bullet(bullet);
    }
}
