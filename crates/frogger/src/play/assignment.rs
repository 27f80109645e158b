//! Plays `classic` and `extended`: the key listener and the timer.

use std::num::NonZeroU32;

use pixbuf::Canvas;
use playkit::{Game, Hands, Input, Setup, Sound};

use super::{HOP, INTERVAL, SAFE, SQUASH, common_state, hop_of, key_of};
use crate::core::classic::Classic;
use crate::core::extended::Extended;
use crate::core::field::{CAR_LENGTH, CAR_STEP, Event, FIELD_LENGTH, Field, Row, Timer};
use crate::core::{Hop, Status};
use crate::view::assignment::{self, Motion, Scene};

const DEMO_REST_TICKS: u32 = 60;
const DEMO_PATIENCE_TICKS: u32 = 20 * 60;

/// The rules of either mode.
#[derive(Clone)]
pub(super) enum Assignment {
    Classic(Classic),
    Extended(Extended),
}

impl Assignment {
    fn hop(&mut self, hop: Hop) {
        match self {
            Self::Classic(game) => game.hop(hop),
            Self::Extended(game) => game.hop(hop),
        }
    }

    fn interval(&mut self) -> Vec<Event> {
        match self {
            Self::Classic(game) => game.interval(),
            Self::Extended(game) => game.interval(),
        }
    }

    fn scene(&self) -> Scene<'_> {
        match self {
            Self::Classic(game) => {
                let (field, status) = (game.field(), game.status());
                Scene {
                    field,
                    status,
                    speed: CAR_STEP,
                    goal: Row::Top,
                    crossings: None,
                    path: 0..0,
                }
            }
            Self::Extended(game) => Scene {
                field: game.field(),
                status: game.status(),
                speed: game.speed(),
                goal: game.goal(),
                crossings: Some(game.crossings()),
                path: game.path(),
            },
        }
    }
}

struct Play {
    rules: Assignment,
    timer: Timer,
    motion: Motion,
}

pub(super) fn start(rules: Assignment, setup: &Setup) -> Box<dyn Game> {
    let interval_ms = NonZeroU32::new(setup.setting(&INTERVAL)).expect("its range starts at 1");
    Box::new(Play { rules, timer: Timer::new(interval_ms), motion: Motion::default() })
}

fn sound_of(event: Event) -> Sound {
    match event {
        Event::Hopped(_) => HOP,
        Event::Crossed => SAFE,
        Event::Hit => SQUASH,
    }
}

impl Game for Play {
    fn step(&mut self, input: &Input) -> Vec<Sound> {
        let frog_before = self.rules.scene().field.frog;
        let mut events = Vec::new();
        // The key listener.
        for event in input.events() {
            if let pixbuf::Event::Up(key) = *event
                && let Some(hop) = hop_of(key)
            {
                self.rules.hop(hop);
            }
        }
        // The timer's listener.
        for _ in 0..self.timer.tick() {
            events.extend(self.rules.interval());
        }
        self.motion.step(frog_before, &events);
        events.into_iter().map(sound_of).collect()
    }

    fn draw(&self, canvas: &mut Canvas) {
        assignment::draw(canvas, &self.rules.scene(), &self.motion, self.timer.progress());
    }

    fn state(&self) -> Vec<(&'static str, String)> {
        let Scene { field: Field { frog, car, .. }, status, .. } = self.rules.scene();
        let mut lines = common_state(status, self.score());
        lines.push(("frog-row", (frog.row as i32).to_string()));
        lines.push(("frog-x", frog.x.to_string()));
        lines.push(("car-x", car.x.to_string()));
        lines.push(("car-length", CAR_LENGTH.to_string()));
        lines.push(("field-length", FIELD_LENGTH.to_string()));
        lines
    }

    /// The demo rests on each side, and then crosses when a copy of the game shows that it is safe.
    /// If no safe moment comes for a long time, the demo crosses anyway.
    fn demo(&self, hands: &mut Hands) {
        let Scene { field, goal, .. } = self.rules.scene();
        let hop = if goal == Row::Top { Hop::Up } else { Hop::Down };
        let mut timer = self.timer;
        let rested = self.motion.since_hop;
        if timer.tick() == 0 || field.frog.row == Row::Lane || rested < DEMO_REST_TICKS {
            return;
        }
        let mut trial = self.rules.clone();
        trial.hop(hop);
        trial.hop(hop);
        let events = [trial.interval(), trial.interval()].concat();
        if events.contains(&Event::Crossed) || rested > DEMO_PATIENCE_TICKS {
            hands.tap(key_of(hop));
            hands.tap(key_of(hop));
        }
    }

    fn ending(&self) -> Option<&'static str> {
        match self.rules.scene().status {
            Status::Playing => None,
            Status::Won => Some("You win!"),
            Status::Lost => Some("Run over!"),
        }
    }

    fn focus(&self) -> Option<(i32, i32)> {
        Some(assignment::frog_pixel(self.rules.scene().field.frog))
    }

    fn score(&self) -> u32 {
        let scene = self.rules.scene();
        scene.crossings.unwrap_or((scene.status == Status::Won).into())
    }
}
