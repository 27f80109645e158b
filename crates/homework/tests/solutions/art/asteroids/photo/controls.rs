//! The keys only set flags, and all happens in `tick`.

use std::collections::BTreeSet;

use pixbuf::Key;
use rules::Game;

pub struct Controls {
    down: BTreeSet<Key>,
}

impl Controls {
    pub fn start() -> Self {
        Controls { down: BTreeSet::new() }
    }

    pub fn tick(&mut self, game: &mut Game) {
        if self.down.remove(&Key::Space) {
            game.fire();
        }
        game.tick();
        if self.down.contains(&Key::Left) {
            game.turn_left();
        }
        if self.down.contains(&Key::Right) {
            game.turn_right();
        }
    }

    pub fn key_down(&mut self, key: Key, _: &mut Game) {
        self.down.insert(key);
    }

    pub fn key_up(&mut self, key: Key, _: &mut Game) {
        self.down.remove(&key);
    }
}
