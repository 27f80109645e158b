//! The keys of Asteroids. README.md gives the steps.

use pixbuf::Key;
use rules::Game;

/// A key must be down for this many ticks before it repeats, so that a tap turns only once.
const DELAY: u32 = 9;

pub struct Controls {
    /// Left or Right, while it is down.
    held: Option<Key>,
    held_ticks: u32,
}

impl Controls {
    pub fn start() -> Controls {
        Controls { held: None, held_ticks: 0 }
    }

    /// Called 60 times a second.
    pub fn tick(&mut self, game: &mut Game) {
        self.held_ticks += 1;
        if self.held_ticks > DELAY && self.held_ticks.is_multiple_of(2) {
            self.turn(game);
        }
        game.tick();
    }

    /// Called once when any key goes down.
    pub fn key_down(&mut self, key: Key, game: &mut Game) {
        if key == Key::Space {
            game.fire();
        } else if key == Key::Left || key == Key::Right {
            self.held = Some(key);
            self.held_ticks = 0;
            self.turn(game);
        }
    }

    /// Called when any key comes up.
    pub fn key_up(&mut self, key: Key, _game: &mut Game) {
        if self.held == Some(key) {
            self.held = None;
        }
    }

    fn turn(&self, game: &mut Game) {
        match self.held {
            Some(Key::Left) => game.turn_left(),
            Some(Key::Right) => game.turn_right(),
            _ => {}
        }
    }
}
