//! Confines a process, as far as the system allows.
//!
//! | File | System | Gives |
//! | --- | --- | --- |
//! | `linux.rs`, `calls.rs` | Linux on x86-64 and Arm | The guards: Landlock for files, and seccomp for the rest |
//! | `unix.rs` | Linux and macOS | Limits of time and size, and a group of processes to kill |
//! | `guards.rs`, `limits.rs` | The rest | Nothing in place of those |

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod calls;
#[cfg_attr(
    all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")),
    path = "linux.rs"
)]
mod guards;
#[cfg_attr(unix, path = "unix.rs")]
mod limits;

use std::path::{Path, PathBuf};
use std::process::Command;

use self::guards::Guards;
pub(super) use self::limits::{
    free_bytes, is_out_of_processor_time, kill_group, signals_to_stop, start_a_group, was_killed,
};
use super::machine::Job;
use crate::Result;

/// What the teacher asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Confinement {
    WhatThereIs,
    Required,
    None,
}

pub(super) struct Sandbox {
    /// The error says why there are none.
    guards: std::result::Result<Guards, String>,
}

impl Sandbox {
    pub(super) fn new(
        confinement: Confinement,
        sysroot: &Path,
        private: &[PathBuf],
    ) -> Result<Self> {
        let guards = match confinement {
            Confinement::None => Err("--no-sandbox was given".into()),
            _ => Guards::new(sysroot, private),
        };
        let gap = guards.as_ref().map_or_else(|cause| Some(cause.as_str()), Guards::gap);
        match gap {
            Some(cause) if confinement == Confinement::Required => {
                Err(format!("--require-sandbox: students' code cannot be confined, since {cause}")
                    .into())
            }
            _ => Ok(Self { guards }),
        }
    }

    pub(super) fn is_in_use(&self) -> bool {
        self.guards.is_ok()
    }

    pub(super) fn describe(&self) -> String {
        const CALLS: &str = "reach the network, signal other processes or outlive its step";
        match self.guards.as_ref().map(Guards::gap) {
            Ok(None) => format!(
                "Students' code is confined: it cannot read or change your files, {CALLS}. From starter 2 on, it cannot forge a step."
            ),
            Ok(Some(cause)) => format!(
                "Students' code is confined only in part: it cannot {CALLS}. It can reach your files and forge its marks, since {cause}."
            ),
            Err(cause) => {
                format!("This runs the students' code, and is no sandbox, since {cause}.")
            }
        }
    }

    pub(super) fn confine(&self, command: &mut Command, job: &Job) -> Result<()> {
        limits::start_a_group(command);
        limits::limit(command, job.seconds);
        if let Ok(guards) = &self.guards {
            guards.confine(command, job)?;
        }
        Ok(())
    }
}
