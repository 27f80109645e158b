//! In place of `linux.rs`, on a system that has no guards.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::grading::machine::Job;

/// There never is one.
pub(super) enum Guards {}

impl Guards {
    pub(super) fn new(_sysroot: &Path, _private: &[PathBuf]) -> Result<Self, String> {
        Err("only Linux on x86-64 or Arm offers one".into())
    }

    pub(super) fn gap(&self) -> Option<&str> {
        match *self {}
    }

    pub(super) fn confine(&self, _command: &mut Command, job: &Job) -> crate::Result<()> {
        let _only_linux_uses = &job.read;
        match *self {}
    }
}
