//! Hands out the six exercises as starters, and grades a class. `docs/homework.md` is the manual.
//!
//! | Where | Job |
//! | --- | --- |
//! | `exercises/`, `src/exercise.rs` | Each exercise is a folder: its brief, sources, program and checks |
//! | `build.rs`, `src/files.rs` | Build those, and the libraries that a starter needs, into the program |
//! | `checker/` | Runs the checks, for a student and for the grader alike |
//! | `spotter/` | Helps a check to find things in a student's picture |
//! | `coach/` | A starter's `cargo test` and its other commands |
//! | `templates/`, `src/project.rs`, `src/manifest.rs`, `src/new.rs` | `homework new` |
//! | `src/submission.rs`, `src/grading/`, `src/marks.rs`, `src/output.rs` | `homework grade`: read, run, write |

mod exercise;
mod files;
mod flags;
mod grading;
mod manifest;
mod marks;
mod new;
mod output;
mod project;
mod submission;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::thread;

use clap::ArgMatches;

use crate::exercise::Exercise;
use crate::grading::{Confinement, Grader, Machine, Stopped};
use crate::marks::Marks;
use crate::output::OutputFile;

/// Every error is a message for the user.
type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;
/// Makes the content of one of the files for marks.
type Format = fn(&[Marks]) -> Result<Vec<u8>>;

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
    let result = match flags::command().get_matches().subcommand() {
        Some(("new", args)) => new(args),
        Some(("prepare", args)) => prepare(args),
        Some((_, args)) => grade(args),
        None => unreachable!("clap asks for a subcommand"),
    };
    let Err(error) = result else { return ExitCode::SUCCESS };
    say(&format!("homework: {error}"));
    ExitCode::from(2)
}

fn name_of(args: &ArgMatches) -> &str {
    args.get_one::<String>("EXERCISE").expect("it is required")
}

/// The version that `--starter` names.
fn chosen<'a>(args: &ArgMatches, versions: &'a [Exercise]) -> Result<Option<&'a Exercise>> {
    let Some(&starter) = args.get_one::<u32>("starter") else { return Ok(None) };
    let found = versions.iter().find(|exercise| exercise.starter == starter);
    Ok(Some(found.ok_or(format!(
        "there is no starter {starter}; the versions are 1 to {}",
        versions.len()
    ))?))
}

fn new(args: &ArgMatches) -> Result<()> {
    let folder: &PathBuf = args.get_one("DIR").expect("it is required");
    let is_solved = args.get_flag("solved");
    let next = if !name_of(args).eq_ignore_ascii_case("game") {
        let versions = Exercise::built_in(name_of(args))?;
        let exercise = chosen(args, &versions)?.unwrap_or(&versions[versions.len() - 1]);
        new::write_starter(exercise, folder, is_solved)?;
        "Read its README.md, then run `cargo test` and `cargo run` there."
    } else if is_solved || args.contains_id("starter") {
        return Err("a game of your own has no solution and no versions".into());
    } else {
        new::write_game(folder)?;
        "Run `cargo run` there, then change src/main.rs."
    };
    let name = checker::printable(&folder.to_string_lossy(), 1000);
    Ok(writeln!(io::stdout(), "Wrote {name}. {next}")?)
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
    let versions = Exercise::built_in(name_of(args))?;
    let machine = Machine::new(confinement(args), &[], NonZeroUsize::MIN)?;
    say(&format!("Preparing {}. {}", versions[0].name, machine.guards()));
    Grader::new(&machine, &versions, None).prepare();
    finish(machine)?;
    Ok(writeln!(io::stdout(), "{} can now be graded here with no network.", versions[0].name)?)
}

fn grade(args: &ArgMatches) -> Result<()> {
    let versions = Exercise::built_in(name_of(args))?;
    let chosen = chosen(args, &versions)?;
    let named: Vec<PathBuf> = args.get_many("SUBMISSION").into_iter().flatten().cloned().collect();
    let (paths, unmatched) = submission::find(&named)?;
    let outputs = outputs(args, &paths)?;
    let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let jobs = args.get_one("jobs").copied().unwrap_or(cores);

    let machine = Machine::new(confinement(args), &paths, jobs)?;
    say(&format!("Grading {}. {}", versions[0].name, machine.guards()));
    let class = Grader::new(&machine, &versions, chosen).grade_all(&paths, jobs);
    let written = write_marks(&class, outputs);
    for pattern in unmatched {
        say(&format!("Warning: nothing matches {}.", pattern.display()));
    }
    if chosen.is_none() {
        say(&marks::note_on_starters(&class, versions.len() as u32));
    }
    // A signal that came after the last mark still ends the program as it would have.
    finish(machine).and(written)
}

/// A file that cannot be written is refused now, and not after the whole class.
fn outputs(args: &ArgMatches, paths: &[PathBuf]) -> Result<Vec<(OutputFile, Format)>> {
    if args.contains_id("gradescope") && paths.len() > 1 {
        return Err(format!("--gradescope takes one submission, not {}", paths.len()).into());
    }
    let formats: [(&str, Format); 3] =
        [("csv", marks::csv), ("excel", marks::csv_for_excel), ("gradescope", marks::gradescope)];
    let mut outputs: Vec<(OutputFile, Format)> = Vec::new();
    for (flag, format) in formats {
        let Some(path) = args.get_one::<PathBuf>(flag) else { continue };
        let file = OutputFile::new(path, paths)?;
        if outputs.iter().any(|(earlier, _)| *earlier == file) {
            return Err(format!("--{flag} and another flag name the same file").into());
        }
        outputs.push((file, format));
    }
    Ok(outputs)
}

/// If one file cannot be written, the others and the table still are.
fn write_marks(class: &[Marks], outputs: Vec<(OutputFile, Format)>) -> Result<()> {
    let graded = class.iter().filter(|marks| marks.is_graded()).count();
    if graded == 0 {
        say("Stopped before anything was graded. No marks were written.");
        return Ok(());
    }
    let (is_partial, mut results) = (graded < class.len(), Vec::new());
    let mut notes = Vec::new();
    if is_partial {
        notes.push(format!(
            "Stopped after {graded} of {} submissions, so these marks are partial.",
            class.len()
        ));
    }
    for (file, format) in outputs {
        let file = if is_partial { file.for_a_part() } else { file };
        let written = format(class).and_then(|content| file.write(&content));
        if is_partial && written.is_ok() {
            notes.push(format!("The partial marks are in {}.", file.path().display()));
        }
        results.push(written);
    }
    results.push(io::stdout().write_all(marks::table(class).as_bytes()).map_err(Into::into));
    say(&notes.join("\n"));
    results.into_iter().collect()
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
