//! Holds back Ctrl-C and its kin while a temporary file exists.
//!
//! A signal would end the program without running `Drop`. So the handler only makes a note, the
//! next read fails, the temporary file is dropped, and then the signal takes its course.

use std::ffi::c_int;
use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::signal::*;
use signal_hook::{flag, low_level};

#[cfg(unix)]
const ENDING: [c_int; 5] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXCPU];
#[cfg(not(unix))]
const ENDING: [c_int; 2] = [SIGINT, SIGTERM];

/// Whether a signal may end the program at once.
static AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
/// The signal that was held back, or 0.
static WAITING: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

pub(crate) fn install() -> io::Result<()> {
    let ignored = ignored();
    for signal in ENDING.into_iter().filter(|signal| ignored >> (signal - 1) & 1 == 0) {
        flag::register_usize(signal, WAITING.clone(), signal as usize)?;
        flag::register_conditional_default(signal, AT_ONCE.clone())?;
    }
    // With any handler for this one, passing `ulimit -f` is an ordinary failed write.
    #[cfg(unix)]
    flag::register(SIGXFSZ, Arc::default())?;
    Ok(())
}

/// The mask of signals that the caller, such as `nohup`, wants ignored. Only Linux tells.
fn ignored() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    mask.and_then(|hex| u64::from_str_radix(hex.trim(), 16).ok()).unwrap_or(0)
}

/// Signals wait for as long as this lives.
pub(crate) struct Deferred(());

pub(crate) fn defer() -> Deferred {
    AT_ONCE.store(false, SeqCst);
    Deferred(())
}

/// Fails if a signal is waiting.
pub(crate) fn check() -> io::Result<()> {
    match WAITING.load(SeqCst) {
        0 => Ok(()),
        _ => Err(io::Error::other("interrupted")),
    }
}

impl Drop for Deferred {
    fn drop(&mut self) {
        AT_ONCE.store(true, SeqCst);
        if let signal @ 1.. = WAITING.load(SeqCst) {
            // Dying of the signal, unlike exiting, also stops a shell loop that runs us.
            let _ = low_level::emulate_default_handler(signal as c_int);
        }
    }
}
