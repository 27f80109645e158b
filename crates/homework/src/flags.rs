//! The command line.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, Command, value_parser};

use crate::exercise;

pub(crate) fn command() -> Command {
    let exercise = |others: &[&'static str]| {
        let names = exercise::names().into_iter().chain(others.iter().copied());
        Arg::new("EXERCISE")
            .required(true)
            .ignore_case(true)
            .value_parser(PossibleValuesParser::new(names))
    };
    let path = |name| Arg::new(name).value_parser(value_parser!(PathBuf));
    let file = |name| path(name).long(name).value_name("FILE");
    let switch = |name| Arg::new(name).long(name).action(ArgAction::SetTrue);
    let number = |name| Arg::new(name).long(name).value_name("N");
    let starter = number("starter").value_parser(value_parser!(u32));
    let sandbox = [
        switch("require-sandbox")
            .help("Refuses to grade unless students' code can be fully confined"),
        switch("no-sandbox")
            .conflicts_with("require-sandbox")
            .help("Runs students' code with your rights"),
    ];

    let new = Command::new("new")
        .about("Writes an exercise's starter, or with `game` a game of your own")
        .arg(exercise(&["game"]))
        .arg(path("DIR").required(true).help("A new or empty folder"))
        .arg(switch("solved").help("Writes the reference solution instead"))
        .arg(starter.clone().help("Writes this version of the starter [default: the newest]"));
    let grade = Command::new("grade")
        .about("Grades submissions. On Linux, the students' code runs in a sandbox")
        .arg(exercise(&[]))
        .arg(path("SUBMISSION").required(true).num_args(1..).help("A folder, zip or .rs file"))
        .arg(file("csv").help("Writes a row of marks for each submission, for scripts"))
        .arg(file("excel").help("Writes the same CSV in the form that Excel opens rightly"))
        .arg(file("gradescope").help("Writes one submission's results.json"))
        .arg(starter.help("Grades everyone by this version [default: the one in each first line]"))
        .arg(
            number("jobs")
                .value_parser(value_parser!(NonZeroUsize))
                .help("How many to grade at once [default: one for each core]"),
        )
        .args(&sandbox);
    let prepare = Command::new("prepare")
        .about("Downloads and tries what grading needs, so that it then needs no network")
        .arg(exercise(&[]))
        .args(&sandbox);
    Command::new("homework")
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .version(env!("CARGO_PKG_VERSION"))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([new, grade, prepare])
}
