//! Hands out exercises as starters, and grades a class. `docs/teachers.md` is the manual.
//!
//! ```text
//! download -> students -> sources -> confined build and checks -> marks -> tables, gradebook, pages
//! class/                  submission/  grading/                   marks.rs  tables.rs, results/
//! ```
//!
//! | Where | Job |
//! | --- | --- |
//! | `exercises/`, `src/exercise.rs`, `src/figures.rs` | Each exercise is a folder: its brief, sources, program and checks |
//! | `build.rs`, `src/files.rs` | Build those, and the libraries that a starter needs, into the program |
//! | `checker/` | Runs the checks, for a student and for the grader alike |
//! | `spotter/` | Helps a check to find things in a student's picture |
//! | `coach/` | A starter's `cargo test` and its other commands |
//! | `templates/`, `src/project.rs`, `src/manifest.rs`, `src/new.rs` | `homework new` |
//! | `src/grade.rs`, `src/output.rs` | `homework grade`, which follows the line above |
//! | `src/sheet.rs`, `src/gradebook.rs`, `src/by_hand.rs` | The teacher's own tables |
//! | `src/own_exercise.rs`, `src/hosted.rs` | `homework copy`, `prove` and `gradescope` |

mod by_hand;
mod class;
mod exercise;
mod figures;
mod files;
mod flags;
mod grade;
mod gradebook;
mod grading;
mod hosted;
mod manifest;
mod marks;
mod new;
mod output;
mod own_exercise;
mod project;
mod results;
mod sheet;
mod submission;
mod tables;
mod tokens;

use std::fs::File;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::ArgMatches;

use crate::exercise::Exercise;
use crate::files::Files;
use crate::grading::{Confinement, Grader, Machine, Stopped};
use crate::project::Project;

/// Every error is a message for the user.
type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// For `map_err`: puts a file's name before an error.
fn about<E: std::fmt::Display>(path: &Path) -> impl Fn(E) -> String {
    move |error| format!("{}: {error}", path.display())
}

/// Writes to standard error. If the terminal has gone, the marks must still be written.
fn say(text: &str) {
    for line in text.lines() {
        let _ = writeln!(io::stderr(), "{}", checker::printable(line, 1000));
    }
}

fn main() -> ExitCode {
    let done = |()| ExitCode::SUCCESS;
    let result = match flags::command().get_matches().subcommand() {
        Some(("new", args)) => new(args).map(done),
        Some(("prepare", args)) => prepare(args).map(done),
        Some(("copy", args)) => copy(args).map(done),
        Some(("prove", args)) => prove(args),
        Some(("gradescope", args)) => gradescope(args).map(done),
        Some((_, args)) => grade::run(args).map(done),
        None => unreachable!("clap asks for a subcommand"),
    };
    result.unwrap_or_else(|error| {
        say(&format!("homework: {error}"));
        ExitCode::from(2)
    })
}

fn path<'a>(args: &'a ArgMatches, name: &str) -> &'a Path {
    args.get_one::<PathBuf>(name).expect("it is required")
}

/// Its versions, oldest first.
fn exercise_of(args: &ArgMatches) -> Result<Vec<Exercise>> {
    Exercise::find(path(args, "EXERCISE"))
}

/// The version that `--starter` names.
fn chosen<'a>(args: &ArgMatches, versions: &'a [Exercise]) -> Result<Option<&'a Exercise>> {
    let Some(&starter) = args.get_one::<u32>("starter") else { return Ok(None) };
    let found = versions.iter().find(|exercise| exercise.starter == starter);
    let (oldest, newest) = (versions[0].starter, versions[versions.len() - 1].starter);
    Ok(Some(
        found.ok_or(format!(
            "there is no starter {starter}; the versions are {oldest} to {newest}"
        ))?,
    ))
}

fn wrote(path: &Path, next: &str) -> Result<()> {
    let name = checker::printable(&path.to_string_lossy(), 1000);
    Ok(writeln!(io::stdout(), "Wrote {name}. {next}")?)
}

fn new(args: &ArgMatches) -> Result<()> {
    let (folder, is_solved) = (path(args, "DIR"), args.get_flag("solved"));
    if path(args, "EXERCISE").as_os_str().eq_ignore_ascii_case("game") {
        if is_solved || args.contains_id("starter") || args.get_flag("github") {
            return Err("a game of your own has no solution, no versions and no checks".into());
        }
        new::write_game(folder)?;
        return wrote(folder, "Run `cargo run` there, then change src/main.rs.");
    }
    let versions = exercise_of(args)?;
    let exercise = chosen(args, &versions)?.unwrap_or(&versions[versions.len() - 1]);
    let mut project = Project::starter(exercise, is_solved)?;
    if args.get_flag("github") {
        project.add_workflow(exercise)?;
    }
    new::write_starter(project, folder)?;
    wrote(folder, "Read its README.md, then run `cargo test` and `cargo run` there.")
}

fn copy(args: &ArgMatches) -> Result<()> {
    own_exercise::copy(args.get_one::<String>("NAME").expect("it is required"), path(args, "DIR"))?;
    wrote(
        path(args, "DIR"),
        "Change exercise.toml and brief.md there, then run `homework prove` on it.",
    )
}

fn prove(args: &ArgMatches) -> Result<ExitCode> {
    let versions = exercise_of(args)?;
    let exercise = &versions[versions.len() - 1];
    // A starter must be possible too.
    Project::starter(exercise, false)?;
    let machine = Machine::new(confinement(args), &[], NonZeroUsize::MIN)?;
    say(&format!("Proving {}.", exercise.name));
    let grader = Grader::new(&machine, &versions, None);
    let outcomes = grader.grade_own(false).zip(grader.grade_own(true));
    drop(grader);
    finish(machine)?;
    let (blank, reference) = outcomes.ok_or("it was stopped")?;
    let faults = own_exercise::faults(exercise, &blank, &reference);
    if !faults.is_empty() {
        write!(io::stdout(), "{}", faults.join("\n"))?;
        return Ok(ExitCode::FAILURE);
    }
    writeln!(io::stdout(), "{}", own_exercise::summary(exercise))?;
    Ok(ExitCode::SUCCESS)
}

fn gradescope(args: &ArgMatches) -> Result<()> {
    let versions = exercise_of(args)?;
    let exercise = chosen(args, &versions)?.unwrap_or(&versions[versions.len() - 1]);
    let folder =
        exercise.edition.as_ref().map(|_| Files::read(path(args, "EXERCISE"))).transpose()?;
    let (bundle, zip) = (hosted::gradescope_bundle(exercise, folder)?, path(args, "ZIP"));
    File::create_new(zip).and_then(|mut file| file.write_all(&bundle)).map_err(about(zip))?;
    wrote(zip, "Upload it under Configure Autograder. Keep it from students: it has answers.")
}

fn confinement(args: &ArgMatches) -> Confinement {
    if args.get_flag("require-sandbox") {
        Confinement::Required
    } else if args.get_flag("no-sandbox") {
        Confinement::None
    } else {
        Confinement::WhatThereIs
    }
}

fn prepare(args: &ArgMatches) -> Result<()> {
    let versions = exercise_of(args)?;
    let machine = Machine::new(confinement(args), &[], NonZeroUsize::MIN)?;
    say(&format!("Preparing {}. {}", versions[0].name, machine.guards()));
    Grader::new(&machine, &versions, None).prepare();
    finish(machine)?;
    Ok(writeln!(io::stdout(), "{} can now be graded here with no network.", versions[0].name)?)
}

/// Removes the grader's files, and then ends as whatever stopped it asks.
fn finish(machine: Machine) -> Result<()> {
    let stopped = machine.stopped();
    drop(machine);
    match stopped {
        None => Ok(()),
        Some(Stopped::Fault(fault)) => Err(fault.into()),
        Some(Stopped::Signal(signal)) => {
            signal_hook::low_level::emulate_default_handler(signal)?;
            Err("it was interrupted".into())
        }
    }
}
