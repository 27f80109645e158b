//! A game that is driven as the window drives it, and recorded.

use checker::{record_event, record_game, record_until, trying};
use rules::{Arrow, Game, Mode, Row, Status};

pub struct Play {
    pub game: Game,
    pub intervals: u32,
}

impl Play {
    pub fn start(mode: Mode, what: &str) -> Play {
        let name = format!("{mode:?}").to_lowercase();
        trying(format!("In mode {name}: {what}."));
        record_game(&format!("game frogger\nmode {name}\nseed 0"));
        Play { game: Game::new(mode), intervals: 0 }
    }

    pub fn press(&mut self, arrow: Arrow) {
        record_event(6 * self.intervals, &format!("down {arrow:?}"));
        self.game.key_pressed(arrow);
    }

    pub fn release(&mut self, arrow: Arrow) {
        record_event(6 * self.intervals, &format!("up {arrow:?}"));
        self.game.key_released(arrow);
    }

    pub fn wait(&mut self, intervals: u32) {
        for _ in 0..intervals {
            if self.game.status == Status::Playing {
                self.intervals += 1;
                record_until(6 * self.intervals);
                self.game.interval();
            }
        }
    }

    /// Taps a key, and lets one interval pass.
    pub fn hop(&mut self, arrow: Arrow) {
        self.press(arrow);
        self.release(arrow);
        self.wait(1);
    }

    /// Waits until the car cannot reach the frog within an interval.
    pub fn wait_until_safe(&mut self) {
        for _ in 0..40 {
            if self.gap_to(self.game.car_x) <= self.game.car_length / 2 {
                self.wait(1);
            }
        }
    }

    /// The room between the frog and a car that stands at `x`.
    pub fn gap_to(&self, x: i32) -> i32 {
        let Game { frog_x, frog_width, car_length, .. } = self.game;
        ((2 * frog_x + frog_width - 2 * x - car_length).abs() - frog_width - car_length) / 2
    }

    pub fn frog(&self) -> (i32, Row) {
        (self.game.frog_x, self.game.frog_row)
    }

    pub fn scene(&self) -> String {
        let Game { frog_x, frog_width, frog_row, car_x, car_length, status, .. } = self.game;
        format!(
            "After interval {}, the frog is at {frog_x} to {} in row {frog_row:?}, the car is at \
             {car_x} to {}, and the status is {status:?}.",
            self.intervals,
            frog_x + frog_width,
            car_x + car_length
        )
    }
}
