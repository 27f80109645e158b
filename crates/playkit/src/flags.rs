//! The command line that every game shares.

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::capture::Outputs;
use crate::message::{about_file, number};
use crate::replay::MAX_TICKS;
use crate::{Mode, Program, Replay, Run, Setting, Setup};

/// What the command line asks for.
pub(crate) struct Flags {
    pub(crate) program: &'static Program,
    mode: Option<&'static Mode>,
    seed: Option<u64>,
    settings: Vec<(&'static Setting, u32)>,
    replay: Option<Replay>,
    demo: bool,
    pub(crate) headless: bool,
    pub(crate) ticks: Option<u32>,
    pub(crate) scale: u8,
    pub(crate) mute: bool,
    pub(crate) outputs: Outputs,
}

impl Flags {
    /// Reads the arguments and checks the files that they name. `--help` and `--version` exit here.
    pub(crate) fn parse(
        program: &'static Program,
        args: impl IntoIterator<Item = impl Into<OsString> + Clone>,
    ) -> Result<Self, String> {
        let matches = command(program).try_get_matches_from(args).map_err(|error| {
            if !error.use_stderr() {
                error.exit();
            }
            let text = error.to_string();
            let first_paragraph = text.split("\n\n").next().unwrap_or_default();
            let words: Vec<_> =
                first_paragraph.trim_start_matches("error:").split_whitespace().collect();
            format!("{}; see --help", words.join(" "))
        })?;
        let path = |name| matches.get_one::<PathBuf>(name).cloned();
        let open =
            |path: PathBuf| Replay::open(&path, program).map_err(|error| about_file(&path, error));
        let mode =
            matches.get_one::<String>("mode").map(|name| program.setup(name, 0)).transpose()?;
        let mut flags = Self {
            program,
            mode: mode.map(|setup| setup.mode),
            seed: value(&matches, "seed", 0..=u64::MAX)?,
            settings: Vec::new(),
            replay: path("replay").map(open).transpose()?,
            demo: matches.get_flag("demo"),
            headless: matches.get_flag("headless"),
            ticks: value(&matches, "ticks", 0..=MAX_TICKS)?,
            scale: value(&matches, "scale", 1..=8)?.unwrap_or(1),
            mute: matches.get_flag("mute"),
            outputs: Outputs {
                record: path("record"),
                screenshot: path("screenshot"),
                gif: path("gif"),
                is_recorded: false.into(),
            },
        };
        for setting in program.settings() {
            let Some(value) = value(&matches, setting.name, setting.range.clone())? else {
                continue;
            };
            if let Some(mode) = flags.mode.filter(|mode| !mode.has(setting)) {
                return Err(format!("mode {} has no --{}", mode.name, setting.name));
            }
            flags.settings.push((setting, value));
        }
        flags.outputs.check(path("replay").as_deref())?;
        Ok(flags)
    }

    /// Whether nothing says what to play, so that the player must choose.
    pub(crate) fn wants_menu(&self) -> bool {
        let is_told =
            self.mode.is_some() || self.replay.is_some() || self.demo || self.ticks.is_some();
        !self.program.open_ended && !is_told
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

    /// The setup for a new game. Without `--seed`, each has a seed of its own.
    pub(crate) fn setup(&self, mode: &'static Mode) -> Setup {
        // Six digits are enough, and easy to copy from the end screen.
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
        let mut setup = Setup::new(self.program, mode, seed);
        self.settings.iter().for_each(|&(setting, value)| setup.set(setting, value));
        setup
    }
}

fn value<N>(
    matches: &ArgMatches,
    name: &str,
    range: std::ops::RangeInclusive<N>,
) -> Result<Option<N>, String>
where
    N: std::str::FromStr + PartialOrd + std::fmt::Display,
{
    matches
        .get_one::<String>(name)
        .map(|word| number(&format!("--{name}"), word, range))
        .transpose()
}

fn command(program: &Program) -> Command {
    let flag = |name: &'static str, help: &str| Arg::new(name).long(name).help(help.to_owned());
    let switch = |name, help| flag(name, help).action(ArgAction::SetTrue);
    let count = |name, help: &str| flag(name, help).value_name("N").allow_negative_numbers(true);
    let file =
        |name, help| flag(name, help).value_name("FILE").value_parser(value_parser!(PathBuf));
    let settings = program.settings().into_iter().map(|setting| {
        count(setting.name, &format!("{} [default: {}]", setting.help, setting.usual))
            .conflicts_with("replay")
    });
    let modes: String =
        program.modes.iter().map(|mode| format!("  {:12}{}\n", mode.name, mode.summary)).collect();
    Command::new(program.name)
        .version(env!("CARGO_PKG_VERSION"))
        .about(program.about)
        .after_help(format!("Modes:\n{modes}\nIn the window, F1 lists the keys."))
        .arg(flag("mode", "Start this mode at once").value_name("NAME"))
        .arg(count("seed", "The same seed and input give the same game [default: random]"))
        .args(settings)
        .args([
            count("scale", "Make the window N times as large, from 1 to 8"),
            switch("mute", "Start with the sound off"),
            file("record", "Save the last game as a replay"),
            file("replay", "Play a replay").conflicts_with_all(["mode", "seed", "demo"]),
            switch("demo", "Let the program play itself"),
            switch("headless", "Run with no window, as fast as possible, and print the state"),
            count(
                "ticks",
                "Stop after N ticks of 1/60 s [headless default: a replay's end, or 3600]",
            ),
            file("screenshot", "Save the last frame as a PNG"),
            file("gif", "Save the last game as a looping GIF"),
        ])
}
