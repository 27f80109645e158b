//! Where a program meets its machine.

#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(target_family = "wasm")]
mod web;

use std::panic::RefUnwindSafe;
use std::process::ExitCode;

#[cfg(not(target_family = "wasm"))]
pub(crate) use self::desktop::main;
#[cfg(target_family = "wasm")]
pub(crate) use self::web::main;
use crate::Program;
use crate::game::bot::Guest;

impl Program {
    /// Runs the program as its command line asks. Call it first thing in `main`.
    ///
    /// The status is 0, also for a lost game, or 2 after one line that names a usage or I/O error.
    /// Built for WebAssembly, it takes over the page that `site` makes, and returns at once.
    ///
    /// # Panics
    /// If the game does, after saving a replay that leads to the panic and printing its name.
    pub fn main(&'static self) -> ExitCode {
        main(self, None)
    }

    /// Like [`Self::main`], with a [`Bot`](crate::Bot) in the demo's place. It plays the first of
    /// `modes` unless a flag chooses another, and `--games N` scores it beside the demo.
    pub fn main_with_bot<State: 'static, Moves: 'static>(
        &'static self,
        modes: &'static [&'static str],
        think: impl FnMut(&State) -> Moves + Clone + Send + Sync + RefUnwindSafe + 'static,
    ) -> ExitCode {
        main(self, Some(Guest::new(modes, think)))
    }
}
