//! Does what the command line asks for each name, and settles the exit status.

mod args;
mod diff;
mod job;
mod preview;
mod prompt;
#[cfg(windows)]
mod wildcards;

use std::io;
use std::process::ExitCode;

use crate::edit::signals;
use crate::report::{cause, printable, say};
use args::Args;
use job::Job;

/// The exit status is the greatest that any name gives.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Success = 0,
    WouldChange = 1,
    Failure = 2,
}

/// Runs the `despace` command with this process's arguments, streams and signals.
pub fn run() -> ExitCode {
    let status = match Args::parse() {
        Ok(args) => run_all(&args).unwrap_or_else(|error| fail(&cause(&error))),
        Err(help) if !help.use_stderr() => help.exit(),
        Err(mistake) => {
            let text = mistake.to_string();
            let gist = text.trim_start_matches("error: ").lines().take_while(|l| !l.is_empty());
            let gist = gist.map(str::trim).collect::<Vec<_>>().join(" ");
            fail(&format!("{}; try --help", printable(gist.as_bytes())))
        }
    };
    ExitCode::from(status as u8)
}

fn run_all(args: &Args) -> io::Result<Status> {
    signals::survive_file_size_limit()?;
    args.check_word_after_backup()?;
    let mut job = Job::new(args);
    if args.names.is_empty() {
        let name = prompt::ask_for_name()?;
        job.add(&name);
        let status = job.finish();
        prompt::check_nothing_follows(&name)?;
        return Ok(status);
    }
    let names = args.names.clone();
    // All are expanded before the first edit, or a pattern could match a backup that we made.
    #[cfg(windows)]
    let names: Vec<_> = names.into_iter().flat_map(wildcards::expand).collect();
    for name in names {
        job.add(&name);
    }
    Ok(job.finish())
}

fn fail(message: &str) -> Status {
    say(&format!("despace: {message}"));
    Status::Failure
}
