//! Where a program meets its machine.

#[cfg(not(target_family = "wasm"))]
mod desktop;

use std::process::ExitCode;

#[cfg(not(target_family = "wasm"))]
pub(crate) use self::desktop::main;
use crate::Program;

impl Program {
    /// Runs the program as its command line asks. Call it first thing in `main`.
    ///
    /// The status is 0, also for a lost game, or 2 after one line that names a usage or I/O error.
    ///
    /// # Panics
    /// If the game does, after saving a replay that leads to the panic and printing its name.
    pub fn main(&'static self) -> ExitCode {
        main(self, None)
    }
}

/// WebAssembly has no platform, so this fails. A [`Run`](crate::Run) works there as anywhere.
#[cfg(target_family = "wasm")]
pub(crate) fn main(_: &'static Program, _: Option<crate::game::bot::Guest>) -> ExitCode {
    ExitCode::FAILURE
}
