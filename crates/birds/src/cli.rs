//! The command line.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::builder::NonEmptyStringValueParser;
use clap::{Arg, ArgMatches, Command, value_parser};

use crate::core::{Bird, Messenger, Penguin, Plain};
use crate::tour::{AnyBird, describe, printable, tour};

/// Runs the `birds` command with this process's arguments.
pub fn run() -> ExitCode {
    let text = match command().try_get_matches() {
        Ok(matches) => {
            matches.subcommand().map_or_else(tour, |(kind, args)| describe(&hatch(kind, args)))
        }
        Err(error) if error.use_stderr() => return fail(&error.to_string()),
        Err(help) => help.to_string(),
    };
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => fail(&error.to_string()),
        _ => ExitCode::SUCCESS,
    }
}

fn command() -> Command {
    let kind = |name, about| {
        let species = Arg::new("NAME").required(true).help("Its species");
        let eggs = Arg::new("eggs").long("eggs").value_name("N").help("How many eggs it lays");
        Command::new(name).about(about).args([
            species.value_parser(NonEmptyStringValueParser::new()),
            eggs.value_parser(value_parser!(u32).range(..=1_000_000)).allow_negative_numbers(true),
        ])
    };
    let message = Arg::new("message").long("message").value_name("TEXT").help("What it carries");
    Command::new("birds")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Prints a bird and what it can do. With no command, a tour of all three kinds")
        .subcommand(kind("bird", "A plain bird"))
        .subcommand(kind("penguin", "A bird that swims"))
        .subcommand(kind("messenger", "A bird that delivers").arg(message))
}

fn hatch(kind: &str, args: &ArgMatches) -> AnyBird {
    let text = |name| args.get_one::<String>(name).cloned().unwrap_or_default();
    let mut bird: AnyBird = match kind {
        "penguin" => Box::new(Bird::new(text("NAME"), Penguin)),
        "messenger" => Box::new(Bird::new(text("NAME"), Messenger::with_message(text("message")))),
        _ => Box::new(Bird::new(text("NAME"), Plain)),
    };
    for _ in 0..args.get_one::<u32>("eggs").copied().unwrap_or(0) {
        bird.lay_egg();
    }
    bird
}

/// Prints the first paragraph of an error as one line.
fn fail(error: &str) -> ExitCode {
    let cause = error.trim_start_matches("error:").split("\n\n").next().unwrap_or_default();
    let cause = printable(&cause.split_whitespace().collect::<Vec<_>>().join(" "));
    let _ = writeln!(io::stderr(), "birds: {cause}; see --help");
    ExitCode::from(2)
}
