//! What hits must do, in every tick. Where one bullet overlaps two asteroids, or two bullets overlap
//! one, every sensible outcome is allowed.

use checker::{Place, Verdict, ensure, fail};

use crate::flight::story;
use crate::game::{Circle, Kind};
use crate::play::{later, place};
use crate::tick::{Axis, Fate, SLACK, Tick};

/// The radius at which a shrinking asteroid is removed.
const SMALLEST: f32 = 15.0;

/// Bullets that go astray are the fault of step 2.
fn can_be_judged(tick: &Tick) -> bool {
    !tick.may_hide_an_asteroid() && tick.strays.is_empty()
}

fn bullets_spent_on(tick: &Tick, fate: &Fate) -> usize {
    tick.spent.iter().filter(|bullet| fate.may_overlap(bullet)).count()
}

/// An asteroid that was left alone overlaps no bullet that is left.
fn expect_no_missed_hit(tick: &Tick, fate: &Fate) -> Verdict {
    let Some(new) = fate.new.filter(|_| !fate.is_affected()) else { return Ok(()) };
    let [x, y] = [0, 1].map(|index| {
        Axis::both(fate.old.circle)[index].has_flown_on_to(Axis::both(new.circle)[index])
    });
    let Circle { x: center_x, y: center_y, radius, .. } = later(fate.old.circle, 1);
    for bullet in tick.after.bullets.iter().filter(|bullet| x && y && bullet.gap() > 0.0) {
        if (bullet.x - center_x).hypot(bullet.y - center_y) < radius + bullet.radius - SLACK {
            let place = place(bullet);
            fail!(
                at fate.place(),
                "The bullet at {place} overlaps an asteroid, and hits it in this tick.",
                "It did not. {}",
                story(tick, fate)
            );
        }
    }
    Ok(())
}

pub fn normal(tick: &Tick) -> Verdict {
    if !can_be_judged(tick) {
        return Ok(());
    }
    for fate in tick.fates.iter().filter(|fate| fate.old.kind == Kind::Normal) {
        expect_no_missed_hit(tick, fate)?;
        // What happens at a wall with no bullet belongs to step 4.
        if fate.is_affected() && !(fate.is_near_wall() && tick.spent.is_empty()) {
            ensure!(
                fate.new.is_none(),
                at fate.place(),
                "A normal asteroid keeps its radius until a hit removes it.",
                "{}",
                story(tick, fate)
            );
            ensure!(
                bullets_spent_on(tick, fate) > 0,
                at fate.place(),
                "An asteroid is removed only together with a bullet that overlaps it.",
                "No such bullet was removed. {}",
                story(tick, fate)
            );
        }
    }
    // A shrinking asteroid that is hit from afar is the fault of step 6.
    if tick.fates.iter().any(|fate| fate.is_affected() && bullets_spent_on(tick, fate) == 0) {
        return Ok(());
    }
    for bullet in
        tick.spent.iter().filter(|bullet| bullet.gap() >= 1.0 && !tick.may_involve_a_third())
    {
        let explains = |fate: &Fate| {
            (fate.is_affected() || fate.old.kind != Kind::Normal) && fate.may_overlap(bullet)
        };
        ensure!(
            tick.fates.iter().any(explains) || tick.fates.is_empty(),
            at bullet.place(),
            "Inside the window, a bullet is removed only together with an asteroid that it overlaps.",
            "In tick {}, the one at {} was removed alone.",
            tick.number,
            place(bullet)
        );
    }
    Ok(())
}

pub fn shrinking(tick: &Tick) -> Verdict {
    if !can_be_judged(tick) {
        return Ok(());
    }
    for fate in tick.fates.iter().filter(|fate| fate.old.kind == Kind::Shrinking) {
        expect_no_missed_hit(tick, fate)?;
        let (radius, amount) = (fate.old.circle.radius, fate.old.shrink_amount);
        // A bullet that is gone, and that nothing else explains, must have hit this one.
        let is_explained = |bullet: &Circle| {
            let by_other = |other: &Fate| {
                !std::ptr::eq(other, fate) && other.is_affected() && other.may_overlap(bullet)
            };
            bullet.gap() < 1.0 || tick.may_involve_a_third() || tick.fates.iter().any(by_other)
        };
        let is_hit =
            tick.spent.iter().any(|bullet| fate.may_overlap(bullet) && !is_explained(bullet));
        let (least, most) = (usize::from(is_hit), bullets_spent_on(tick, fate));

        let is_result = |hits: usize| {
            let due = radius - hits as f32 * amount;
            match fate.new {
                Some(new) => {
                    (new.circle.radius - due).abs() < 0.001
                        && (due > SMALLEST || hits == 0 || is_rounded(due, hits))
                }
                None => hits > 0 && (due <= SMALLEST || is_rounded(due, hits)),
            }
        };
        if !(least..=most).any(is_result) {
            ensure!(
                most > 0,
                at fate.place(),
                "It shrinks or goes only together with a bullet that overlaps it.",
                "No such bullet was removed. {}",
                story(tick, fate)
            );
            let due = radius - amount;
            let result = if due > SMALLEST { "it stays" } else { "it is removed" };
            fail!(
                at fate.place(),
                "Its shrink amount is {amount:.1}, so one hit takes its radius to {due:.1}, and {result}.",
                "{}",
                story(tick, fate)
            );
        }
        let keeps_itself =
            fate.new.is_none_or(|new| new.kind == Kind::Shrinking && new.shrink_amount > 0.0);
        ensure!(
            keeps_itself,
            at fate.place(),
            "It stays a shrinking asteroid, with a shrink amount above 0.",
            "It does not. {}",
            story(tick, fate)
        );
    }
    Ok(())
}

/// Whether rounding can decide on which side of the limit a radius is.
fn is_rounded(radius: f32, hits: usize) -> bool {
    (radius - SMALLEST).abs() < 0.001 && (radius != SMALLEST || hits > 1)
}

pub fn score(tick: &Tick) -> Verdict {
    if tick.may_hide_an_asteroid() || tick.may_involve_a_third() {
        return Ok(());
    }
    let removed = tick.fates.iter().filter(|fate| fate.new.is_none()).count() as u32;
    let (number, due) = (tick.number, tick.before.score + removed);
    ensure!(
        tick.after.score == due,
        at Place::new(10.0, 10.0, 170.0, 32.0),
        "The number of asteroids removed in tick {number} is {removed}, which brings the score to {due}.",
        "It is {}.",
        tick.after.score
    );
    Ok(())
}
