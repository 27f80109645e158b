//! Plays `arcade`.

use pixbuf::{Canvas, Key};
use playkit::theme::{CORAL, GOLD, SKY};
use playkit::{Bot, Game, Hands, Input, Setup, Sound, Tune};

use super::{common_state, guide, key_of, pilot, sounds};
use crate::core::arcade::{Arcade, Controls, Event, Gift, MOST_SHOTS, Revision};
use crate::core::{Turn, Vec2};
use crate::view::{self, Debris};

const TIP_TICKS: u32 = 3 * 60;
/// A held Space fires this often. Four shots of 72 ticks each can just keep that up.
const TICKS_PER_HELD_SHOT: u32 = 18;
/// What `--rules N` chooses, starting with `--rules 1`.
pub(super) const REVISIONS: [Revision; 2] = [Revision::One, Revision::Two];

struct Play {
    game: Arcade,
    revision: Revision,
    bot: Bot<Arcade, Controls>,
    debris: Debris,
    ticks: u32,
    /// Ticks since this wave began.
    wave_ticks: u32,
    /// Ticks since Space was last pressed.
    space_ticks: u32,
    /// A line of news or advice, and the tick until which it shows.
    tip: (String, u32),
    /// Where the last ship was lost.
    crash: Option<Vec2>,
}

pub(super) fn start(setup: &Setup) -> Box<dyn Game> {
    let revision = REVISIONS[setup.revision() as usize - 1];
    Box::new(Play {
        game: Arcade::with_revision(setup.seed(), revision),
        revision,
        bot: setup.bot().unwrap_or_else(pilot::demo),
        debris: Debris::default(),
        ticks: 0,
        wave_ticks: 0,
        space_ticks: 0,
        tip: ("↓ hyperspace (risky)".into(), TIP_TICKS),
        crash: None,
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
    /// Whether Space, being held, fires again in this tick.
    fn repeats_shot(&mut self, input: &Input) -> bool {
        if input.was_pressed(Key::Space) || !input.is_held(Key::Space) {
            self.space_ticks = 0;
            return false;
        }
        self.space_ticks += 1;
        self.revision != Revision::One && self.space_ticks.is_multiple_of(TICKS_PER_HELD_SHOT)
    }

    fn show(&mut self, event: Event) {
        match event {
            Event::RockBroken(body) => self.debris.burst(body, 1.0, view::SPARK),
            Event::SaucerLost(body) => self.debris.burst(body, 1.5, CORAL),
            Event::ShipLost(body) => {
                self.debris.burst(body, 5.0, GOLD);
                self.crash = Some(body.position);
            }
            Event::Jumped(body) => self.debris.burst(body, 1.0, SKY),
            Event::JumpFailed => self.say("Lost in hyperspace!"),
            Event::WaveBegan => self.wave_ticks = 0,
            Event::PickupAppeared(Gift::Multiplier) => self.say("Fly to the star"),
            Event::PickupAppeared(Gift::Shield) => self.say("Fly to the shield"),
            Event::Collected(pickup) => {
                self.debris.burst(pickup.body, 1.0, view::PICKUP);
                match pickup.gift {
                    Gift::Multiplier => self.say(&format!("Points × {}", self.game.multiplier())),
                    Gift::Shield => self.say("Safe for 8 seconds"),
                }
            }
            Event::BonusPaid(points) => self.say(&format!("Flight bonus +{points}")),
            Event::CometSighted => self.say("Comet! Thrust with ↑"),
            Event::Fired | Event::SaucerFired | Event::ExtraShip | Event::CometLaunched => {}
        }
    }

    fn say(&mut self, tip: &str) {
        self.tip = (tip.into(), self.ticks + TIP_TICKS);
    }
}

impl Game for Play {
    fn step(&mut self, input: &Input) -> Vec<Sound> {
        self.ticks += 1;
        self.wave_ticks += 1;
        self.debris.step();
        let mut controls = controls(input);
        if self.repeats_shot(input) {
            controls.shots = 1;
        }
        let mut sounds = Vec::new();
        for event in self.game.step(controls) {
            self.show(event);
            sounds.push(sounds::effect(event));
        }
        sounds.extend(sounds::drones(&self.game, self.ticks));
        sounds
    }

    fn draw(&self, canvas: &mut Canvas) {
        let tip = if self.ticks < self.tip.1 { Some(self.tip.0.as_str()) } else { None };
        view::arcade::draw(canvas, &self.game, &self.debris, self.ticks);
        view::status::draw(canvas, &self.game, tip);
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

    fn music(&self) -> Option<Tune> {
        // The silence between waves gives the player a rest.
        let is_on = self.game.lives() > 0 && !self.game.rocks().is_empty();
        is_on.then(|| sounds::pulse(self.wave_ticks))
    }

    fn guide(&self) -> &'static [(&'static str, &'static str)] {
        if self.revision == Revision::One { guide::ONE } else { guide::TWO }
    }

    fn focus(&self) -> Option<(i32, i32)> {
        match self.crash {
            Some(place) if self.game.lives() == 0 => Some(view::pixel_of(place)),
            _ => Some(view::pixel_of(self.game.ship().body.position)),
        }
    }
}
