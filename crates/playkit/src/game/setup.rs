//! What decides a game before it starts: its mode, seed and settings.

use std::ops::RangeInclusive;

use super::bot::Guest;
use crate::{Mode, Program};

/// A number that changes a mode's rules. It becomes a flag, and a line in replays.
#[derive(Debug, PartialEq, Eq)]
pub struct Setting {
    pub(crate) name: &'static str,
    pub(crate) help: &'static str,
    pub(crate) usual: u32,
    pub(crate) range: RangeInclusive<u32>,
}

impl Setting {
    /// The flag `--name`, which takes a value in `range` and is otherwise `usual`.
    pub const fn new(
        name: &'static str,
        help: &'static str,
        usual: u32,
        range: RangeInclusive<u32>,
    ) -> Self {
        Self { name, help, usual, range }
    }
}

/// Everything that decides a game, apart from its input.
#[derive(Clone, Debug)]
pub struct Setup {
    pub(crate) program: &'static Program,
    pub(crate) mode: &'static Mode,
    pub(crate) seed: u64,
    pub(crate) revision: u32,
    /// The mode's settings that differ from the usual.
    pub(crate) changed: Vec<(&'static Setting, u32)>,
    pub(crate) is_live: bool,
    pub(crate) guest: Option<Guest>,
}

impl Setup {
    pub(crate) fn new(program: &'static Program, mode: &'static Mode, seed: u64) -> Self {
        Self {
            program,
            mode,
            seed,
            revision: mode.revision,
            changed: Vec::new(),
            is_live: false,
            guest: None,
        }
    }

    /// The seed for the game's random numbers.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The [revision](Mode::revision) of the rules to play by: the newest, unless a replay or
    /// `--rules` asks for another.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// The same by another revision of the rules. The error says which there are.
    pub fn with_revision(self, revision: u32) -> Result<Self, String> {
        let Mode { name, revision: newest, .. } = *self.mode;
        if !(1..=newest).contains(&revision) {
            return Err(format!("mode {name} has no rules {revision}; its newest are {newest}"));
        }
        Ok(Self { revision, ..self })
    }

    /// Whether the game is played on a screen, at 60 ticks a second, and not as fast as possible.
    /// That may change how its results are worked out, but never what they are.
    pub fn is_live(&self) -> bool {
        self.is_live
    }

    /// The value of one of the mode's settings.
    pub fn setting(&self, setting: &Setting) -> u32 {
        let change = self.changed.iter().find(|(changed, _)| changed.name == setting.name);
        change.map_or(setting.usual, |&(_, value)| value)
    }

    /// Gives a setting a value, if the mode has that setting.
    pub(crate) fn set(&mut self, setting: &'static Setting, value: u32) {
        if self.mode.has(setting) && value != setting.usual {
            self.changed.push((setting, value));
        }
    }

    /// Its mode and revision, which have a top ten of their own.
    pub(crate) fn rules(&self) -> (&'static str, u32) {
        (self.mode.name, self.revision)
    }

    /// Whether a game set up like this can be a best run.
    pub(crate) fn is_ranked(&self) -> bool {
        self.mode.scored && self.changed.is_empty()
    }
}
