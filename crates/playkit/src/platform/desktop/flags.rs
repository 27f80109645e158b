//! The command line that every game shares.

use std::path::{Path, PathBuf};

use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use super::message::about_file;
use super::outputs::Outputs;
use crate::game::bot::Guest;
use crate::run::link;
use crate::run::replay::MAX_TICKS;
use crate::shell::{Options, Seeds};
use crate::words::number;
use crate::{Program, Replay};

/// What the command line asks for.
pub(super) struct Flags {
    pub(super) options: Options,
    pub(super) replay_path: Option<PathBuf>,
    pub(super) headless: bool,
    /// How many games a bot is to be scored on.
    pub(super) games: Option<u32>,
    pub(super) scale: u8,
    pub(super) outputs: Outputs,
}

impl Flags {
    /// Reads the arguments and checks the files that they name. `--help` and `--version` exit here.
    pub(super) fn parse(program: &'static Program, guest: Option<Guest>) -> Result<Self, String> {
        // A game's own setting of that name comes first.
        let has_games = guest.is_some() && !program.has_setting("games");
        let command = if has_games { with_games(command(program)) } else { command(program) };
        let matches = command.try_get_matches().map_err(|error| {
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
        let flags = Self {
            options: options(program, guest, &matches)?,
            replay_path: path("replay").or(race_flag(program, &matches)),
            headless: matches.get_flag("headless"),
            games: if has_games { value(&matches, "games", 1..=1_000_000)? } else { None },
            scale: value(&matches, "scale", 1..=8)?.unwrap_or(1),
            outputs: Outputs {
                record: path("record"),
                screenshot: path("screenshot"),
                gif: path("gif"),
            },
        };
        flags.outputs.check(flags.replay_path.as_deref())?;
        Ok(flags)
    }
}

fn options(
    program: &'static Program,
    guest: Option<Guest>,
    matches: &ArgMatches,
) -> Result<Options, String> {
    // A switch that is not given has a value too, which clap makes up.
    let value_of = |name: &str| {
        let is_given = matches.value_source(name) == Some(ValueSource::CommandLine);
        let word = matches.get_raw(name).filter(|_| is_given)?.next()?;
        Some(word.to_string_lossy().into_owned())
    };
    let mut options = Options::new(program, super::MACHINE);
    if let Some(mistake) = options.read(&value_of, guest).into_iter().next() {
        return Err(mistake);
    }
    if let Some(name) = matches.get_one::<PathBuf>("replay") {
        options.replay = Some(open_replay(name, program)?);
    }
    options.ticks = value(matches, "ticks", 0..=MAX_TICKS)?;
    options.mute = matches.get_flag("mute");
    // With no window there is no menu, in which another mode could be chosen.
    if matches.get_flag("headless") {
        options.mode.get_or_insert(&program.modes[0]);
    }
    options.read_rules(&value_of)?;
    if let Some(name) = race_flag(program, matches) {
        if options.seeds == Seeds::Daily
            || options.demo
            || options.revision.is_some()
            || !options.settings.is_empty()
        {
            return Err(
                "--race is for a player, and takes the seed and the rules from its run".into()
            );
        }
        options.rival = Some(open_replay(&name, program)?);
    }
    Ok(options)
}

/// The value of `--race`, which gives way to a game's own setting of that name.
fn race_flag(program: &Program, matches: &ArgMatches) -> Option<PathBuf> {
    if program.has_setting("race") { None } else { matches.get_one("race").cloned() }
}

/// A file of that name comes before a link.
fn open_replay(name: &Path, program: &'static Program) -> Result<Replay, String> {
    let text = name.to_string_lossy();
    if (text.contains(link::START) || text.contains("://")) && !name.exists() {
        return Replay::from_link(&text, program).map_err(|error| error.to_string());
    }
    Replay::open(name, program).map_err(|error| about_file(name, error))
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
    // A game that already has a setting of such a name keeps it.
    let later_flags = [
        count("rules", "Play by this revision of the rules [default: the newest]")
            .conflicts_with("replay"),
        switch("daily", "Play today's seed, which is the same for everyone")
            .conflicts_with_all(["seed", "replay"]),
        file("race", "Play against a run, from a file or a link")
            .conflicts_with_all(["mode", "seed", "replay", "headless"]),
    ];
    let modes: String =
        program.modes.iter().map(|mode| format!("  {:12}{}\n", mode.name, mode.summary)).collect();
    Command::new(program.name)
        .version(program.version)
        .about(program.about)
        .after_help(format!("Modes:\n{modes}\nIn the window, F1 gives help."))
        .arg(flag("mode", "Start this mode at once").value_name("NAME"))
        .arg(count("seed", "The same seed and input give the same game [default: random]"))
        .args(settings)
        .args(later_flags.into_iter().filter(|flag| !program.has_setting(flag.get_id().as_str())))
        .args([
            count("scale", "Make the window N times as large, from 1 to 8"),
            switch("mute", "Start with the sound off"),
            file("record", "Save the last game as a replay"),
            file("replay", "Play a replay, from a file or a link")
                .conflicts_with_all(["mode", "seed", "demo"]),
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

fn with_games(command: Command) -> Command {
    let games = Arg::new("games").long("games").value_name("N").allow_negative_numbers(true);
    let help = "Score the bot and the demo on N seeds, with no window, for up to 3 minutes each";
    command.arg(games.help(help).conflicts_with_all(["record", "replay", "screenshot", "gif"]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Mode, Setting};

    #[test]
    fn a_games_own_setting_comes_before_a_later_flag_of_its_name() {
        const OWN: &[Setting] = &[
            Setting::new("rules", "", 0, 0..=9),
            Setting::new("daily", "", 0, 0..=9),
            Setting::new("race", "", 0, 0..=9),
        ];
        const MODES: &[Mode] = &[Mode::new("one", "", |_| unreachable!()).settings(OWN)];
        static OLD: Program = Program::new("old", "", MODES);
        let words = "old --seed 1 --rules 7 --daily 8 --race 9".split(' ');
        let matches = command(&OLD).try_get_matches_from(words).unwrap();
        let setup = options(&OLD, None, &matches).unwrap().setup(&MODES[0]);
        assert_eq!([0, 1, 2].map(|index| setup.setting(&OWN[index])), [7, 8, 9]);
        assert_eq!((setup.seed(), setup.revision()), (1, 1));
    }
}
