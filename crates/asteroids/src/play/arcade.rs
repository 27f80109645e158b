//! Plays `arcade`.

use pixbuf::{Canvas, Key};
use playkit::theme::{CORAL, GOLD, SKY};
use playkit::{Game, Hands, Input, Setup, Sound, Wave};

use super::pilot::{aim, seconds_to_impact};
use super::{SHOT, common_state, explosion, key_of};
use crate::core::arcade::{Arcade, Controls, Event};
use crate::core::{Body, Turn};
use crate::view::{self, Debris};

const TIP_TICKS: u32 = 3 * 60;
const ENGINE: Sound = Sound::slide(Wave::Noise, 700.0, 600.0, 0.16).volume(0.35);

struct Play {
    game: Arcade,
    debris: Debris,
    ticks: u32,
    /// A line of advice, and the tick until which it shows.
    tip: (&'static str, u32),
}

pub(super) fn start(setup: &Setup) -> Box<dyn Game> {
    Box::new(Play {
        game: Arcade::new(setup.seed()),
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

    /// Shoots at whatever is on course for the ship, or else at what is handiest. It flees from a
    /// shot, and jumps as a last resort.
    fn demo(&self, hands: &mut Hands) {
        let (game, ship) = (&self.game, self.game.ship());
        let comes_within = |seconds, body: &Body| {
            seconds_to_impact(&ship.body, body).is_some_and(|left| left < seconds)
        };
        let is_shot = |body: &Body| game.saucer_shots().iter().any(|shot| shot.body == *body);
        let targets = || game.hazards().filter(|body| !is_shot(body));
        let is_threatened = targets().any(|body| comes_within(1.5, body));

        let shot = ship.shot().body;
        let aim = aim(
            &shot,
            ship.body.velocity,
            targets().filter(|body| !is_threatened || comes_within(1.5, body)),
        );
        if let Some(turn) = aim.turn {
            hands.hold(key_of(turn));
        }
        if aim.is_on_target && hands.tick().is_multiple_of(8) {
            hands.tap(Key::Space);
        }
        let is_shot_at = game.saucer_shots().iter().any(|shot| comes_within(1.0, &shot.body));
        if is_shot_at || (game.rocks().len() < 4 && !is_threatened && hands.tick() % 120 < 12) {
            hands.hold(Key::Up);
        }
        if ship.shield_ticks == 0 && game.hazards().any(|body| comes_within(0.05, body)) {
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
