//! The keys and the timer of Frogger. README.md gives the steps.

use pixbuf::Key;
use rules::{Arrow, Game, Status};

const TICKS_PER_INTERVAL: u32 = 6;

pub struct Controls {
    ticks: u32,
}

impl Controls {
    pub fn start() -> Controls {
        Controls { ticks: 0 }
    }

    /// Called 60 times a second.
    pub fn tick(&mut self, game: &mut Game) {
        self.ticks += 1;
        let is_due = self.ticks.is_multiple_of(TICKS_PER_INTERVAL);
        if is_due && game.status == Status::Playing {
            game.interval();
        }
    }

    /// Called once when any key goes down.
    pub fn key_down(&mut self, key: Key, game: &mut Game) {
        if let Some(arrow) = arrow_of(key) {
            game.key_pressed(arrow);
        }
    }

    /// Called when any key comes up.
    pub fn key_up(&mut self, key: Key, game: &mut Game) {
        if let Some(arrow) = arrow_of(key) {
            game.key_released(arrow);
        }
    }
}

fn arrow_of(key: Key) -> Option<Arrow> {
    match key {
        Key::Up => Some(Arrow::Up),
        Key::Down => Some(Arrow::Down),
        Key::Left => Some(Arrow::Left),
        Key::Right => Some(Arrow::Right),
        _ => None,
    }
}
