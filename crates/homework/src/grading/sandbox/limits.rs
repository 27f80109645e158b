//! In place of `unix.rs`, on a system where the clock and the checker's own counts are the only limits.

use std::path::Path;
use std::process::Command;

use checker::Stop;

pub(crate) fn signals_to_stop() -> Vec<std::ffi::c_int> {
    vec![signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM]
}

pub(crate) fn start_a_group(_command: &mut Command) {}

pub(crate) fn kill_group(_leader: u32) {}

pub(super) fn limit(_command: &mut Command, _seconds: u64) {}

pub(crate) fn is_out_of_processor_time(_stop: Stop) -> bool {
    false
}

pub(crate) fn was_killed(_stop: Stop) -> bool {
    false
}

pub(crate) fn free_bytes(_folder: &Path) -> Option<u64> {
    None
}
