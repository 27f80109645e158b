//! The rocket, which turns and fires.

use crate::core::{Body, CENTER, Turn, direction};

const DEGREES_PER_TAP: i32 = 5;
/// When a key is held for more ticks than this, the rocket keeps turning.
const TAP_TICKS: u32 = 9;
const DEGREES_PER_TICK: i32 = 3;
const BULLET_RADIUS: f32 = 5.0;
const BULLET_START: f32 = Rocket::REACH + BULLET_RADIUS;
const BULLET_PIXELS_PER_SECOND: f32 = 300.0;

/// The rocket. It stays at the centre, and nothing can hurt it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rocket {
    heading: i32,
    /// For left and for right: how many ticks the key has been held, or `None` if it is not held.
    held: [Option<u32>; 2],
}

impl Rocket {
    /// The distance from the rocket's centre to its nose.
    pub const REACH: f32 = 30.0;

    pub(in crate::core) fn new() -> Self {
        Self { heading: 90, held: [None; 2] }
    }

    /// The direction that the rocket points in: from 0 to 359 degrees, where 90 is up.
    pub fn heading(&self) -> i32 {
        self.heading
    }

    /// The bullet that the rocket would fire now.
    pub fn bullet(&self) -> Body {
        let ahead = direction(self.heading as f32);
        Body::new(CENTER + ahead * BULLET_START, ahead * BULLET_PIXELS_PER_SECOND, BULLET_RADIUS)
    }

    pub(super) fn start_turning(&mut self, turn: Turn) {
        self.held[turn as usize] = Some(0);
        self.turn(turn, DEGREES_PER_TAP);
    }

    pub(super) fn stop_turning(&mut self, turn: Turn) {
        self.held[turn as usize] = None;
    }

    pub(super) fn step(&mut self) {
        for turn in [Turn::Left, Turn::Right] {
            let Some(ticks) = &mut self.held[turn as usize] else { continue };
            *ticks += 1;
            if *ticks > TAP_TICKS {
                self.turn(turn, DEGREES_PER_TICK);
            }
        }
    }

    fn turn(&mut self, turn: Turn, degrees: i32) {
        self.heading = (self.heading + turn.sign() * degrees).rem_euclid(360);
    }
}
