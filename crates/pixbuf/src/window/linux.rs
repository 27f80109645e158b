//! What must happen around minifb's connecting on Linux.

use std::env::{set_var, var_os};
use std::fs::{self, File};
use std::io::{self, Write};

use rustix::stdio::dup2_stdout;

/// Runs `connect`. The steps around it change the whole process, so they are safe, and are taken,
/// only while it has one thread.
pub(super) fn prepared<T>(connect: impl FnOnce() -> T) -> io::Result<T> {
    if !fs::read_dir("/proc/self/task").is_ok_and(|threads| threads.count() == 1) {
        return Ok(connect());
    }
    let is_set = |name| var_os(name).is_some_and(|value| !value.is_empty());
    #[allow(unsafe_code)]
    // SAFETY: this is the process's only thread, so nothing else is reading the environment.
    unsafe {
        // minifb crashes when this names an input method whose daemon is not running.
        set_var("XMODIFIERS", "@im=none");
        // Prefer X11, since GNOME and WSL2 give a Wayland window no title bar. Unset, the name
        // would default to a real socket, or make libwayland print a complaint.
        if is_set("DISPLAY") || !is_set("WAYLAND_DISPLAY") {
            set_var("WAYLAND_DISPLAY", "/dev/null");
        }
    }
    // Where Wayland draws no title bars, minifb complains on standard output, which scripts read.
    io::stdout().flush()?;
    let real_stdout = rustix::io::dup(io::stdout())?;
    dup2_stdout(File::create("/dev/null")?)?;
    let connected = connect();
    dup2_stdout(real_stdout)?;
    Ok(connected)
}
