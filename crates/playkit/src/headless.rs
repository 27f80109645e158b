//! Plays with no window, as fast as possible.

use crate::flags::Flags;
use crate::run::Driver;
use crate::{Run, TICKS_PER_SECOND};

const ONE_MINUTE: u32 = 60 * TICKS_PER_SECOND;

pub(crate) fn play(flags: &Flags) -> Run {
    let mut run = flags.first_run();
    let (limit, stops_with_game) = match run.driver() {
        Driver::Replay { end } => (end, false),
        Driver::Player | Driver::Demo => (ONE_MINUTE, true),
    };
    let is_over = |run: &Run| run.game().ending().is_some() || run.is_finished();
    while run.tick() < flags.ticks.unwrap_or(limit) && !(stops_with_game && is_over(&run)) {
        run.step();
    }
    run
}
