//! The assignment's bonus: a third kind of asteroid, which splits in two.
//!
//! [`Bonus`] holds an unchanged [`Classic`], and a [`Splitter`] holds a normal [`Asteroid`].
//! Splitters have their own timer and random numbers, so they do not change the other asteroids.

use alloc::vec::Vec;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::classic::{Asteroid, Classic, Event, Kind, Move, random_body};
use super::{Body, direction};

const TICKS_TO_FIRST_SPLITTER: u32 = 3 * 60;
const TICKS_PER_SPLITTER: u32 = 5 * 60;
/// While the field has this many splitters and halves, no new splitter appears.
const MOST_SPLITTERS: usize = 20;
/// The radius of a half is the old radius times this. 0.7 gives about half the area.
const HALF_RADIUS: f32 = 0.7;
const HALF_SWERVE_DEGREES: f32 = 40.0;

/// An asteroid of the third kind, or half of one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Splitter {
    /// The normal asteroid that moves it.
    pub normal: Asteroid,
    /// A whole splitter splits when it is hit. A half is only removed.
    pub is_whole: bool,
}

impl Splitter {
    fn halves(self) -> [Self; 2] {
        let Body { position, velocity, radius, .. } = self.normal.body;
        [HALF_SWERVE_DEGREES, -HALF_SWERVE_DEGREES].map(|swerve| {
            let body =
                Body::new(position, direction(swerve).rotate(velocity), radius * HALF_RADIUS);
            Self { normal: Asteroid { body, ..self.normal }, is_whole: false }
        })
    }
}

/// A game of mode `bonus`.
#[derive(Clone, Debug, PartialEq)]
pub struct Bonus {
    classic: Classic,
    splitters: Vec<Splitter>,
    ticks_to_splitter: u32,
    random: Xoshiro256PlusPlus,
}

impl Bonus {
    /// A new game.
    pub fn new(seed: u64) -> Self {
        Self {
            classic: Classic::new(seed),
            splitters: Vec::new(),
            ticks_to_splitter: TICKS_TO_FIRST_SPLITTER,
            random: Xoshiro256PlusPlus::seed_from_u64(!seed),
        }
    }

    /// The game without the splitters. Its score includes the points for splitters.
    pub fn classic(&self) -> &Classic {
        &self.classic
    }

    /// The splitters and their halves.
    pub fn splitters(&self) -> &[Splitter] {
        &self.splitters
    }

    /// Makes the player's move.
    pub fn apply(&mut self, action: Move) {
        self.classic.apply(action);
    }

    /// Plays one tick, which is 1/60 of a second.
    pub fn step(&mut self) -> Vec<Event> {
        self.splitters.iter_mut().for_each(|splitter| splitter.normal.step());
        let mut events = self.classic.step();
        self.check_hits(&mut events);
        self.add_splitter_if_due();
        events
    }

    fn check_hits(&mut self, events: &mut Vec<Event>) {
        let mut halves = Vec::new();
        self.classic.bullets.retain(|bullet| {
            let bodies = self.splitters.iter().map(|splitter| &splitter.normal.body);
            let Some(index) = bullet.first_met(bodies) else { return true };
            let splitter = self.splitters.remove(index);
            if splitter.is_whole {
                halves.extend(splitter.halves());
            }
            self.classic.score += 1;
            events.push(Event::Removed(splitter.normal.body));
            false
        });
        self.splitters.extend(halves);
    }

    fn add_splitter_if_due(&mut self) {
        self.ticks_to_splitter = self.ticks_to_splitter.saturating_sub(1);
        if self.ticks_to_splitter == 0 && self.splitters.len() < MOST_SPLITTERS {
            self.ticks_to_splitter = TICKS_PER_SPLITTER;
            let normal = Asteroid::new(random_body(&mut self.random), Kind::Normal);
            self.splitters.push(Splitter { normal, is_whole: true });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::Turn;

    #[test]
    fn the_third_kind_splits_in_two_and_its_halves_do_not() {
        let mut game = Bonus::new(1);
        let normal =
            Asteroid::new(Body::new((300.0, 230.0).into(), (0.0, -6.0).into(), 30.0), Kind::Normal);
        game.splitters.push(Splitter { normal, is_whole: true });
        let mut after_a_shot = || {
            game.apply(Move::Fire);
            (0..10).for_each(|_| drop(game.step()));
            (
                game.classic.score,
                game.splitters.iter().map(|half| half.normal.body.radius).collect::<Vec<_>>(),
            )
        };
        assert_eq!(
            [after_a_shot(), after_a_shot()],
            [(1, [21.0, 21.0].into()), (2, [21.0].into())]
        );
    }

    #[test]
    fn the_third_kind_changes_nothing_about_the_rest() {
        let (mut classic, mut bonus) = (Classic::new(5), Bonus::new(5));
        for _ in 0..62_000 {
            classic.step();
            bonus.step();
        }
        assert_eq!((bonus.classic(), bonus.splitters().len()), (&classic, 20));
    }

    #[test]
    fn the_third_kind_only_takes_the_bullets_that_hit_it() {
        let (mut classic, mut bonus) = (Classic::new(5), Bonus::new(5));
        let mut splitter_hits = 0;
        for tick in 0..6_000 {
            if tick % 10 == 0 {
                let action = if tick == 0 { Move::StartTurning(Turn::Left) } else { Move::Fire };
                classic.apply(action);
                bonus.apply(action);
            }
            let (events, mut splitters) = (classic.step(), bonus.splitters.clone());
            assert!(bonus.step().starts_with(&events));
            // A bullet that `bonus` lacks must have met a splitter, and scored a point.
            splitters.iter_mut().for_each(|splitter| splitter.normal.step());
            for bullet in core::mem::take(&mut classic.bullets) {
                if bonus.classic.bullets.contains(&bullet) {
                    classic.bullets.push(bullet);
                } else {
                    let bodies = splitters.iter().map(|splitter| &splitter.normal.body);
                    assert!(bullet.first_met(bodies).is_some());
                    classic.score += 1;
                    splitter_hits += 1;
                }
            }
            assert_eq!(bonus.classic, classic);
        }
        assert!(splitter_hits > 20 && classic.score > splitter_hits + 20);
    }
}
