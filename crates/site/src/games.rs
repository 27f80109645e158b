//! From a game's source to what its page needs: a module, a picture and a line.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;
use wasm_bindgen_cli_support::Bindgen;

use crate::Result;
use crate::cargo::{self, Builder};
use crate::process::{self, Messages};
use crate::template::Template;

const MOST_LETTERS_IN_A_LINE: usize = 300;

/// Each of our games, the moment of its demo to show, and its line.
pub(crate) const OUR_FOUR: [(&str, &str, &str); 4] = [
    (
        "frogger",
        "--mode arcade --ticks 6150",
        "Dodge the traffic, ride the river, and get five frogs home.",
    ),
    (
        "asteroids",
        "--mode arcade --ticks 3850",
        "Turn, thrust and fire. Every rock that you hit becomes two.",
    ),
    (
        "tictactoe",
        "--mode easy --ticks 215",
        "Three in a row, against a friend or a computer that never loses.",
    ),
    ("balls", "--ticks 430", "Every click adds a bouncing ball, until there are twenty."),
];

/// Whose games are being built.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Owner {
    Us,
    User,
    Student,
}

impl Owner {
    /// How long a game may take to play its demo with no window. Most take less than a second.
    pub(crate) fn time_limit(self) -> Duration {
        match self {
            // One endless loop must not hold up a whole class.
            Self::Student => Duration::from_secs(20),
            Self::Us | Self::User => cargo::TIME_LIMIT,
        }
    }

    /// Where cargo's messages go.
    pub(crate) fn messages(self) -> Messages {
        match self {
            // The warnings of a whole class would hide which games failed.
            Self::Student => Messages::Kept,
            Self::Us | Self::User => Messages::Shown,
        }
    }
}

pub(crate) struct Game {
    pub(crate) name: String,
    pub(crate) line: String,
    pub(crate) picture: Vec<u8>,
    pub(crate) module: Vec<u8>,
    /// The JavaScript that wasm-bindgen makes to go with it.
    pub(crate) glue: Vec<u8>,
    pub(crate) template: Template,
}

/// Builds the programs that cargo's flags in `what` name. Each of them can fail by itself.
pub(crate) fn build(builder: &Builder, what: &[String], owner: Owner) -> Result<Vec<Result<Game>>> {
    let mut programs = builder.build_native(what)?;
    let wasm = builder.build_wasm(what)?;
    let template = match &wasm.playkit {
        Some(folder) => Template::for_playkit(folder)?,
        None => Template::EARLIER,
    };
    programs.sort_by_key(|program| {
        (OUR_FOUR.iter().position(|ours| ours.0 == name_of(program)), program.clone())
    });
    Ok(programs.iter().map(|program| game(program, &wasm.programs, template, owner)).collect())
}

fn name_of(program: &Path) -> String {
    program.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// The game's own program, built for this computer, gives the picture and the line.
fn game(program: &Path, modules: &[PathBuf], template: Template, owner: Owner) -> Result<Game> {
    let name = name_of(program);
    let ours = OUR_FOUR.iter().find(|game| owner == Owner::Us && game.0 == name);
    let folder = TempDir::new()?;
    let read = |file| fs::read(folder.path().join(file));
    let run = |flags: &str| {
        let mut command = Command::new(program);
        command.args(flags.split(' ')).current_dir(&folder);
        process::run(&mut command, Messages::Kept, owner.time_limit())
            .map_err(|error| format!("{name} was stopped in its demo: {error}"))
    };
    let moment = ours.map_or("--ticks 300", |game| game.1);
    let demo = run(&format!("--headless --demo --seed 1 --screenshot picture.png {moment}"))?;
    let picture = match read("picture.png") {
        Ok(picture) => picture,
        Err(_) if demo.is_success => {
            return Err(format!("{name} made no picture of its demo; is it a playkit game?").into());
        }
        Err(_) => return Err(format!("{name} failed in its demo: {}", demo.cause()).into()),
    };
    let help = run("--help")?.output;
    let line = ours.map(|game| game.2).or(help.lines().next()).unwrap_or_default();
    let line = line.chars().take(MOST_LETTERS_IN_A_LINE).collect();

    let module = modules.iter().find(|module| name_of(module) == name);
    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(module.ok_or(format!("{name} has no WebAssembly module"))?)
        .out_name("game")
        .web(true)?
        .remove_name_section(true)
        .remove_producers_section(true);
    bindgen.generate(folder.path())?;
    let (module, glue) = (read("game_bg.wasm")?, read("game.js")?);
    Ok(Game { name, line, picture, module, glue, template })
}
