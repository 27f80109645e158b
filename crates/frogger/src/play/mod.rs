//! Turns keys into hops for the rules, and the rules' events into sounds.

mod arcade;
mod assignment;
mod guide;
mod music;
mod repeat;

use std::panic::RefUnwindSafe;
use std::process::ExitCode;

use pixbuf::Key;
use playkit::{ControlHint, Mode, Program, Setting, Sound, Touch, Wave};

use self::assignment::Assignment;
use crate::core::arcade::Arcade;
use crate::core::classic::Classic;
use crate::core::extended::Extended;
use crate::core::{Hop, Status};
use crate::view::BEST_AT;

/// The `frogger` program.
pub static PROGRAM: Program =
    Program::new("frogger", "Get the frog across", &[CLASSIC, EXTENDED, ARCADE])
        .with_steering()
        .touch(Touch::Swipes)
        .menu_music(music::TITLE);

const CLASSIC: Mode =
    Mode::new("classic", "One lane and one car. Get to the other side, and you win.", |setup| {
        assignment::start(Assignment::Classic(Classic::default()), setup)
    })
    .controls(HOPS)
    .acts_on_release()
    .without_chance()
    .settings(&[INTERVAL])
    .assignment();
const EXTENDED: Mode = Mode::new(
    "extended",
    "Cross back and forth as often as you can. The car speeds up.",
    |setup| assignment::start(Assignment::Extended(Extended::default()), setup),
)
.controls(HOPS)
.acts_on_release()
.without_chance()
.settings(&[INTERVAL])
.assignment()
.scored()
.best_at(BEST_AT);
const ARCADE: Mode = Mode::new(
    "arcade",
    "Dodge the traffic, ride the river and fill all five homes.",
    arcade::start,
)
.controls(HOPS)
.revision(arcade::REVISIONS.len() as u32)
.scored()
.best_at(BEST_AT);

const HOPS: &[ControlHint] =
    &[ControlHint::keys(&[Key::Up, Key::Down, Key::Left, Key::Right], "hop")];
const INTERVAL: Setting = Setting::new(
    "interval-ms",
    "The timer of classic and extended, in milliseconds",
    100,
    1..=60_000,
);

const ARROWS: [(Key, Hop); 4] =
    [(Key::Up, Hop::Up), (Key::Down, Hop::Down), (Key::Left, Hop::Left), (Key::Right, Hop::Right)];

const HOP: Sound = Sound::slide(Wave::Square, 280.0, 720.0, 0.07).volume(0.7);
const SAFE: Sound = Sound::notes(Wave::Square, &[659.0, 784.0, 1047.0], 0.27);
const SQUASH: Sound = Sound::slide(Wave::Noise, 2400.0, 120.0, 0.45);

/// Runs the program with a bot playing `arcade`. In each tick, the bot may ask for one hop.
pub fn run_bot(
    bot: impl FnMut(&Arcade) -> Option<Hop> + Clone + Send + Sync + RefUnwindSafe + 'static,
) -> ExitCode {
    PROGRAM.main_with_bot(&["arcade"], bot)
}

fn hop_of(key: Key) -> Option<Hop> {
    ARROWS.into_iter().find(|&(arrow, _)| arrow == key).map(|(_, hop)| hop)
}

fn key_of(hop: Hop) -> Key {
    ARROWS[hop as usize].0
}

/// The lines of the printed state that every mode has.
fn common_state(status: Status, score: u32) -> Vec<(&'static str, String)> {
    let status = match status {
        Status::Playing => "playing",
        Status::Won => "won",
        Status::Lost => "lost",
    };
    vec![("status", status.into()), ("score", score.to_string())]
}
