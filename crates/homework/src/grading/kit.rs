//! What every submission is built with. Cargo builds it once, and never sees a student's code. So
//! no setting of cargo's can change a mark, and no student's files can meet another's.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use super::desk;
use super::machine::{Folder, Machine};
use crate::exercise::Exercise;
use crate::files::Files;
use crate::project::Project;
use crate::{Result, manifest, new};

/// These come after the flags of any profile, so they win.
const LIBRARY_FLAGS: [&str; 6] = [
    "-Awarnings",
    "-Clto=off",
    "-Copt-level=1",
    "-Cdebuginfo=0",
    "-Cdebug-assertions=on",
    "-Coverflow-checks=on",
];
const PROGRAM_FLAGS: [&str; 3] = ["-Awarnings", "-Clto=off", "-Cdebuginfo=0"];
const PROFILE: [&str; 3] =
    ["profile.dev.panic='unwind'", "profile.dev.lto=false", "build.incremental=false"];

pub(super) struct Kit {
    pub(super) exercise: Exercise,
    /// The starter's `README.md` and `Cargo.toml`, which a student's code may include.
    pub(super) surroundings: Files,
    folder: Folder,
    /// Each compiled library, by its name.
    libraries: BTreeMap<String, PathBuf>,
}

impl Kit {
    fn new(machine: &Machine, exercise: &Exercise, surroundings: Files) -> Result<Self> {
        let (exercise, folder) = (exercise.clone(), machine.folder()?);
        let kit = Self { exercise, surroundings, folder, libraries: BTreeMap::new() };
        kit.exercise.source(false).write(&kit.for_rules().join("blank"))?;
        fs::create_dir(kit.for_bridge())?;
        Ok(kit)
    }

    pub(super) fn for_checks(machine: &Machine, exercise: &Exercise) -> Result<Self> {
        let Project { mut files, root } = Project::for_grading(exercise)?;
        files.add("Cargo.toml", root.text());
        let mut kit = Self::new(machine, exercise, surroundings(&files, &[]))?;

        // The source of the checks is removed again before any student's code is read.
        let workspace = machine.folder()?;
        files.write(workspace.path())?;
        let own = exercise.own_parts();
        for (packages, place) in [(&own[..], kit.for_rules()), (&["checks"], kit.for_bridge())] {
            let built =
                build_libraries(machine, exercise, workspace.path(), packages, &LIBRARY_FLAGS)?;
            kit.keep(built, &place)?;
        }
        drop(workspace);
        files.folder("given/bridge").write(&kit.for_bridge().join("given/bridge"))?;
        desk::verify(machine, &kit)?;
        Ok(kit)
    }

    /// For the program that `cargo run` starts. It holds nothing that a starter does not.
    pub(super) fn for_program(machine: &Machine, exercise: &Exercise) -> Result<Self> {
        let (workspace, files) = write_starter(machine, exercise)?;
        let given = surroundings(&files, &["given/program/", "given/bridge/", "given/blank/"]);
        let mut kit = Self::new(machine, exercise, given)?;
        let built = build_libraries(
            machine,
            exercise,
            workspace.path(),
            &[&exercise.name],
            &PROGRAM_FLAGS,
        )?;
        kit.keep(built, &kit.for_rules())?;
        Ok(kit)
    }

    /// Copies compiled libraries, but not those that each student's own take the place of.
    fn keep(&mut self, built: Vec<(String, PathBuf)>, place: &Path) -> Result<()> {
        let known = Vec::from_iter(self.libraries.keys().cloned());
        for (name, file) in built {
            if !self.exercise.own_parts().contains(&name.as_str()) && !known.contains(&name) {
                let copy = place.join(file.file_name().unwrap_or_default());
                fs::copy(&file, &copy)?;
                self.libraries.insert(name, copy);
            }
        }
        Ok(())
    }

    /// All that the compiler may read beside the student's files, while it reads those.
    pub(super) fn for_rules(&self) -> PathBuf {
        self.folder.path().join("for-rules")
    }

    /// The compiled checks, and the source of the bridge.
    pub(super) fn for_bridge(&self) -> PathBuf {
        self.folder.path().join("for-bridge")
    }

    /// Lets the code that `rustc` compiles use these libraries.
    pub(super) fn link(&self, rustc: &mut Command, names: &[&str]) {
        for (name, path) in self.libraries.iter().filter(|(name, _)| names.contains(&name.as_str()))
        {
            rustc.arg("--extern").arg(format!("{name}={}", path.display()));
        }
    }
}

/// The files outside `src/` that a student's code may include, and those in some folders.
fn surroundings(files: &Files, folders: &[&str]) -> Files {
    let mut kept = files.clone();
    kept.0.retain(|name, _| {
        name == "README.md"
            || name == "Cargo.toml"
            || folders.iter().any(|folder| name.starts_with(folder))
    });
    kept
}

/// A starter of which only the program will be built.
fn write_starter(machine: &Machine, exercise: &Exercise) -> Result<(Folder, Files)> {
    let Project { mut files, mut root } = Project::starter(exercise, false)?;
    root.keep_only_member("given/program");
    root.often_built.push("checks".into());
    root.add_profile(&manifest::locked_packages(files.text("Cargo.lock")?)?);
    files.add("Cargo.toml", root.text());
    let workspace = machine.folder()?;
    files.write(workspace.path())?;
    Ok((workspace, files))
}

/// Downloads what the program needs, and builds nothing.
pub(super) fn fetch_for_program(machine: &Machine, exercise: &Exercise) -> Result<()> {
    let (workspace, _) = write_starter(machine, exercise)?;
    let fetch = |network: &[&str]| {
        let mut cargo = new::cargo(workspace.path());
        cargo.args(["fetch", "--quiet", "--target", &machine.host]).args(network);
        machine.run_own(cargo)
    };
    if fetch(&["--offline"])?.is_err() {
        fetch(&[])??;
    }
    Ok(())
}

/// Builds packages and all that they need. Returns the name and the file of each library.
fn build_libraries(
    machine: &Machine,
    exercise: &Exercise,
    workspace: &Path,
    packages: &[&str],
    flags: &[&str],
) -> Result<Vec<(String, PathBuf)>> {
    let build = |network: &[&str]| {
        let mut cargo = cargo(machine, workspace, flags);
        cargo.args(packages.iter().map(|name| format!("--package={name}"))).args(network);
        machine.run_own(cargo)
    };
    let mut built = build(&["--offline"])?;
    if built.is_err() {
        built = build(&[])?;
    }
    let output = built.map_err(|errors| {
        let errors: Vec<&str> = errors.lines().filter(|line| !line.starts_with('{')).collect();
        format!(
            "cargo cannot build the given code:\n{}\nIf a download failed, run `homework prepare {}` once with a network.",
            errors.join("\n"),
            if exercise.edition.is_some() { "FOLDER" } else { &exercise.name }
        )
    })?;
    let mut libraries = Vec::new();
    for line in output.lines() {
        let message: serde_json::Value = serde_json::from_str(line).unwrap_or_default();
        let files =
            message["filenames"].as_array().into_iter().flatten().filter_map(|file| file.as_str());
        // The compiler also looks for the macros that a library was made with.
        let is_needed = |file: &&str| {
            file.ends_with(".rlib") && file.contains(&machine.host)
                || file.ends_with(env::consts::DLL_SUFFIX)
        };
        for file in files.filter(is_needed) {
            libraries
                .push((message["target"]["name"].as_str().unwrap_or_default().into(), file.into()));
        }
    }
    Ok(libraries)
}

/// Of the teacher's settings, only those about the network and the registry still count.
fn cargo(machine: &Machine, workspace: &Path, flags: &[&str]) -> Command {
    let mut cargo = new::cargo(workspace);
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if ["CARGO_BUILD_", "CARGO_PROFILE_", "CARGO_TARGET_", "RUST_MIN_STACK"]
            .iter()
            .any(|start| text.starts_with(start))
        {
            cargo.env_remove(&name);
        }
    }
    cargo.args(["build", "--quiet", "--color=never", "--message-format=json-render-diagnostics"]);
    cargo.args(["--target-dir=target", "--target", &machine.host]);
    for setting in PROFILE {
        cargo.args(["--config", setting]);
    }
    cargo.env("CARGO_BUILD_BUILD_DIR", "target").env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    cargo.env("RUSTC", &machine.rustc).env("RUSTC_WRAPPER", "").env("RUSTC_WORKSPACE_WRAPPER", "");
    cargo
}
