//! A whole game as text: its setup and its input.

mod read;
#[cfg(test)]
mod tests;

use std::fmt;

use pixbuf::Event;

pub use read::ReplayError;
#[cfg(not(target_family = "wasm"))]
pub(crate) use read::read_text;

use crate::{Setup, TICKS_PER_SECOND};

/// The newest version of replays and of links. It adds the pointer's events to version 1.
pub(crate) const POINTER_VERSION: u32 = 2;
pub(crate) const MAX_BYTES: usize = 32 << 20;
/// Twelve hours.
pub(crate) const MAX_TICKS: u32 = 12 * 60 * 60 * TICKS_PER_SECOND;
/// A line takes at most 38 bytes, so a recording with this many always fits in [`MAX_BYTES`].
pub(crate) const MAX_EVENTS: usize = 800_000;

/// A game that can be played again. [`Replay::read`] parses one, and `Display` writes it:
///
/// ```text
/// replay 1
/// game frogger
/// mode classic
/// rules 1
/// seed 7
/// 1 down Up
/// 2 up Up
/// 60 end
/// ```
#[derive(Clone, Debug)]
pub struct Replay {
    pub(crate) setup: Setup,
    /// In order of tick, and none later than `end`.
    pub(crate) events: Vec<(u32, Event)>,
    pub(crate) end: u32,
}

impl Replay {
    /// The version that it is written in. That depends on the program and not on the events, since
    /// the first line is stored before the game is played.
    pub(crate) fn version(&self) -> u32 {
        if self.setup.program.follows_pointer { POINTER_VERSION } else { 1 }
    }

    /// Goes on with a later part of the same game.
    pub(crate) fn extend(&mut self, later: Self) {
        self.events.extend(later.events);
        self.end = later.end;
    }

    /// Writes the lines after the header, but for the first `skipped` events.
    pub(crate) fn write_events(&self, skipped: usize, out: &mut impl fmt::Write) -> fmt::Result {
        for (tick, event) in &self.events[skipped..] {
            match event {
                Event::Down(key) => writeln!(out, "{tick} down {}", key.name())?,
                Event::Up(key) => writeln!(out, "{tick} up {}", key.name())?,
                Event::Click((x, y)) => writeln!(out, "{tick} click {x} {y}")?,
                Event::PointerMove((x, y)) => writeln!(out, "{tick} move {x} {y}")?,
                Event::PointerHold => writeln!(out, "{tick} hold")?,
                Event::PointerRelease => writeln!(out, "{tick} release")?,
                _ => {}
            }
        }
        out.write_str(&end_line(self.end))
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Setup { program, mode, seed, revision, changed, .. } = &self.setup;
        writeln!(f, "replay {}\ngame {}\nmode {}", self.version(), program.name, mode.name)?;
        writeln!(f, "rules {revision}\nseed {seed}")?;
        for (setting, value) in changed {
            writeln!(f, "{} {value}", setting.name)?;
        }
        self.write_events(0, f)
    }
}

/// The last line of a replay.
pub(crate) fn end_line(tick: u32) -> String {
    format!("{tick} end\n")
}
