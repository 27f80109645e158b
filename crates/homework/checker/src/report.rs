//! What a starter's `cargo test` prints.

use std::time::Duration;
use std::{env, fs, io, process};

use crate::{Cause, Failure, Step, Ticket};

/// A student is waiting, so this is shorter than the grader's limit.
pub(crate) const CLOCK_LIMIT: Duration = Duration::from_secs(10);

/// `cargo test` runs in the checks' own folder, two below the starter's.
const REPLAY_FILE: &str = "../../failure.replay";

/// Lists the steps, or only the `chosen` one, and says whether they are all done.
pub(crate) fn report(steps: &[Step], starter: u32, chosen: Option<&String>) -> io::Result<bool> {
    let program = env::current_exe()?;
    let (mut earned, mut out_of) = (0, 0);
    let mut first_failure = None;
    let mut is_stuck = false;
    println!();
    for (number, step) in (1..).zip(steps) {
        let is_named = |name: &String| name.eq_ignore_ascii_case(&step.name);
        if chosen.is_some_and(|name| !is_named(name) && *name != number.to_string()) {
            continue;
        }
        out_of += step.points;
        let scratch = program.with_file_name(format!("step-{}-{number}", process::id()));
        let ticket = Ticket::new(starter, CLOCK_LIMIT);
        let state = if is_stuck {
            // The same endless loop would hold up each of the other steps too.
            "not run"
        } else if let Some(failure) = ticket.run(&program, step, &scratch)? {
            is_stuck = failure.cause == Cause::Timeout;
            first_failure.get_or_insert((number, step, failure));
            "not done"
        } else {
            earned += step.points;
            "done"
        };
        println!("  {number}. {:12}{state:10}{:2} points", step.name, step.points);
    }
    if out_of == 0 {
        let names: Vec<&str> = steps.iter().map(|step| step.name.as_str()).collect();
        return Err(io::Error::other(format!("there is no such step; try {}", names.join(", "))));
    }
    println!("\n{earned} of {out_of} points.\n");

    // The replay of an earlier failure would mislead.
    let _ = fs::remove_file(REPLAY_FILE);
    if let Some((number, step, failure)) = &first_failure {
        explain(*number, step, failure)?;
    }
    Ok(first_failure.is_none())
}

fn explain(number: u32, step: &Step, failure: &Failure) -> io::Result<()> {
    println!("Next: step {number}, {}", step.name);
    print!("{}", failure.explain(step));
    if !failure.replay.is_empty() {
        fs::write(REPLAY_FILE, &failure.replay)?;
        println!("  Watch it  cargo run -- --replay failure.replay");
    }
    println!();
    Ok(())
}
