//! The command line.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, Command, value_parser};

use crate::{exercise, sheet};

pub(crate) fn command() -> Command {
    let path = |name| Arg::new(name).value_parser(value_parser!(PathBuf));
    let names = Vec::from_iter(exercise::names());
    let exercise = path("EXERCISE")
        .required(true)
        .help(format!("{}, or your own exercise's folder", names.join(", ")));
    let new_folder = path("DIR").required(true).help("A new or empty folder");
    let file = |name| path(name).long(name).value_name("FILE");
    let switch = |name| Arg::new(name).long(name).action(ArgAction::SetTrue);
    let text = |name, value| Arg::new(name).long(name).value_name(value);
    let number = |name| text(name, "N");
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
        .args([&exercise, &new_folder])
        .arg(
            switch("github")
                .help("Adds a workflow, with which GitHub runs the checks at each push"),
        )
        .arg(switch("solved").help("Writes the reference solution instead"))
        .arg(starter.clone().help("Writes this version of the starter [default: the newest]"));
    let grade = Command::new("grade")
        .about("Grades submissions. On Linux, the students' code runs in a sandbox")
        .arg(&exercise)
        .arg(
            path("SUBMISSION")
                .required(true)
                .num_args(1..)
                .help("A course site's download, or one student's folder, archive or .rs file"),
        )
        .arg(
            path("out")
                .long("out")
                .value_name("DIR")
                .help("Writes the marks, the feedback, the sources and a review there"),
        )
        .arg(
            file("gradebook")
                .requires("out")
                .help("Fills a copy of this export from your course site"),
        )
        .arg(
            text("column", "HEADING")
                .requires("gradebook")
                .help("The gradebook's column, or a part of its heading"),
        )
        .arg(
            text("out-of", "POINTS")
                .requires("gradebook")
                .value_parser(points)
                .help("Scales the marks to this many points [default: the column's points]"),
        )
        .arg(text("due", "TIME").value_parser(time).help(
            "The deadline, such as \"2026-10-05 23:59\". A later attempt in Blackboard is late",
        ))
        .arg(
            switch("any-exercise")
                .help("Also grades work whose first line names another exercise or other figures"),
        )
        .arg(file("csv").help("Writes a row of marks for each submission, for scripts"))
        .arg(file("excel").help("Writes the same CSV with a byte-order mark, which Excel needs"))
        .arg(file("gradescope").help("Writes one submission's results.json"))
        .arg(
            starter
                .clone()
                .help("Grades everyone by this version [default: the one in each first line]"),
        )
        .arg(
            number("jobs")
                .value_parser(value_parser!(NonZeroUsize))
                .help("How many to grade at once [default: one for each core]"),
        )
        .args(&sandbox);
    let prepare = Command::new("prepare")
        .about("Downloads and tests what grading needs, so that you can grade with no network")
        .arg(&exercise)
        .args(&sandbox);
    let copy = Command::new("copy")
        .about("Copies one of our exercises to a folder, for you to change")
        .arg(
            Arg::new("NAME")
                .required(true)
                .ignore_case(true)
                .value_parser(PossibleValuesParser::new(names)),
        )
        .arg(new_folder);
    let prove = Command::new("prove")
        .about("Checks that the blank starter earns 0, the reference earns all, and every step has a check")
        .arg(&exercise)
        .args(&sandbox);
    let gradescope = Command::new("gradescope")
        .about("Writes an autograder for Gradescope")
        .arg(exercise)
        .arg(path("ZIP").required(true).help("A new file"))
        .arg(starter.help("Grades by this version [default: the newest]"));
    Command::new("homework")
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .version(env!("CARGO_PKG_VERSION"))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([new, grade, prepare, copy, prove, gradescope])
}

fn points(text: &str) -> Result<f64, &'static str> {
    sheet::number(text).filter(|&points| points > 0.0).ok_or("it must be a number above 0")
}

/// As digits, such as 20261005235959. What is left out is as late as it can be.
fn time(text: &str) -> Result<u64, &'static str> {
    let digits = text.replace(['-', ' ', ':', 'T'], "");
    let rest = digits.len().checked_sub(8).filter(|_| text.find('-') == Some(4));
    let rest = rest.filter(|length| length % 2 == 0).and_then(|length| "235959".get(length..));
    rest.and_then(|rest| (digits + rest).parse().ok()).ok_or("write it as 2026-10-05 23:59")
}
