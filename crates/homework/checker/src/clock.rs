//! The two ways in which time is counted.

use std::ffi::c_long;
use std::time::{Duration, Instant};

/// The processor time that all threads of this process have used. Windows gives the time since the
/// process started instead.
pub(crate) fn processor_time() -> Duration {
    #[allow(unsafe_code)]
    // SAFETY: this is the C library's `clock`, which takes nothing and only returns a number.
    unsafe extern "C" {
        safe fn clock() -> c_long;
    }
    let count = u64::try_from(clock()).unwrap_or(0);
    if cfg!(windows) { Duration::from_millis(count) } else { Duration::from_micros(count) }
}

/// Time by the clock, without the time for which the process was stopped, as by Ctrl-Z or a
/// laptop's lid. Read it many times a second.
#[derive(Debug)]
pub struct Stopwatch {
    last_read: Instant,
    total: Duration,
}

impl Stopwatch {
    /// Starts at 0.
    pub fn start() -> Self {
        Self { last_read: Instant::now(), total: Duration::ZERO }
    }

    /// The time so far.
    pub fn read(&mut self) -> Duration {
        let now = Instant::now();
        self.total += (now - self.last_read).min(Duration::from_millis(100));
        self.last_read = now;
        self.total
    }
}
