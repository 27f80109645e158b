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

/// The two modes, seen alike.
pub(super) trait Rules: Default + Clone + 'static {
    fn hop(&mut self, hop: Hop);
    fn interval(&mut self) -> Vec<Event>;
    fn scene(&self) -> Scene<'_>;
}

impl Rules for Classic {
    fn hop(&mut self, hop: Hop) {
        Classic::hop(self, hop);
    }

    fn interval(&mut self) -> Vec<Event> {
        Classic::interval(self)
    }

    fn scene(&self) -> Scene<'_> {
        let (field, status) = (self.field(), self.status());
        Scene { field, status, speed: CAR_STEP, goal: Row::Top, crossings: None, path: 0..0 }
    }
}

impl Rules for Extended {
    fn hop(&mut self, hop: Hop) {
        Extended::hop(self, hop);
    }

    fn interval(&mut self) -> Vec<Event> {
        Extended::interval(self)
    }

    fn scene(&self) -> Scene<'_> {
        Scene {
            field: self.field(),
            status: self.status(),
            speed: self.speed(),
            goal: self.goal(),
            crossings: Some(self.crossings()),
            path: self.path(),
        }
    }
}

struct Play<R> {
    rules: R,
    timer: Timer,
    motion: Motion,
    /// The demo paces itself by this.
    ticks_since_hop: u32,
}

pub(super) fn start<R: Rules>(setup: &Setup) -> Box<dyn Game> {
    let interval_ms = NonZeroU32::new(setup.setting(&INTERVAL)).expect("its range starts at 1");
    Box::new(Play {
        rules: R::default(),
        timer: Timer::new(interval_ms),
        motion: Motion::default(),
        ticks_since_hop: 0,
    })
}

impl<R: Rules> Game for Play<R> {
    fn step(&mut self, input: &Input) -> Vec<Sound> {
        for event in input.events() {
            if let pixbuf::Event::Up(key) = *event
                && let Some(hop) = hop_of(key)
            {
                self.rules.hop(hop);
            }
        }
        let frog_before = self.rules.scene().field.frog;
        let events: Vec<_> = (0..self.timer.tick()).flat_map(|_| self.rules.interval()).collect();
        self.motion.step(frog_before, &events);
        let has_hopped = events.iter().any(|event| matches!(event, Event::Hopped(_)));
        self.ticks_since_hop = if has_hopped { 1 } else { self.ticks_since_hop + 1 };
        let sound = |event| match event {
            Event::Hopped(_) => HOP,
            Event::Crossed => SAFE,
            Event::Hit => SQUASH,
        };
        events.into_iter().map(sound).collect()
    }

    fn draw(&self, canvas: &mut Canvas) {
        assignment::draw(canvas, &self.rules.scene(), &self.motion, self.timer.progress());
    }

    fn state(&self) -> Vec<(&'static str, String)> {
        let Scene { field: Field { frog, car, .. }, status, .. } = self.rules.scene();
        let places = [
            ("frog-row", frog.row as i32),
            ("frog-x", frog.x),
            ("car-x", car.x),
            ("car-length", CAR_LENGTH),
            ("field-length", FIELD_LENGTH),
        ];
        [
            common_state(status, self.score()),
            places.map(|(name, value)| (name, value.to_string())).into(),
        ]
        .concat()
    }

    /// Rests a moment on each side, then crosses when a copy of the game shows that it is safe.
    /// When the car has grown too fast for that, it tries anyway.
    fn demo(&self, hands: &mut Hands) {
        let Scene { field, goal, .. } = self.rules.scene();
        let hop = if goal == Row::Top { Hop::Up } else { Hop::Down };
        let mut timer = self.timer;
        if timer.tick() == 0
            || field.frog.row == Row::Lane
            || self.ticks_since_hop < DEMO_REST_TICKS
        {
            return;
        }
        let mut trial = self.rules.clone();
        trial.hop(hop);
        trial.hop(hop);
        let is_safe = (0..2).flat_map(|_| trial.interval()).any(|event| event == Event::Crossed);
        if is_safe || self.ticks_since_hop > DEMO_PATIENCE_TICKS {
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
