//! From the command line to the exit status.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use crate::flags::Flags;
use crate::message::complain;
use crate::{Program, Run, headless, windowed};

impl Program {
    /// Runs the program as its command line asks. Call it first thing in `main`.
    ///
    /// The status is 0, also for a lost game, or 2 after one line that names a usage or I/O error.
    pub fn main(&'static self) -> ExitCode {
        match Flags::parse(self, std::env::args_os()).and_then(|flags| launch(&flags)) {
            Ok(()) => ExitCode::SUCCESS,
            Err(message) => {
                complain(self, &message);
                ExitCode::from(2)
            }
        }
    }
}

fn launch(flags: &Flags) -> Result<(), String> {
    let last_run =
        if flags.headless { Some(headless::play(flags)) } else { windowed::play(flags)? };
    if last_run.is_none() && flags.outputs.paths().next().is_some() {
        complain(flags.program, "warning: no game was played, so no file is written");
    }
    last_run.map_or(Ok(()), |run| print_state(&run).and(flags.outputs.save(&run)))
}

fn print_state(run: &Run) -> Result<(), String> {
    match io::stdout().write_all(run.report().as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(format!("standard output: {error}"))
        }
        _ => Ok(()),
    }
}
