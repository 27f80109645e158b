//! Makes Ctrl-C, `kill` and a closed terminal close the window, so that nothing is lost.

use std::ffi::c_int;
use std::io;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::thread::{self, sleep};
use std::time::Duration;

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

/// For this long after a signal, more are held back, as `timeout` sends two. A game that has not
/// looked at the signal by then is stuck in a loop, and is ended.
const TIME_TO_SAVE: Duration = Duration::from_secs(3);

/// Signals wait until this is dropped. After that, say while a GIF is written, they act at once.
pub(super) struct Signals {
    /// The last signal's number, or 0.
    received: Arc<AtomicUsize>,
    is_seen: Arc<AtomicBool>,
    act_at_once: Arc<AtomicBool>,
}

impl Signals {
    pub(super) fn hold_back() -> io::Result<Self> {
        let signals =
            Self { received: Arc::default(), is_seen: Arc::default(), act_at_once: Arc::default() };
        signals.listen_for(SIGINT)?;
        signals.listen_for(SIGTERM)?;
        #[cfg(unix)]
        if !is_ignored(libc::SIGHUP) {
            signals.listen_for(libc::SIGHUP)?;
        }
        let (received, is_seen) = (signals.received.clone(), signals.is_seen.clone());
        let act_at_once = signals.act_at_once.clone();
        thread::spawn(move || {
            while received.load(SeqCst) == 0 {
                sleep(Duration::from_millis(500));
            }
            sleep(TIME_TO_SAVE);
            act_at_once.store(true, SeqCst);
            if !is_seen.load(SeqCst) {
                let _ = low_level::emulate_default_handler(received.load(SeqCst) as c_int);
            }
        });
        Ok(signals)
    }

    pub(super) fn ask_to_stop(&self) -> bool {
        self.received.load(SeqCst) != 0
    }

    /// Says that the game has stopped, so saving may take the time that it needs.
    pub(super) fn game_has_stopped(&self) {
        self.is_seen.store(true, SeqCst);
    }

    fn listen_for(&self, signal: c_int) -> io::Result<()> {
        flag::register_conditional_default(signal, self.act_at_once.clone())?;
        flag::register_usize(signal, self.received.clone(), signal as usize).map(drop)
    }
}

impl Drop for Signals {
    fn drop(&mut self) {
        self.act_at_once.store(true, SeqCst);
    }
}

/// Whether our caller, such as `nohup`, wants a signal ignored.
#[cfg(unix)]
#[allow(unsafe_code)]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`. Given no new action, the call only fills that in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}
