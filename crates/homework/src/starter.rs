//! `homework new`: writes a project that needs nothing of the checkout.

use std::fs::{self, File};
use std::io::Write;
use std::path::{self, Path};

use walkdir::WalkDir;

use crate::exercise::{Exercise, checkout, read_text, template};
use crate::manifest::{self, Root};
use crate::{Result, about};

/// Writes an exercise's starter. The student's part is `src/`, and all else is under `given/`.
pub(crate) fn write_exercise(exercise: Exercise, folder: &Path, is_solved: bool) -> Result<()> {
    in_empty_folder(folder, || {
        let name = exercise.name();
        let rules = exercise.read(if is_solved { "solved.rs" } else { "blank.rs" })?;
        write(&folder.join("src/rules.rs"), exercise.stamp() + &rules)?;

        let brief = exercise.read("brief.md")?;
        let mut advice = read_text(&template("common/working.md"))?;
        if exercise.has_window() {
            copy(&template("common/freeze.rs"), &folder.join("given/program/freeze.rs"))?;
            advice += &read_text(&template("common/replays.md"))?;
        }
        let readme = brief.replace("## Steps\n", &format!("{advice}\n## Steps\n"));
        write(&folder.join("README.md"), readme)?;

        let given = folder.join("given");
        write(&given.join("checks/brief.md"), brief)?;
        copy(&template("common/checks.rs"), &given.join("checks/main.rs"))?;
        copy(&template("../checker"), &given.join("checker"))?;
        for part in ["program", "checks", "ball"] {
            if template(name).join(part).exists() {
                copy(&template(name).join(part), &given.join(part))?;
            }
        }
        if let Some(sheet) = exercise.sprite_sheet() {
            copy(&checkout().join("assets").join(sheet), &given.join("program").join(sheet))?;
        }

        let fill_in = |file: &str, dependencies: &str| -> Result<String> {
            let text = read_text(&template("common").join(file))?.replace("EXERCISE", name);
            Ok(text.replace("# DEPENDENCIES\n", dependencies))
        };
        let (for_rules, for_program) = match name {
            "balls" => ("ball = { path = \"given/ball\" }\nrand.workspace = true\n", WINDOW),
            "asteroids" => ("rand.workspace = true\n", WINDOW),
            "despace" => ("", "checker = { path = \"../checker\" }\n"),
            _ => ("", if exercise.has_window() { WINDOW } else { "" }),
        };
        let program = fill_in("program.toml", for_program)?;
        write(&given.join("program/Cargo.toml"), &program)?;
        write(&given.join("checks/Cargo.toml"), fill_in("checks.toml", "")?)?;
        let root = Root::new(&fill_in("root.toml", for_rules)?)?;
        let wanted = [root.inherited(), manifest::inherited(&program.parse()?)].concat();
        finish(folder, root, wanted, &["rules", "checks", name])
    })
}

const WINDOW: &str = "pixbuf.workspace = true\nplaykit.workspace = true\n";

/// Writes a small game, which is named after its folder.
pub(crate) fn write_game(folder: &Path) -> Result<()> {
    in_empty_folder(folder, || {
        let name = game_name(&folder.canonicalize()?)?;
        let fill_in =
            |file| read_text(&template(file)).map(|text| text.replace("GAME-NAME", &name));
        copy(&template("game/main.rs"), &folder.join("src/main.rs"))?;
        write(&folder.join("README.md"), fill_in("game/readme.md")?)?;
        let root = Root::new(&fill_in("game/root.toml")?)?;
        let wanted = root.inherited();
        finish(folder, root, wanted, &[])
    })
}

/// A name that cargo accepts, and that no library or game of the checkout has.
fn game_name(folder: &Path) -> Result<String> {
    let name = folder.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric());
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    let is_taken = manifest::locked_packages(checkout())?.contains(&name)
        || ["build", "deps", "examples", "incremental"].contains(&name.as_str());
    Ok(match name.chars().next() {
        None => "my-game".into(),
        Some(first) if is_taken || first.is_ascii_digit() => format!("my-{name}"),
        Some(_) => name,
    })
}

/// Runs `fill` if the folder is new or empty. If that fails, the folder is left as it was.
fn in_empty_folder(folder: &Path, fill: impl FnOnce() -> Result<()>) -> Result<()> {
    let parent = path::absolute(folder)?.parent().and_then(|parent| parent.canonicalize().ok());
    if parent == Some(checkout().join("crates").canonicalize().map_err(about(checkout()))?) {
        return Err(about(folder)("a project in crates/ would break the checkout's build").into());
    }
    let existed = folder.exists();
    fs::create_dir_all(folder).map_err(about(folder))?;
    if fs::read_dir(folder).map_err(about(folder))?.next().is_some() {
        return Err(about(folder)("it is not empty, and nothing is ever overwritten").into());
    }
    let result = fill();
    if result.is_err() {
        // The error to report is the first one, so these may fail.
        for entry in fs::read_dir(folder)?.flatten() {
            let _ = fs::remove_dir_all(entry.path()).or_else(|_| fs::remove_file(entry.path()));
        }
        if !existed {
            let _ = fs::remove_dir(folder);
        }
    }
    result
}

/// Brings in the `wanted` dependencies and theirs, and writes the files at the top.
fn finish(folder: &Path, mut root: Root, mut wanted: Vec<String>, often: &[&str]) -> Result<()> {
    while let Some(name) = wanted.pop() {
        let Some(source) = root.add(&name)? else { continue };
        let library = folder.join("given").join(name);
        copy(&source, &library)?;
        let mut manifest = manifest::read(&source.join("Cargo.toml"))?;
        manifest::keep_only_the_library(&mut manifest);
        fs::write(library.join("Cargo.toml"), manifest.to_string())?;
        wanted.extend(manifest::inherited(&manifest));
    }
    copy(&checkout().join("LICENSE"), &folder.join("given/LICENSE"))?;
    copy(&checkout().join(".rustfmt.toml"), &folder.join(".rustfmt.toml"))?;
    write(&folder.join(".gitignore"), "/target\n/failure.replay\n")?;

    // Cargo cuts the checkout's lock file down to what is used here, and keeps its versions.
    copy(&checkout().join("Cargo.lock"), &folder.join("Cargo.lock"))?;
    write(&folder.join("Cargo.toml"), root.text())?;
    let update = manifest::cargo(folder).args(["update", "--workspace", "--offline"]).output();
    let update = update.map_err(|error| format!("cannot run cargo: {error}"))?;
    if !update.status.success() {
        return Err(format!("cargo failed:\n{}", String::from_utf8_lossy(&update.stderr)).into());
    }
    root.add_profile(&manifest::locked_packages(folder)?, often);
    Ok(fs::write(folder.join("Cargo.toml"), root.text())?)
}

/// Copies a file, or a crate's folder without what only its developers need.
fn copy(from: &Path, to: &Path) -> Result<()> {
    let is_wanted = |entry: &walkdir::DirEntry| {
        let left_out = ["tests", "examples", "benches", "target"];
        entry.depth() != 1 || !left_out.iter().any(|name| entry.file_name() == *name)
    };
    for entry in WalkDir::new(from).into_iter().filter_entry(is_wanted) {
        let entry = entry?;
        if !entry.file_type().is_dir() {
            let bytes = fs::read(entry.path()).map_err(about(entry.path()))?;
            match entry.depth() {
                0 => write(to, bytes)?,
                _ => write(&to.join(entry.path().strip_prefix(from)?), bytes)?,
            }
        }
    }
    Ok(())
}

/// Writes a file that does not exist yet, and the folders that lead to it.
pub(crate) fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path)).map_err(about(path))?;
    let written = File::create_new(path).and_then(|mut file| file.write_all(content.as_ref()));
    Ok(written.map_err(about(path))?)
}
