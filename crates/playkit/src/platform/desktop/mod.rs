//! Linux, Windows and macOS: from the command line to the exit status.

mod best;
mod contest;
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
mod store;
mod window;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use etcetera::BaseStrategy;

use self::flags::Flags;
use crate::game::bot::Guest;
use crate::{Program, Replay, ReplayError};

pub(crate) fn main(program: &'static Program, guest: Option<Guest>) -> ExitCode {
    match Flags::parse(program, guest).and_then(|flags| play(&flags)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            message::complain(program, &message);
            ExitCode::from(2)
        }
    }
}

fn play(flags: &Flags) -> Result<(), String> {
    match flags.games {
        Some(games) => contest::play(flags, games),
        None if flags.headless => headless::play(flags),
        None => window::play(flags),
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
