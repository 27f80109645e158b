//! Does what the command line asks for each name, and settles the exit status.

mod args;
mod diff;
mod job;
mod names;
mod preview;
mod prompt;
mod seen;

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
    names::check_word_after_backup()?;
    let name_count = names::given().count();
    let mut job = Job::new(args, name_count);
    if name_count == 0 {
        let name = prompt::ask_for_name()?;
        job.add(&name);
        let status = job.finish();
        prompt::check_nothing_follows(&name)?;
        return Ok(status);
    }
    for name in names::expanded() {
        job.add(&name);
    }
    Ok(job.finish())
}

fn fail(message: &str) -> Status {
    say(&format!("despace: {message}"));
    Status::Failure
}
