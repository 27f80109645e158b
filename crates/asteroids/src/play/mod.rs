//! Turns keys into moves for the rules, and the rules' events into sounds.

mod arcade;
mod assignment;
mod guide;
mod pilot;
mod sounds;

use std::panic::RefUnwindSafe;
use std::process::ExitCode;

use pixbuf::DeviceKey::{Keypad, Main};
use pixbuf::Key;
use playkit::{ControlHint, Mode, Program};

use self::assignment::Assignment;
use crate::core::Turn;
use crate::core::arcade::{Arcade, Controls};
use crate::core::bonus::Bonus;
use crate::core::classic::Classic;
use crate::view::BEST_AT;

/// The `asteroids` program.
pub static PROGRAM: Program =
    Program::new("asteroids", "Turn, aim and fire", &[CLASSIC, BONUS, ARCADE])
        .with_steering()
        .aliases(&[(Main(Key::Enter), Key::Space), (Keypad(Key::Enter), Key::Space)]);

const CLASSIC: Mode = Mode::new(
    "classic",
    "Shoot from the centre. Ringed rocks bounce, and shrink when hit.",
    |setup| assignment::start(Assignment::Classic(Classic::new(setup.seed()))),
)
.controls(&[TURN, FIRE])
.endless()
.best_at(BEST_AT)
.assignment()
.scored();
const BONUS: Mode =
    Mode::new("bonus", "As classic, with a third kind of rock that splits in two.", |setup| {
        assignment::start(Assignment::Bonus(Bonus::new(setup.seed())))
    })
    .controls(&[TURN, FIRE])
    .endless()
    .best_at(BEST_AT)
    .assignment()
    .scored();
const ARCADE: Mode =
    Mode::new("arcade", "Fly, dodge and clear each wave. Beware of the saucers.", arcade::start)
        .controls(&[TURN, THRUST, FIRE, HYPERSPACE])
        .best_at(BEST_AT)
        .revision(arcade::REVISIONS.len() as u32)
        .scored();

const TURN: ControlHint = ControlHint::keys(&[Key::Left, Key::Right], "turn");
const THRUST: ControlHint = ControlHint::keys(&[Key::Up], "thrust");
const FIRE: ControlHint = ControlHint::keys(&[Key::Space], "fire");
const HYPERSPACE: ControlHint =
    ControlHint::keys(&[Key::Down], "hyperspace").detail("at some risk");

/// Runs the program with a bot playing `arcade`. The bot chooses the controls in each tick.
pub fn run_bot(
    bot: impl FnMut(&Arcade) -> Controls + Clone + Send + Sync + RefUnwindSafe + 'static,
) -> ExitCode {
    PROGRAM.main_with_bot(&["arcade"], bot)
}

fn key_of(turn: Turn) -> Key {
    match turn {
        Turn::Left => Key::Left,
        Turn::Right => Key::Right,
    }
}

/// The lines of the printed state that every mode has.
fn common_state(
    is_lost: bool,
    score: u32,
    heading: i32,
    bullets: usize,
    asteroids: usize,
) -> Vec<(&'static str, String)> {
    vec![
        ("status", if is_lost { "lost" } else { "playing" }.into()),
        ("score", score.to_string()),
        ("heading", heading.to_string()),
        ("bullets", bullets.to_string()),
        ("asteroids", asteroids.to_string()),
    ]
}
