//! Plays `classic` and `bonus`.

use pixbuf::{Canvas, Key};
use playkit::{Game, Hands, Input, Sound, Wave};

use super::sounds::{SHOT, explosion};
use super::{common_state, key_of, pilot};
use crate::core::bonus::{Bonus, Splitter};
use crate::core::classic::{Classic, Event, Move};
use crate::core::{CENTER, Turn, Vec2};
use crate::view::{self, Debris};

/// The rules of either mode.
pub(super) enum Assignment {
    Classic(Classic),
    Bonus(Bonus),
}

impl Assignment {
    fn apply(&mut self, action: Move) {
        match self {
            Self::Classic(game) => game.apply(action),
            Self::Bonus(game) => game.apply(action),
        }
    }

    fn step(&mut self) -> Vec<Event> {
        match self {
            Self::Classic(game) => game.step(),
            Self::Bonus(game) => game.step(),
        }
    }

    /// The classic game, and the splitters if the mode has them.
    fn parts(&self) -> (&Classic, Option<&[Splitter]>) {
        match self {
            Self::Classic(game) => (game, None),
            Self::Bonus(game) => (game.classic(), Some(game.splitters())),
        }
    }
}

struct Play {
    rules: Assignment,
    debris: Debris,
}

pub(super) fn start(rules: Assignment) -> Box<dyn Game> {
    Box::new(Play { rules, debris: Debris::default() })
}

fn move_of(event: &pixbuf::Event) -> Option<Move> {
    use pixbuf::Event::{Down, Up};
    match event {
        Down(Key::Left) => Some(Move::StartTurning(Turn::Left)),
        Down(Key::Right) => Some(Move::StartTurning(Turn::Right)),
        Up(Key::Left) => Some(Move::StopTurning(Turn::Left)),
        Up(Key::Right) => Some(Move::StopTurning(Turn::Right)),
        Down(Key::Space) => Some(Move::Fire),
        _ => None,
    }
}

impl Game for Play {
    fn step(&mut self, input: &Input) -> Vec<Sound> {
        let mut sounds = Vec::new();
        for action in input.events().iter().filter_map(move_of) {
            self.rules.apply(action);
            if action == Move::Fire {
                sounds.push(SHOT);
            }
        }
        self.debris.step();
        for event in self.rules.step() {
            let (body, color, sound) = match event {
                Event::Shrunk(body) => {
                    (body, view::RINGED, Sound::slide(Wave::Triangle, 300.0, 900.0, 0.1))
                }
                Event::Removed(body) => (body, view::SPARK, explosion(body)),
            };
            self.debris.burst(body, 1.0, color);
            sounds.push(sound);
        }
        sounds
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (game, splitters) = self.rules.parts();
        view::assignment::draw(canvas, game, splitters, &self.debris);
    }

    fn state(&self) -> Vec<(&'static str, String)> {
        let (game, splitters) = self.rules.parts();
        let asteroids = game.asteroids().len() + splitters.map_or(0, <[_]>::len);
        common_state(false, game.score(), game.rocket().heading(), game.bullets().len(), asteroids)
    }

    fn demo(&self, hands: &mut Hands) {
        let (game, splitters) = self.rules.parts();
        let splitters = splitters.unwrap_or_default().iter().map(|splitter| &splitter.normal);
        let targets = game.asteroids().iter().chain(splitters).map(|asteroid| &asteroid.body);
        let aim = pilot::aim(&game.rocket().bullet(), Vec2::ZERO, targets);
        if let Some(turn) = aim.turn.filter(|_| hands.tick().is_multiple_of(2)) {
            hands.tap(key_of(turn));
        }
        if aim.is_on_target && hands.tick().is_multiple_of(12) {
            hands.tap(Key::Space);
        }
    }

    fn score(&self) -> u32 {
        self.rules.parts().0.score()
    }

    fn focus(&self) -> Option<(i32, i32)> {
        Some(view::pixel_of(CENTER))
    }
}
