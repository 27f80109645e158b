//! What happens in one tick of a game.

use alloc::vec::Vec;

use rand::seq::IteratorRandom;

use super::frog::Fate;
use super::lady::Escort;
use super::{Arcade, Course, Death, Event, Frog, Lady, Phase, TICKS_PER_FROG};

const DYING_TICKS: u32 = 70;
const ARRIVED_TICKS: u32 = 30;
const EXTRA_LIFE_SCORE: u32 = 20_000;
/// The fly comes this often, and stays for the second half of the time.
const FLY_CYCLE_TICKS: u32 = 10 * 60;

impl Arcade {
    /// Plays one tick, which is 1/60 of a second.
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
            (Phase::Cleared, ticks) if ticks == self.rules.table().cleared_ticks => {
                self.next_level()
            }
            (Phase::Ready(length), ticks) if ticks == length => {
                self.enter(Phase::Hopping);
                events.push(Event::Go);
            }
            (Phase::Ready(_), ticks) if ticks.is_multiple_of(60) => events.push(Event::Countdown),
            _ => {}
        }
        self.move_fly();
        self.move_lady(&mut events);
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
        let mut points = 50 + 10 * (self.ticks_left / 30);
        if self.fly == Some(home) {
            self.fly = None;
            points += 200;
            events.push(Event::AteFly);
        } else {
            events.push(Event::Arrived);
        }
        if self.carries_lady() {
            self.escort = Escort::Away;
            self.ladies[home] = true;
            points += 200;
            events.push(Event::BroughtLady);
        }
        self.score += points;
        self.homes[home] = true;
        self.enter(Phase::Arrived(home, points));
        if self.homes == [true; 5] {
            self.score += 1000;
            events.push(Event::Cleared);
            self.enter(Phase::Cleared);
        }
    }

    fn die(&mut self, death: Death, events: &mut Vec<Event>) {
        self.lives -= 1;
        if self.carries_lady() {
            self.escort = Escort::Away;
        }
        events.push(Event::Died(death));
        self.enter(Phase::Dying(death));
    }

    fn move_fly(&mut self) {
        if self.time.is_multiple_of(FLY_CYCLE_TICKS) {
            self.fly = None;
        } else if self.time % FLY_CYCLE_TICKS == FLY_CYCLE_TICKS / 2 {
            self.fly = (0..5).filter(|&home| !self.homes[home]).choose(&mut self.random);
        }
        // The fly leaves when the crocodile comes, so that it never leads the frog into a trap.
        if self.visitor().is_some_and(|visitor| self.fly == Some(visitor.home)) {
            self.fly = None;
        }
    }

    fn move_lady(&mut self, events: &mut Vec<Event>) {
        let Some(lady) = Lady::at(&self.course, self.time) else { return };
        match self.escort {
            Escort::Waiting if self.phase == Phase::Hopping && lady.meets(self.frog) => {
                self.escort = Escort::Carried;
                events.push(Event::MetLady);
            }
            Escort::Away if !lady.is_in_sight() => self.escort = Escort::Waiting,
            _ => {}
        }
    }

    fn next_frog(&mut self) {
        (self.frog, self.furthest_row, self.ticks_left) = (Frog::START, 0, TICKS_PER_FROG);
        self.enter(Phase::Hopping);
    }

    fn next_level(&mut self) {
        self.level += 1;
        self.course = Course::new(self.rules, self.level, &mut self.random);
        (self.escort, self.ladies) = (Escort::new(self.rules, self.level), [false; 5]);
        (self.time, self.homes, self.fly) = (0, [false; 5], None);
        self.next_frog();
        if let Some(ticks) = self.rules.table().breath_ticks {
            self.enter(Phase::Ready(ticks));
        }
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.phase_ticks) = (phase, 0);
        self.wishes.clear();
    }
}
