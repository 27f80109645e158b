//! The sound effects, and the arcade game's pulse.

use playkit::{Part, Sound, Tune, Wave};

use crate::core::Body;
use crate::core::arcade::{Arcade, Event, Gift};

pub(super) const SHOT: Sound = Sound::slide(Wave::Square, 1400.0, 300.0, 0.11).volume(0.55);
const ENGINE: Sound = Sound::slide(Wave::Noise, 700.0, 600.0, 0.16).volume(0.35);

const SLOWEST_TICKS_PER_BEAT: u32 = 26;
const FASTEST_TICKS_PER_BEAT: u32 = 7;
/// The pulse gets a step quicker this often.
const TICKS_PER_QUICKENING: u32 = 90;
/// Small speakers lose low notes, but they do play a square wave's overtones.
const PULSE: Tune =
    Tune::new(SLOWEST_TICKS_PER_BEAT, &[Part::new(Wave::Square, 0.45, "A3 . G3 .")]);

/// The two-note pulse, this long into a wave.
pub(super) fn pulse(wave_ticks: u32) -> Tune {
    let ticks = SLOWEST_TICKS_PER_BEAT.saturating_sub(wave_ticks / TICKS_PER_QUICKENING);
    PULSE.tempo(ticks.max(FASTEST_TICKS_PER_BEAT))
}

/// Deeper and longer for something larger.
pub(super) fn explosion(body: Body) -> Sound {
    Sound::slide(Wave::Noise, 70_000.0 / body.radius, 150.0, 0.15 + body.radius / 90.0)
}

pub(super) fn effect(event: Event) -> Sound {
    match event {
        Event::Fired => SHOT,
        Event::RockBroken(body) | Event::SaucerLost(body) => explosion(body),
        Event::ShipLost(_) => Sound::slide(Wave::Noise, 1500.0, 60.0, 1.2),
        Event::Jumped(_) => Sound::slide(Wave::Triangle, 150.0, 1800.0, 0.5),
        Event::JumpFailed => Sound::slide(Wave::Triangle, 1800.0, 100.0, 0.6),
        Event::SaucerFired => Sound::slide(Wave::Square, 500.0, 1100.0, 0.1).volume(0.5),
        Event::WaveBegan => Sound::notes(Wave::Triangle, &[196.0, 262.0, 392.0], 0.5),
        Event::ExtraShip => Sound::notes(Wave::Square, &[784.0, 988.0, 1175.0, 1568.0], 0.5),
        Event::PickupAppeared(_) => {
            Sound::notes(Wave::Triangle, &[1319.0, 1760.0], 0.25).volume(0.6)
        }
        Event::Collected(pickup) => match pickup.gift {
            Gift::Multiplier => Sound::notes(Wave::Square, &[880.0, 1109.0, 1319.0], 0.25),
            Gift::Shield => Sound::slide(Wave::Triangle, 330.0, 990.0, 0.45),
        },
        Event::BonusPaid(_) => Sound::notes(Wave::Triangle, &[523.0, 659.0, 784.0, 1047.0], 0.6),
        Event::CometSighted => Sound::notes(Wave::Square, &[988.0, 698.0, 988.0, 698.0], 0.8),
        Event::CometLaunched => Sound::slide(Wave::Noise, 6000.0, 900.0, 1.2).volume(0.6),
    }
}

/// The sounds that go on: the engine, and a saucer's warble.
pub(super) fn drones(game: &Arcade, ticks: u32) -> impl Iterator<Item = Sound> {
    let engine = (game.ship().is_thrusting && ticks.is_multiple_of(5)).then_some(ENGINE);
    let saucer = game.saucer().filter(|saucer| saucer.age % 15 == 1).map(|saucer| {
        let notes: &[f32] = if saucer.is_small { &[1245.0, 1480.0] } else { &[622.0, 740.0] };
        Sound::notes(Wave::Triangle, notes, 0.25).volume(0.3)
    });
    engine.into_iter().chain(saucer)
}
