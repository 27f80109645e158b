//! From a game's source to what its page needs: a module, a picture and a line.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;
use wasm_bindgen_cli_support::Bindgen;

use crate::{Result, cargo};

/// Each of our games, the moment of its demo to show, and its line.
const OUR_FOUR: [(&str, &str, &str); 4] = [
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

/// Where games come from.
pub(crate) enum Source {
    OurFour,
    /// An example of this workspace, by its name.
    Example(String),
    /// A package anywhere. Each of its programs becomes a page.
    Folder(PathBuf),
}

pub(crate) struct Game {
    pub(crate) name: String,
    pub(crate) line: String,
    pub(crate) picture: Vec<u8>,
    pub(crate) module: Vec<u8>,
    /// The JavaScript that wasm-bindgen makes to go with it.
    pub(crate) glue: Vec<u8>,
}

pub(crate) fn build(source: &Source) -> Result<Vec<Game>> {
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    if !matches!(source, Source::Folder(_)) && !workspace.join("crates/frogger").is_dir() {
        return Err("our own games are built from the checkout, which is gone; name a game's folder with --game".into());
    }
    let (folder, what) = match source {
        Source::OurFour => {
            (&workspace, OUR_FOUR.map(|game| format!("--package={}", game.0)).into())
        }
        Source::Example(name) => {
            let package = cargo::package_of(&workspace, name)?;
            (&workspace, vec![format!("--package={package}"), format!("--example={name}")])
        }
        Source::Folder(folder) if folder.join("Cargo.toml").is_file() => (folder, Vec::new()),
        Source::Folder(folder) => {
            return Err(format!("{}: it has no Cargo.toml", folder.display()).into());
        }
    };
    let modules = cargo::build_wasm(folder, &what)?;
    let mut games = Vec::new();
    for program in cargo::build_native(folder, &what)? {
        let name = program.file_stem().unwrap_or_default();
        let module = modules.iter().find(|module| module.file_stem() == Some(name));
        let module =
            module.ok_or_else(|| format!("{} has no WebAssembly module", name.display()))?;
        let ours = OUR_FOUR.iter().find(|game| matches!(source, Source::OurFour) && name == game.0);
        let (moment, line) = ours.map_or(("--ticks 300", None), |game| (game.1, Some(game.2)));
        games.push(game(&program, module, moment, line)?);
    }
    if games.is_empty() {
        return Err(format!("{}: it has no program", folder.display()).into());
    }
    games.sort_by_key(|game| OUR_FOUR.iter().position(|ours| ours.0 == game.name));
    Ok(games)
}

/// The game's own program, built for this computer, gives the picture and the line.
fn game(program: &Path, module: &Path, moment: &str, line: Option<&str>) -> Result<Game> {
    let name = program.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let folder = TempDir::new()?;
    let read = |file| fs::read(folder.path().join(file));
    let run = |flags: &str| {
        let mut command = Command::new(program);
        command.args(flags.split(' ')).current_dir(&folder).stderr(Stdio::inherit()).output()
    };
    run(&format!("--headless --demo --seed 1 --screenshot picture.png {moment}"))?;
    let picture = read("picture.png")
        .map_err(|_| format!("{name} made no picture of its demo; is it a playkit game?"))?;
    let help = run("--help")?.stdout;
    let help = String::from_utf8_lossy(&help);
    let line = line.or(help.lines().next()).unwrap_or_default().to_owned();

    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(module)
        .out_name("game")
        .web(true)?
        .remove_name_section(true)
        .remove_producers_section(true);
    bindgen.generate(folder.path())?;
    Ok(Game { name, line, picture, module: read("game_bg.wasm")?, glue: read("game.js")? })
}
