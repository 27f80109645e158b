//! Holds back Ctrl-C and other signals while temporary files exist.
//!
//! A signal would end the program without running `Drop`. So the handler only makes a note, the
//! next step fails, the temporary files are dropped, and then the signal ends the program.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex};
use std::{fs, io, process};

use signal_hook::consts::signal::*;
use signal_hook::{flag, low_level};

static INSTALLED: Mutex<bool> = Mutex::new(false);
/// Whether a signal may end the program at once.
static AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
/// The signal that was held back, or 0.
static WAITING: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// With any handler for SIGXFSZ, passing `ulimit -f` is an ordinary failed write.
pub(crate) fn survive_file_size_limit() -> io::Result<()> {
    #[cfg(unix)]
    flag::register(SIGXFSZ, Arc::default())?;
    Ok(())
}

/// Makes signals wait, until [`release`].
pub(super) fn hold() -> io::Result<()> {
    let mut installed = INSTALLED.lock().expect("installing cannot panic");
    if !*installed {
        install()?;
        *installed = true;
    }
    AT_ONCE.store(false, SeqCst);
    Ok(())
}

/// Fails if a signal is waiting.
pub(crate) fn check() -> io::Result<()> {
    match WAITING.load(SeqCst) {
        0 => Ok(()),
        _ => Err(io::Error::other("interrupted")),
    }
}

/// To be called when no temporary file is left. A waiting signal takes effect after `report`.
pub(crate) fn release(report: impl FnOnce()) {
    // Printing can block, so a new signal must not wait for it.
    AT_ONCE.store(true, SeqCst);
    report();
    let signal = WAITING.load(SeqCst) as c_int;
    if signal != 0 {
        // Dying of the signal, unlike exiting, also stops a shell loop that runs us.
        if can_die_of(signal) {
            let _ = low_level::emulate_default_handler(signal);
        }
        process::exit(shell_status(signal));
    }
}

fn install() -> io::Result<()> {
    let ignored = ignored();
    for signal in ending() {
        if ignored >> (signal - 1) & 1 == 1 {
            continue;
        }
        flag::register_usize(signal, WAITING.clone(), signal as usize)?;
        if can_die_of(signal) {
            flag::register_conditional_default(signal, AT_ONCE.clone())?;
        } else {
            flag::register_conditional_shutdown(signal, shell_status(signal), AT_ONCE.clone())?;
        }
    }
    Ok(())
}

/// Every signal that ends a program, but for SIGKILL and those that report a crash.
fn ending() -> Vec<c_int> {
    let mut signals = vec![SIGINT, SIGTERM];
    #[cfg(windows)]
    signals.extend([SIGBREAK]);
    #[cfg(unix)]
    signals.extend([SIGHUP, SIGQUIT, SIGUSR1, SIGUSR2, SIGALRM, SIGVTALRM, SIGPROF, SIGXCPU]);
    #[cfg(target_os = "linux")]
    signals.extend([SIGIO, libc::SIGPWR].into_iter().chain(libc::SIGRTMIN()..=libc::SIGRTMAX()));
    signals
}

/// Whether `signal_hook` knows that this signal ends a program.
fn can_die_of(signal: c_int) -> bool {
    low_level::signal_name(signal).is_some_and(|name| name != "SIGIO")
}

/// What a shell reports of a program that a signal ended.
fn shell_status(signal: c_int) -> c_int {
    128 + signal
}

/// The mask of signals that the caller, such as `nohup`, wants ignored. Only Linux tells.
fn ignored() -> u128 {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    mask.and_then(|hex| u128::from_str_radix(hex.trim(), 16).ok()).unwrap_or(0)
}
