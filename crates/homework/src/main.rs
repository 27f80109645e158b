//! Hands out the six exercises as starters, and grades a class. `docs/homework.md` is the manual.
//!
//! | Where | Job |
//! | --- | --- |
//! | `starters/` | For each exercise: its brief, blank and solved rules, given program and checks |
//! | `checker/` | Runs the checks, for a student and for the grader alike |
//! | `src/starter.rs`, `src/manifest.rs` | `homework new` |
//! | `src/submission.rs`, `src/grader.rs`, `src/marks.rs` | `homework grade`: read, run, write |

mod exercise;
mod grader;
mod manifest;
mod marks;
mod starter;
mod submission;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::thread;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::exercise::Exercise;
use crate::marks::OutputFile;

/// Every error is a message for the user.
type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// For `map_err`: puts a file's name before an error.
fn about<E: std::fmt::Display>(path: &Path) -> impl Fn(E) -> String {
    move |error| format!("{}: {error}", path.display())
}

fn main() -> ExitCode {
    // Windows leaves it to each program to expand `class/*`.
    let result = match command().get_matches_from(wild::args_os()).subcommand() {
        Some(("new", args)) => new(args),
        Some((_, args)) => grade(args),
        None => unreachable!("clap asks for a subcommand"),
    };
    let Err(error) = result else { return ExitCode::SUCCESS };
    for line in format!("homework: {error}").lines() {
        eprintln!("{}", checker::printable(line, 1000));
    }
    ExitCode::from(2)
}

fn command() -> Command {
    let exercise = Arg::new("EXERCISE").required(true).ignore_case(true);
    let path = |name| Arg::new(name).value_parser(value_parser!(PathBuf));
    let file = |name| path(name).long(name).value_name("FILE");
    let new = Command::new("new")
        .about("Writes an exercise's starter, or with `game` a game of your own")
        .arg(exercise.clone().value_parser([&exercise::NAMES[..], &["game"]].concat()))
        .arg(path("DIR").required(true).help("A new or empty folder"))
        .arg(
            Arg::new("solved")
                .long("solved")
                .action(ArgAction::SetTrue)
                .help("Writes the reference solution instead"),
        );
    let grade = Command::new("grade")
        .about("Grades submissions. This runs the students' code, and is no sandbox")
        .arg(exercise.value_parser(exercise::NAMES))
        .arg(path("SUBMISSION").required(true).num_args(1..).help("A folder, zip or .rs file"))
        .arg(file("csv").help("Writes a row of marks for each submission"))
        .arg(file("gradescope").help("Writes one submission's results.json"))
        .arg(
            Arg::new("jobs")
                .long("jobs")
                .value_name("N")
                .value_parser(value_parser!(NonZeroUsize))
                .help("How many to grade at once [default: one for each core]"),
        );
    Command::new("homework")
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .version(env!("CARGO_PKG_VERSION"))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([new, grade])
}

fn exercise_of(args: &ArgMatches) -> Option<Exercise> {
    Exercise::named(args.get_one::<String>("EXERCISE")?)
}

fn new(args: &ArgMatches) -> Result<()> {
    let folder: &PathBuf = args.get_one("DIR").expect("it is required");
    let is_solved = args.get_flag("solved");
    let next = match exercise_of(args) {
        Some(exercise) => {
            starter::write_exercise(exercise, folder, is_solved)?;
            "Read its README.md, then run `cargo test` and `cargo run` there."
        }
        None if is_solved => return Err("a game of your own has no solution".into()),
        None => {
            starter::write_game(folder)?;
            "Run `cargo run` there, then change src/main.rs."
        }
    };
    let name = checker::printable(&folder.to_string_lossy(), 1000);
    Ok(writeln!(io::stdout(), "Wrote {name}. {next}")?)
}

fn grade(args: &ArgMatches) -> Result<()> {
    let exercise = exercise_of(args).expect("clap knows the names");
    let paths: Vec<PathBuf> = args.get_many("SUBMISSION").into_iter().flatten().cloned().collect();
    if args.contains_id("gradescope") && paths.len() > 1 {
        return Err(format!("--gradescope takes one submission, not {}", paths.len()).into());
    }
    // A file that cannot be written is refused now, and not after the whole class.
    let open = |flag| args.get_one::<PathBuf>(flag).map(|path| OutputFile::new(path, &paths));
    let (csv, gradescope) = (open("csv").transpose()?, open("gradescope").transpose()?);
    if csv.is_some() && csv == gradescope {
        return Err("--csv and --gradescope name the same file".into());
    }
    let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let jobs = args.get_one("jobs").copied().unwrap_or(cores);

    let steps = exercise.steps()?;
    let class = grader::grade_all(exercise, &steps, &paths, jobs)?;
    // If one of the three cannot be written, the others still are.
    let written = [
        csv.map_or(Ok(()), |file| file.write(&marks::csv(&steps, &class)?)),
        gradescope.map_or(Ok(()), |file| file.write(&marks::gradescope(&steps, &class[0])?)),
        io::stdout().write_all(marks::table(&steps, &class).as_bytes()).map_err(Into::into),
    ];
    written.into_iter().collect()
}
