//! What a person has asked to play, in terms that name no command line.

use crate::game::bot::Guest;
use crate::records::Date;
use crate::{Mode, Program, Replay, Run, Setting, Setup};

/// What to play, and how.
#[derive(Clone)]
pub(crate) struct Options {
    pub(crate) program: &'static Program,
    pub(crate) mode: Option<&'static Mode>,
    pub(crate) seeds: Seeds,
    /// The date in UTC, if the platform knows it.
    pub(crate) today: fn() -> Option<Date>,
    /// A mode that has no such revision plays by its newest.
    pub(crate) revision: Option<u32>,
    pub(crate) settings: Vec<(&'static Setting, u32)>,
    pub(crate) replay: Option<Replay>,
    /// A run to race.
    pub(crate) rival: Option<Replay>,
    pub(crate) demo: bool,
    /// A bot, to play in the demo's place.
    pub(super) guest: Option<Guest>,
    pub(crate) ticks: Option<u32>,
    pub(crate) mute: bool,
}

/// Where games get their seeds.
#[derive(Clone, Copy)]
pub(crate) enum Seeds {
    Fixed(u64),
    /// Each game has its own, from the platform's random numbers.
    Random(fn() -> u64),
}

impl Options {
    /// The options of a person who has asked for nothing.
    pub(crate) fn new(
        program: &'static Program,
        seeds: Seeds,
        today: fn() -> Option<Date>,
    ) -> Self {
        let settings = Vec::new();
        Self {
            program,
            mode: None,
            seeds,
            today,
            revision: None,
            settings,
            replay: None,
            rival: None,
            demo: false,
            guest: None,
            ticks: None,
            mute: false,
        }
    }

    /// Lets a bot play, in one of its modes.
    pub(crate) fn seat(&mut self, guest: Guest) -> Result<(), String> {
        let name = self.mode.map_or(guest.modes[0], |mode| mode.name);
        if !guest.modes.contains(&name) {
            return Err(format!("this bot plays {}, not {name}", guest.modes.join(", ")));
        }
        self.mode = Some(self.program.setup(name, 0)?.mode);
        self.demo = true;
        self.guest = Some(guest);
        Ok(())
    }

    /// Gives every game the seed that is everyone's today.
    pub(crate) fn choose_daily(&mut self) -> Result<(), String> {
        self.seeds =
            Seeds::Fixed((self.today)().ok_or("the daily game needs today's date")?.seed());
        Ok(())
    }

    /// Chooses the rules of new games. Call it last, when it is known which modes can be played.
    pub(crate) fn choose_revision(&mut self, revision: u32) -> Result<(), String> {
        let mut mode = self.mode.unwrap_or(&self.program.modes[0]);
        if self.wants_menu() {
            mode = self.program.modes.iter().max_by_key(|mode| mode.revision).unwrap_or(mode);
        }
        self.revision = Some(Setup::new(self.program, mode, 0).with_revision(revision)?.revision);
        Ok(())
    }

    pub(super) fn revision_of(&self, mode: &Mode) -> u32 {
        self.revision.map_or(mode.revision, |chosen| chosen.min(mode.revision))
    }

    /// Whether nothing says what to play, so that the player must choose.
    pub(crate) fn wants_menu(&self) -> bool {
        let is_told =
            self.mode.is_some() || self.replay.is_some() || self.demo || self.ticks.is_some();
        !self.program.open_ended && !is_told && self.rival.is_none()
    }

    /// The run to start with, when there is no menu.
    pub(crate) fn first_run(&self) -> Run {
        let setup = self.setup(self.mode.unwrap_or(&self.program.modes[0]));
        match &self.replay {
            Some(replay) => Run::replay(replay.clone()),
            None if self.demo => Run::demo(setup),
            None => Run::new(setup),
        }
    }

    /// The setup for a new game.
    pub(crate) fn setup(&self, mode: &'static Mode) -> Setup {
        let seed = match self.seeds {
            Seeds::Fixed(seed) => seed,
            // Six digits are enough, and easy to copy from the end screen.
            Seeds::Random(random) => random() % 1_000_000,
        };
        let mut setup = Setup::new(self.program, mode, seed);
        setup.revision = self.revision_of(mode);
        setup.guest = self.guest;
        for &(setting, value) in &self.settings {
            setup.set(setting, value);
        }
        setup
    }
}
