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
use crate::{Result, new};

/// These come after the flags of any profile, so they win.
const LIBRARY_FLAGS: [&str; 6] = [
    "-Awarnings",
    "-Clto=off",
    "-Copt-level=1",
    "-Cdebuginfo=0",
    "-Cdebug-assertions=on",
    "-Coverflow-checks=on",
];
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
    pub(super) fn build(machine: &Machine, exercise: &Exercise) -> Result<Self> {
        let Project { mut files, root } = Project::for_checking(exercise, false)?;
        files.add("Cargo.toml", root.text());
        let mut surroundings = files.clone();
        surroundings.0.retain(|name, _| name == "README.md" || name == "Cargo.toml");
        let mut kit = Self {
            exercise: exercise.clone(),
            surroundings,
            folder: machine.folder()?,
            libraries: BTreeMap::new(),
        };

        // The source of the checks is removed again before any student's code is read.
        let workspace = machine.folder()?;
        files.write(workspace.path())?;
        let own = exercise.own_parts();
        for (packages, place) in [(&own[..], kit.for_rules()), (&["checks"], kit.for_bridge())] {
            fs::create_dir(&place)?;
            for (name, built) in build_libraries(machine, exercise, workspace.path(), packages)? {
                if !own.contains(&name.as_str()) && !kit.libraries.contains_key(&name) {
                    let copy = place.join(built.file_name().unwrap_or_default());
                    fs::copy(&built, &copy)?;
                    kit.libraries.insert(name, copy);
                }
            }
        }
        drop(workspace);
        exercise.source(false).write(&kit.for_rules().join("blank"))?;
        files.folder("given/bridge").write(&kit.for_bridge().join("given/bridge"))?;
        desk::verify(machine, &kit)?;
        Ok(kit)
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

/// Builds packages and all that they need. Returns the name and the file of each library.
fn build_libraries(
    machine: &Machine,
    exercise: &Exercise,
    workspace: &Path,
    packages: &[&str],
) -> Result<Vec<(String, PathBuf)>> {
    let build = |network: &[&str]| {
        let mut cargo = cargo(machine, workspace);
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
            "cargo cannot build the checks:\n{}\nIf a download failed, run `homework prepare {}` once with a network.",
            errors.join("\n"),
            exercise.name
        )
    })?;
    let mut libraries = Vec::new();
    for line in output.lines() {
        let message: serde_json::Value = serde_json::from_str(line).unwrap_or_default();
        let files =
            message["filenames"].as_array().into_iter().flatten().filter_map(|file| file.as_str());
        for file in files.filter(|file| file.ends_with(".rlib")) {
            libraries
                .push((message["target"]["name"].as_str().unwrap_or_default().into(), file.into()));
        }
    }
    Ok(libraries)
}

/// Of the teacher's settings, only those about the network and the registry still count.
fn cargo(machine: &Machine, workspace: &Path) -> Command {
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
    cargo
        .env("CARGO_BUILD_BUILD_DIR", "target")
        .env("CARGO_ENCODED_RUSTFLAGS", LIBRARY_FLAGS.join("\x1f"));
    cargo.env("RUSTC", &machine.rustc).env("RUSTC_WRAPPER", "").env("RUSTC_WORKSPACE_WRAPPER", "");
    cargo
}
