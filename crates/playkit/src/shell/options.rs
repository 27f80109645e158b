//! What a person has asked to play. A command line and a page's address are read by the same code.

use crate::game::bot::Guest;
use crate::records::Date;
use crate::words::number;
use crate::{Mode, Program, Replay, Run, Setting, Setup};

/// The little that the shell may ask of its platform.
#[derive(Clone, Copy)]
pub(crate) struct Machine {
    pub(crate) random: fn() -> u64,
    /// The time in UTC, such as `2026-12-25T18:30:00.250Z`. It is empty if the clock is far off.
    pub(crate) now: fn() -> String,
    /// The address that a link to a run starts with. A window has none.
    pub(crate) page_address: Option<fn() -> String>,
}

impl Machine {
    pub(super) fn today(self) -> Option<Date> {
        Date::read(&(self.now)())
    }

    pub(super) fn is_page(self) -> bool {
        self.page_address.is_some()
    }
}

/// What to play, and how.
#[derive(Clone)]
pub(crate) struct Options {
    pub(crate) program: &'static Program,
    pub(crate) machine: Machine,
    pub(crate) mode: Option<&'static Mode>,
    pub(crate) seeds: Seeds,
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seeds {
    Fixed(u64),
    /// The date on which the game starts.
    Daily,
    Random,
}

impl Options {
    /// The options of a person who has asked for nothing.
    pub(crate) fn new(program: &'static Program, machine: Machine) -> Self {
        Self {
            program,
            machine,
            mode: None,
            seeds: Seeds::Random,
            revision: None,
            settings: Vec::new(),
            replay: None,
            rival: None,
            demo: false,
            guest: None,
            ticks: None,
            mute: false,
        }
    }

    /// Takes `mode`, `seed`, `demo`, `daily` and the game's own settings from `value_of`, which gives
    /// the word that came with a name. Then a `guest` takes its seat. Returns a line for each
    /// mistake, and what has no mistake counts.
    pub(crate) fn read(
        &mut self,
        value_of: &dyn Fn(&str) -> Option<String>,
        guest: Option<Guest>,
    ) -> Vec<String> {
        let mut mistakes = Vec::new();
        let mut names = vec!["mode", "seed", "demo", "daily"];
        // A game's own setting of the name comes first.
        names.retain(|&name| !self.program.has_setting(name));
        for name in names {
            mistakes.extend(value_of(name).and_then(|word| self.read_one(name, word.trim()).err()));
        }
        mistakes.extend(guest.and_then(|guest| self.seat(guest).err()));
        for setting in self.program.settings() {
            mistakes.extend(
                value_of(setting.name)
                    .and_then(|word| self.read_setting(setting, word.trim()).err()),
            );
        }
        mistakes
    }

    fn read_one(&mut self, name: &str, word: &str) -> Result<(), String> {
        match name {
            "mode" => self.mode = Some(self.program.setup(word, 0)?.mode),
            "seed" => self.seeds = Seeds::Fixed(number(&self.spell(name), word, 0..=u64::MAX)?),
            "demo" => self.demo = true,
            _ if self.machine.today().is_none() => {
                return Err("the daily game needs today's date".into());
            }
            _ => self.seeds = Seeds::Daily,
        }
        Ok(())
    }

    fn read_setting(&mut self, setting: &'static Setting, word: &str) -> Result<(), String> {
        let name = self.spell(setting.name);
        let value = number(&name, word, setting.range.clone())?;
        if let Some(mode) = self.mode.filter(|mode| !mode.has(setting)) {
            return Err(format!("mode {} has no {name}", mode.name));
        }
        self.settings.push((setting, value));
        Ok(())
    }

    /// Takes `rules`. Call it last, when it is known which modes can be played.
    pub(crate) fn read_rules(
        &mut self,
        value_of: &dyn Fn(&str) -> Option<String>,
    ) -> Result<(), String> {
        let Some(word) = value_of("rules").filter(|_| !self.program.has_setting("rules")) else {
            return Ok(());
        };
        let revision = number(&self.spell("rules"), word.trim(), 1..=u32::MAX)?;
        let mut mode = self.mode.unwrap_or(&self.program.modes[0]);
        if self.wants_menu() {
            mode = self.program.modes.iter().max_by_key(|mode| mode.revision).unwrap_or(mode);
        }
        self.revision = Some(Setup::new(self.program, mode, 0).with_revision(revision)?.revision);
        Ok(())
    }

    /// A name as the person wrote it.
    fn spell(&self, name: &str) -> String {
        if self.machine.is_page() { name.into() } else { format!("--{name}") }
    }

    /// Lets a bot play, in one of its modes.
    fn seat(&mut self, guest: Guest) -> Result<(), String> {
        let name = self.mode.map_or(guest.modes[0], |mode| mode.name);
        if !guest.modes.contains(&name) {
            return Err(format!("this bot plays {}, not {name}", guest.modes.join(", ")));
        }
        self.mode = Some(self.program.setup(name, 0)?.mode);
        self.demo = true;
        self.guest = Some(guest);
        Ok(())
    }

    pub(super) fn revision_of(&self, mode: &Mode) -> u32 {
        self.revision.map_or(mode.revision, |chosen| chosen.min(mode.revision))
    }

    /// Whether anything says what to play.
    pub(super) fn is_told(&self) -> bool {
        let has_run = self.replay.is_some() || self.rival.is_some();
        has_run || self.mode.is_some() || self.demo || self.ticks.is_some()
    }

    pub(super) fn wants_menu(&self) -> bool {
        !self.program.open_ended && !self.is_told()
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
        let mut setup = Setup::new(self.program, mode, self.seed_from(self.seeds));
        setup.revision = self.revision_of(mode);
        setup.guest = self.guest;
        for &(setting, value) in &self.settings {
            setup.set(setting, value);
        }
        setup
    }

    pub(super) fn seed_from(&self, seeds: Seeds) -> u64 {
        match (seeds, self.machine.today()) {
            (Seeds::Fixed(seed), _) => seed,
            (Seeds::Daily, Some(today)) => today.seed(),
            // Six digits are enough, and easy to copy from the end screen.
            _ => (self.machine.random)() % 1_000_000,
        }
    }
}
