//! Lets a check see what code does when the disk is full.

use std::ffi::c_int;
use std::io;

/// These three numbers are the same on Linux, macOS and the BSDs.
const RLIMIT_FSIZE: c_int = 1;
const SIGXFSZ: c_int = 25;
const SIG_IGN: usize = 1;

/// The limit in force, and the most to which it can be raised.
type Limits = [usize; 2];

#[allow(unsafe_code)]
// SAFETY: these are the C library's functions. Its `rlimit` is two numbers of 64 bits here, and
// a reference is a valid pointer to them.
unsafe extern "C" {
    safe fn getrlimit(resource: c_int, limits: &mut Limits) -> c_int;
    safe fn setrlimit(resource: c_int, limits: &Limits) -> c_int;
    unsafe fn signal(number: c_int, handler: usize) -> usize;
}

/// Runs `work` while every write that would make a file longer than `bytes` fails.
pub fn with_files_up_to<T>(bytes: usize, work: impl FnOnce() -> T) -> io::Result<T> {
    let succeeded = |status| if status == 0 { Ok(()) } else { Err(io::Error::last_os_error()) };
    // Unless it is ignored, this signal ends the process, and the write returns no error.
    #[allow(unsafe_code)]
    // SAFETY: ignoring a signal runs no handler.
    unsafe {
        signal(SIGXFSZ, SIG_IGN);
    }
    let mut old = [0; 2];
    succeeded(getrlimit(RLIMIT_FSIZE, &mut old))?;
    succeeded(setrlimit(RLIMIT_FSIZE, &[bytes, old[1]]))?;
    let result = work();
    succeeded(setrlimit(RLIMIT_FSIZE, &old))?;
    Ok(result)
}
