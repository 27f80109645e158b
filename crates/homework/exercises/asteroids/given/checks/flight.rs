//! How bullets and asteroids must fly, in every tick.

use checker::{Verdict, ensure, fail};

use crate::game::{Circle, Kind, SIZE};
use crate::play::place;
use crate::tick::{Axis, Fate, Tick, Visit};

pub fn describe(circle: &Circle) -> String {
    let Circle { dx, dy, radius, .. } = circle;
    format!("at {} with dx {dx:.2}, dy {dy:.2} and radius {radius:.1}", place(circle))
}

/// For the explanation: which asteroid it is about, and what became of it.
pub fn story(tick: &Tick, fate: &Fate) -> String {
    let after = fate.new.map_or("gone".into(), |new| describe(&new.circle));
    format!("Before tick {} it was {}. Now it is {after}.", tick.number, describe(&fate.old.circle))
}

pub fn bullets(tick: &Tick) -> Verdict {
    let number = tick.number;
    if let Some(stray) = tick.strays.first() {
        fail!(
            at stray.place(),
            "In tick {number}, each bullet moves once by its dx and dy, and nothing else about it changes.",
            "One is now {}.",
            describe(stray)
        );
    }
    for bullet in &tick.after.bullets {
        // The student's loop may skip a bullet once, and that does no harm.
        let most = 35.0 + 3.0 * bullet.dx.hypot(bullet.dy);
        ensure!(
            bullet.gap() > -most,
            at bullet.place(),
            "A bullet that has left the window is removed.",
            "After tick {number}, one is still {}.",
            describe(bullet)
        );
    }
    if tick.before.asteroids.is_empty() && tick.number < 118 {
        for bullet in &tick.spent {
            ensure!(
                bullet.gap() < 1.0,
                at bullet.place(),
                "A bullet flies on until it has left the window.",
                "In tick {number}, one vanished at {}.",
                place(bullet)
            );
        }
    }
    Ok(())
}

/// Away from the walls, it moves by its dx and dy.
pub fn drift(tick: &Tick) -> Verdict {
    drift_of(tick, Kind::Normal).and_then(|()| drift_of(tick, Kind::Shrinking))
}

pub fn drift_of(tick: &Tick, kind: Kind) -> Verdict {
    let is_judged = |fate: &&Fate| {
        fate.old.kind == kind && !fate.is_near_wall() && !tick.may_hide_an_asteroid()
    };
    for fate in tick.fates.iter().filter(is_judged) {
        let Some(new) = fate.new else { continue };
        for (old, new) in Axis::both(fate.old.circle).into_iter().zip(Axis::both(new.circle)) {
            ensure!(
                old.has_flown_on_to(new) && old.speed == new.speed,
                at fate.place(),
                "In each tick, every asteroid moves once by its dx and dy.",
                "{}",
                story(tick, fate)
            );
        }
    }
    Ok(())
}

pub fn wrap(tick: &Tick) -> Verdict {
    at_walls(tick, Kind::Normal, |old, new, visit| {
        let is_across = old.has_changed_sides(new) && new.gap() < old.reach();
        if new.speed != old.speed {
            Some("It flies on as before, with the same dx and dy.")
        } else if visit.jumps > 10 {
            Some("It comes back in at the opposite wall, and does not jump to and fro.")
        } else if !old.has_flown_on_to(new) && new.at != old.at && !is_across {
            Some("It flies straight on, or comes back in at the opposite wall.")
        } else {
            None
        }
    })
}

pub fn bounce(tick: &Tick) -> Verdict {
    drift_of(tick, Kind::Shrinking)?;
    at_walls(tick, Kind::Shrinking, |old, new, visit| {
        let is_near = (new.at - old.at).abs() < 2.0 * (old.wall_zone() - old.gap().min(0.0));
        let has_same_speed = (new.speed.abs() - old.speed.abs()).abs() < 0.001;
        if !has_same_speed {
            Some("It bounces at the same speed.")
        } else if !is_near {
            Some("It bounces off the wall, and does not jump.")
        } else if visit.turns >= 20 {
            Some("It flies away from the wall, and does not tremble there.")
        } else {
            None
        }
    })
}

/// `rule` judges the motion towards a wall that is near, and returns what it expected instead.
fn at_walls(
    tick: &Tick,
    kind: Kind,
    rule: fn(Axis, Axis, Visit) -> Option<&'static str>,
) -> Verdict {
    let is_judged =
        |fate: &&Fate| fate.old.kind == kind && fate.is_near_wall() && !tick.may_hide_an_asteroid();
    for fate in tick.fates.iter().filter(is_judged) {
        let Some(new) = fate.new else {
            ensure!(
                !tick.spent.is_empty(),
                at fate.place(),
                "An asteroid that meets a wall is not removed.",
                "{}",
                story(tick, fate)
            );
            continue;
        };
        let is_itself = new.kind == kind && (!fate.is_affected() || !tick.spent.is_empty());
        ensure!(
            is_itself,
            at fate.place(),
            "At a wall, an asteroid keeps its kind and its radius.",
            "{}",
            story(tick, fate)
        );
        let axes = Axis::both(fate.old.circle).into_iter().zip(Axis::both(new.circle));
        for ((old, new), visit) in axes.zip(fate.visits) {
            let name = old.name;
            if !old.is_near_wall() {
                let has_moved = old.has_flown_on_to(new) || new.at == old.at;
                ensure!(
                    has_moved && old.speed == new.speed,
                    at fate.place(),
                    "Its {name} is far from both walls, so that goes on as before.",
                    "{}",
                    story(tick, fate)
                );
                continue;
            }
            if let Some(expected) = rule(old, new, visit) {
                fail!(at fate.place(), "{expected}", "{}", story(tick, fate));
            }
            let is_coming = (new.at - SIZE / 2.0) * new.speed < 0.0;
            ensure!(
                new.gap() >= -old.reach() || is_coming,
                at fate.place(),
                "It does not fly off past the wall.",
                "{}",
                story(tick, fate)
            );
            let most_ticks = 2.0 * (old.wall_zone() + old.reach()) / old.speed.abs() + 12.0;
            ensure!(
                (visit.ticks as f32) < most_ticks,
                at fate.place(),
                "It does not stick at the wall.",
                "It has been there for {} ticks. {}",
                visit.ticks,
                story(tick, fate)
            );
        }
    }
    Ok(())
}

pub fn thirds_stay(tick: &Tick) -> Verdict {
    for third in tick.after.asteroids.iter().filter(|asteroid| asteroid.kind == Kind::Third) {
        let Circle { dx, dy, radius, .. } = third.circle;
        ensure!(
            third.circle.gap() > -200.0 - 2.0 * radius - 3.0 * dx.hypot(dy),
            at third.circle.place(),
            "An asteroid of the third kind does not drift away outside the window.",
            "After tick {}, one is {}.",
            tick.number,
            describe(&third.circle)
        );
    }
    Ok(())
}
