//! A whole game as text: its setup and its input.

mod error;
mod read;
#[cfg(test)]
mod tests;

use std::fmt;

use pixbuf::Event;

pub use error::ReplayError;
pub(crate) use error::{Cause, Refusal};
pub(crate) use read::{parse, parse_saved, read_text};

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
    pub(crate) notes: Notes,
}

/// How a run came about. These are comments in its header, so that every release can play it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    /// The tick at which it was taken over, or first stepped.
    pub(crate) practice_from: Option<u32>,
    /// The score that it raced against.
    pub(crate) rival_score: Option<u32>,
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
        self.notes = later.notes;
    }

    /// Whether it is the same game as `other`, or that game's first part.
    pub(crate) fn is_start_of(&self, other: &Self) -> bool {
        (self.setup.rules(), self.setup.seed) == (other.setup.rules(), other.setup.seed)
            && self.end <= other.end
            && other.events.starts_with(&self.events)
            && other.events.get(self.events.len()).is_none_or(|&(tick, _)| tick >= self.end)
    }

    /// The lines before the events.
    pub(crate) fn header(&self) -> String {
        let Setup { program, mode, seed, revision, changed, .. } = &self.setup;
        let (version, game, mode) = (self.version(), program.name, mode.name);
        let mut text =
            format!("replay {version}\ngame {game}\nmode {mode}\nrules {revision}\nseed {seed}\n");
        for (setting, value) in changed {
            text += &format!("{} {value}\n", setting.name);
        }
        if let Some(tick) = self.notes.practice_from {
            text += &format!("# practice-from {tick}\n");
        }
        if let Some(score) = self.notes.rival_score {
            text += &format!("# rival-score {score}\n");
        }
        text
    }

    /// Writes the lines between the header and the `end` line.
    pub(crate) fn write_events(&self, out: &mut dyn fmt::Write) -> fmt::Result {
        for (tick, event) in &self.events {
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
        Ok(())
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.header())?;
        self.write_events(f)?;
        f.write_str(&end_line(self.end))
    }
}

/// The last line of a replay.
pub(crate) fn end_line(tick: u32) -> String {
    format!("{tick} end\n")
}
