//! Plays `arcade`.

use pixbuf::{Canvas, Key};
use playkit::theme::{CORAL, GOLD, SKY};
use playkit::{Bot, Game, Hands, Input, Setup, Sound, Wave};

use super::{SHOT, common_state, explosion, key_of, pilot};
use crate::core::Turn;
use crate::core::arcade::{Arcade, Controls, Event, MOST_SHOTS};
use crate::view::{self, Debris};

const TIP_TICKS: u32 = 3 * 60;
const ENGINE: Sound = Sound::slide(Wave::Noise, 700.0, 600.0, 0.16).volume(0.35);

struct Play {
    game: Arcade,
    bot: Bot<Arcade, Controls>,
    debris: Debris,
    ticks: u32,
    /// A line of advice, and the tick until which it shows.
    tip: (&'static str, u32),
}

pub(super) fn start(setup: &Setup) -> Box<dyn Game> {
    Box::new(Play {
        game: Arcade::new(setup.seed()),
        bot: setup.bot().unwrap_or_else(pilot::demo),
        debris: Debris::default(),
        ticks: 0,
        tip: ("↓ is hyperspace, at some risk", TIP_TICKS),
    })
}

fn controls(input: &Input) -> Controls {
    let presses = |key| input.presses().filter(|&pressed| pressed == key).count();
    // A tap that is over within the tick still counts for that tick.
    let is_on = |key| input.is_held(key) || presses(key) > 0;
    let turn = match (is_on(Key::Left), is_on(Key::Right)) {
        (true, false) => Some(Turn::Left),
        (false, true) => Some(Turn::Right),
        _ => None,
    };
    Controls {
        turn,
        thrust: is_on(Key::Up),
        shots: presses(Key::Space),
        hyperspace: presses(Key::Down) > 0,
    }
}

impl Play {
    fn react(&mut self, event: Event) -> Sound {
        match event {
            Event::RockBroken(body) => self.debris.burst(body, 1.0, view::SPARK),
            Event::SaucerLost(body) => self.debris.burst(body, 1.5, CORAL),
            Event::ShipLost(body) => self.debris.burst(body, 5.0, GOLD),
            Event::Jumped(body) => self.debris.burst(body, 1.0, SKY),
            Event::JumpFailed => self.tip = ("Lost in hyperspace!", self.ticks + TIP_TICKS),
            _ => {}
        }
        match event {
            Event::Fired => SHOT,
            Event::RockBroken(body) | Event::SaucerLost(body) => explosion(body),
            Event::ShipLost(_) => Sound::slide(Wave::Noise, 1500.0, 60.0, 1.2),
            Event::Jumped(_) => Sound::slide(Wave::Triangle, 150.0, 1800.0, 0.5),
            Event::JumpFailed => Sound::slide(Wave::Triangle, 1800.0, 100.0, 0.6),
            Event::SaucerFired => Sound::slide(Wave::Square, 500.0, 1100.0, 0.1).volume(0.5),
            Event::WaveBegan => Sound::notes(Wave::Triangle, &[196.0, 262.0, 392.0], 0.5),
            Event::ExtraShip => Sound::notes(Wave::Square, &[784.0, 988.0, 1175.0, 1568.0], 0.5),
        }
    }

    /// The sounds that go on: the engine, and a saucer's warble.
    fn drones(&self) -> impl Iterator<Item = Sound> {
        let engine =
            (self.game.ship().is_thrusting && self.ticks.is_multiple_of(5)).then_some(ENGINE);
        let saucer = self.game.saucer().filter(|saucer| saucer.age % 15 == 1).map(|saucer| {
            let notes: &[f32] = if saucer.is_small { &[1245.0, 1480.0] } else { &[622.0, 740.0] };
            Sound::notes(Wave::Triangle, notes, 0.25).volume(0.3)
        });
        engine.into_iter().chain(saucer)
    }
}

impl Game for Play {
    fn step(&mut self, input: &Input) -> Vec<Sound> {
        self.ticks += 1;
        self.debris.step();
        let events = self.game.step(controls(input));
        let mut sounds: Vec<_> = events.into_iter().map(|event| self.react(event)).collect();
        sounds.extend(self.drones());
        sounds
    }

    fn draw(&self, canvas: &mut Canvas) {
        let tip = if self.ticks < self.tip.1 { self.tip.0 } else { "" };
        view::arcade::draw(canvas, &self.game, &self.debris, tip, self.ticks);
    }

    fn state(&self) -> Vec<(&'static str, String)> {
        let game = &self.game;
        let mut lines = common_state(
            game.lives() == 0,
            game.score(),
            game.ship().heading,
            game.shots().len(),
            game.rocks().len(),
        );
        lines.extend([("level", game.wave().to_string()), ("lives", game.lives().to_string())]);
        lines
    }

    fn demo(&self, hands: &mut Hands) {
        let controls = self.bot.moves(&self.game);
        if let Some(turn) = controls.turn {
            hands.hold(key_of(turn));
        }
        if controls.thrust {
            hands.hold(Key::Up);
        }
        for _ in 0..controls.shots.min(MOST_SHOTS) {
            hands.tap(Key::Space);
        }
        if controls.hyperspace {
            hands.tap(Key::Down);
        }
    }

    fn ending(&self) -> Option<&'static str> {
        (self.game.lives() == 0).then_some("Game over")
    }

    fn score(&self) -> u32 {
        self.game.score()
    }
}
