//! Plays `arcade`.

use pixbuf::Canvas;
use playkit::{Bot, Game, Hands, Input, Setup, Sound, Tune, Wave};

use super::guide::{self, Guide};
use super::repeat::Repeat;
use super::{HOP, SAFE, SQUASH, common_state, hop_of, key_of, music};
use crate::core::arcade::{Arcade, Death, Event, Phase, Rules, route};
use crate::core::{Hop, Status};
use crate::view;

/// The demo looks at the course for this long before each frog sets out.
const DEMO_REST_TICKS: u32 = 20;

/// What `--rules N` chooses, starting with `--rules 1`.
pub(super) const REVISIONS: [Rules; 2] = [Rules::First, Rules::Second];

struct Play {
    game: Arcade,
    repeat: Repeat,
    bot: Bot<Arcade, Option<Hop>>,
}

pub(super) fn start(setup: &Setup) -> Box<dyn Game> {
    Box::new(Play {
        game: Arcade::with_rules(setup.seed(), REVISIONS[setup.revision() as usize - 1]),
        repeat: Repeat::default(),
        bot: setup.bot().unwrap_or_else(demo),
    })
}

/// Plans each frog's whole route, and then follows it.
fn demo() -> Bot<Arcade, Option<Hop>> {
    let mut plan = Vec::new();
    Bot::new(move |game: &Arcade| {
        if game.phase() == (Phase::Hopping, DEMO_REST_TICKS) {
            plan = route(game).unwrap_or_default();
        }
        let is_due = plan.first().is_some_and(|&(time, _)| time == game.time());
        if is_due { Some(plan.remove(0).1) } else { None }
    })
}

impl Game for Play {
    fn step(&mut self, input: &Input) -> Vec<Sound> {
        for hop in input.presses().filter_map(hop_of) {
            self.game.hop(hop);
        }
        // The first rules have no repeating keys. In the others, a key that is held through a pause
        // must not send the next frog into the traffic.
        if self.game.rules() == Rules::First || self.game.phase().0 != Phase::Hopping {
            self.repeat.stop();
        } else if let Some(hop) = self.repeat.step(input) {
            self.game.hop(hop);
        }
        self.game.step().into_iter().map(sound).collect()
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::arcade::draw(canvas, &self.game);
    }

    fn state(&self) -> Vec<(&'static str, String)> {
        let game = &self.game;
        let homes = game.homes().into_iter().filter(|&full| full).count();
        let mut lines = common_state(game.status(), game.score());
        lines.extend([("level", game.level().to_string()), ("lives", game.lives().to_string())]);
        lines.extend([("homes", homes.to_string()), ("frog-row", game.frog().row().to_string())]);
        lines
    }

    fn demo(&self, hands: &mut Hands) {
        if let Some(hop) = self.bot.moves(&self.game) {
            hands.tap(key_of(hop));
        }
    }

    fn ending(&self) -> Option<&'static str> {
        (self.game.status() == Status::Lost).then_some("Game over")
    }

    fn score(&self) -> u32 {
        self.game.score()
    }

    fn music(&self) -> Option<Tune> {
        music::tune(&self.game)
    }

    fn guide(&self) -> Guide {
        match self.game.rules() {
            Rules::First => guide::FIRST,
            Rules::Second => guide::SECOND,
        }
    }

    fn focus(&self) -> Option<(i32, i32)> {
        Some(view::grid::frog_pixel(self.game.frog()))
    }
}

/// The sounds use the same notes as the [music], because both are heard together.
fn sound(event: Event) -> Sound {
    match event {
        Event::Hopped => HOP,
        Event::Died(Death::RunOver) => SQUASH,
        Event::Died(Death::Drowned | Death::SweptAway) => {
            Sound::slide(Wave::Noise, 900.0, 9000.0, 0.5).volume(0.8)
        }
        Event::Died(_) => Sound::slide(Wave::Square, 520.0, 70.0, 0.55),
        Event::Arrived => SAFE,
        Event::AteFly => Sound::notes(Wave::Square, &[784.0, 1047.0, 1319.0, 1568.0], 0.32),
        Event::Cleared => {
            Sound::notes(Wave::Triangle, &[262.0, 330.0, 392.0, 523.0, 659.0, 784.0], 0.6)
        }
        Event::ExtraLife => {
            Sound::notes(Wave::Triangle, &[1047.0, 1319.0, 1047.0, 1319.0, 1568.0], 0.6)
        }
        Event::Hurry => Sound::slide(Wave::Square, 1047.0, 1047.0, 0.06).volume(0.6),
        Event::GameOver => Sound::notes(Wave::Triangle, &[392.0, 349.0, 311.0, 262.0], 1.1),
        Event::MetLady => Sound::notes(Wave::Triangle, &[784.0, 1319.0, 1047.0, 1568.0], 0.3),
        Event::BroughtLady => Sound::notes(Wave::Triangle, &[1319.0, 1568.0, 2093.0], 0.27),
        Event::Countdown => Sound::slide(Wave::Square, 392.0, 392.0, 0.1).volume(0.6),
        Event::Go => Sound::slide(Wave::Square, 784.0, 784.0, 0.25).volume(0.7),
    }
}
