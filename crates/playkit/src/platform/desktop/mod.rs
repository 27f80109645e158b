//! Linux, Windows and macOS: from the command line to the exit status.

mod best;
mod crash;
mod files;
mod flags;
mod growing;
mod headless;
mod message;
mod outputs;
mod recorder;
mod saver;
mod signals;
mod speaker;
mod window;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use etcetera::BaseStrategy;

use self::flags::Flags;
use crate::{Program, Replay, ReplayError};

impl Program {
    /// Runs the program as its command line asks. Call it first thing in `main`.
    ///
    /// The status is 0, also for a lost game, or 2 after one line that names a usage or I/O error.
    ///
    /// # Panics
    /// If the game does, after saving a replay that leads to the panic and printing its name.
    pub fn main(&'static self) -> ExitCode {
        let played = Flags::parse(self, std::env::args_os()).and_then(|flags| {
            if flags.headless { headless::play(&flags) } else { window::play(&flags) }
        });
        match played {
            Ok(()) => ExitCode::SUCCESS,
            Err(message) => {
                message::complain(self, &message);
                ExitCode::from(2)
            }
        }
    }
}

impl Replay {
    /// Reads a replay of `program` from a file.
    pub fn open(path: impl AsRef<Path>, program: &'static Program) -> Result<Self, ReplayError> {
        Self::read(File::open(path).map_err(ReplayError::Io)?, program)
    }
}

/// Where a program keeps a user's files. `None` for a user with no home.
fn data_folder(program: &Program) -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.data_dir().join(program.name))
}
