//! Runs processes within limits. A fault of the machine stops the grading, and is never a mark.

use std::ffi::c_int;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use std::{env, fs, thread};

use checker::{Ended, Running, Stop, Stopwatch};
use tempfile::TempDir;
use walkdir::WalkDir;

use super::sandbox::{self, Confinement, Sandbox};
use crate::{Result, about};

/// For one file, and for all the files of one submission.
pub(super) const MOST_BYTES: u64 = 256_000_000;
const MOST_FILES: usize = 20_000;
/// With less room than this, a step may have failed for want of it.
const LEAST_ROOM: usize = 4_000_000;
/// For a step that waits for ever. A right solution needs about a thousandth of it.
const STEP_CLOCK: Duration = Duration::from_secs(30);

/// Why the grading did not finish.
#[derive(Clone, Debug)]
pub(crate) enum Stopped {
    /// Such as Ctrl-C.
    Signal(c_int),
    Fault(String),
}

/// The limits of one process that reads or runs a student's code.
pub(super) struct Job {
    /// The folders that it may read, beside the system's.
    pub(super) read: Vec<PathBuf>,
    pub(super) write: PathBuf,
    /// Of processor time.
    pub(super) seconds: u64,
    pub(super) clock: Duration,
}

pub(super) struct Ran {
    pub(super) ended: Ended,
    pub(super) has_written_too_much: bool,
}

impl Ran {
    pub(super) fn has_succeeded(&self) -> bool {
        matches!(self.ended.stop, Stop::Exited(status) if status.success())
    }

    pub(super) fn is_out_of_time(&self) -> bool {
        self.ended.stop == Stop::TooSlow || sandbox::is_out_of_processor_time(self.ended.stop)
    }

    pub(super) fn was_killed_by_another(&self) -> bool {
        sandbox::was_killed(self.ended.stop)
    }
}

/// This computer, for one run of the grader.
pub(crate) struct Machine {
    pub(super) rustc: PathBuf,
    /// Such as `x86_64-unknown-linux-gnu`.
    pub(super) host: String,
    pub(super) step_clock: Duration,
    sandbox: Sandbox,
    folder: Folder,
    signal: Arc<AtomicUsize>,
    fault: OnceLock<String>,
}

impl Machine {
    /// `private` is what students' code must not read, if it is to count as confined.
    pub(crate) fn new(
        confinement: Confinement,
        private: &[PathBuf],
        jobs: NonZeroUsize,
    ) -> Result<Self> {
        let signal = Arc::new(AtomicUsize::new(0));
        for number in sandbox::signals_to_stop() {
            signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
        }
        let temporary = env::temp_dir();
        let folder =
            Folder::new_in(&std::path::absolute(&temporary)?).map_err(about(&temporary))?;
        // The `rustc` on the path is often rustup's, which reads the teacher's files to find the real one.
        let ask = |question: &str| -> Result<String> {
            let answer = Command::new("rustc")
                .args(["--print", question])
                .current_dir(folder.path())
                .output();
            let answer = answer.map_err(|error| format!("cannot run rustc: {error}"))?;
            if !answer.status.success() {
                return Err(
                    format!("rustc failed:\n{}", String::from_utf8_lossy(&answer.stderr)).into()
                );
            }
            Ok(String::from_utf8(answer.stdout)?.trim().into())
        };
        let (sysroot, host) = (PathBuf::from(ask("sysroot")?), ask("host-tuple")?);
        let private = [private, &[env::current_exe()?, folder.path().into()]].concat();
        // More jobs than cores make each one slower by the clock.
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Ok(Self {
            rustc: sysroot.join("bin/rustc").with_extension(env::consts::EXE_EXTENSION),
            host,
            step_clock: STEP_CLOCK * jobs.get().div_ceil(cores).min(1000) as u32,
            sandbox: Sandbox::new(confinement, &sysroot, &private)?,
            folder,
            signal,
            fault: OnceLock::new(),
        })
    }

    /// What the sandbox enforces, as a sentence or two.
    pub(crate) fn guards(&self) -> String {
        self.sandbox.describe()
    }

    /// What to try if the compiler does not work.
    pub(super) fn advice(&self) -> &'static str {
        if self.sandbox.is_in_use() {
            "If the sandbox is the cause, --no-sandbox grades without it."
        } else {
            ""
        }
    }

    pub(crate) fn stopped(&self) -> Option<Stopped> {
        match self.signal.load(Ordering::SeqCst) {
            0 => self.fault.get().cloned().map(Stopped::Fault),
            signal => Some(Stopped::Signal(signal as c_int)),
        }
    }

    /// Does some work, whose error stops all work. What ends after a stop may have suffered from its
    /// cause, so it is thrown away.
    pub(super) fn unless_stopped<T>(&self, work: impl FnOnce() -> Result<T>) -> Option<T> {
        if self.stopped().is_some() {
            return None;
        }
        let result = work().map_err(|fault| self.fault.get_or_init(|| fault.to_string()));
        result.ok().filter(|_| self.stopped().is_none())
    }

    pub(super) fn folder(&self) -> Result<Folder> {
        Ok(Folder::new_in(self.folder.path()).map_err(about(&env::temp_dir()))?)
    }

    /// Writes a file, since quotas and the like show in no other way.
    pub(super) fn expect_room(&self) -> Result<()> {
        let written = tempfile::tempfile_in(self.folder.path())
            .and_then(|mut file| file.write_all(&vec![1; LEAST_ROOM]));
        written.map_err(|error| self.no_room(&error.to_string()))
    }

    /// The stop is noted at once, before the files that filled the disk are removed.
    fn no_room(&self, cause: &str) -> Box<dyn std::error::Error + Send + Sync> {
        let folder = env::temp_dir();
        let fault = format!(
            "{}: {cause}. Make room there, or name another folder in TMPDIR",
            folder.display()
        );
        self.fault.get_or_init(|| fault).as_str().into()
    }

    /// Runs a program that meets no student's code. Gives its output, as an error if it fails.
    pub(super) fn run_own(
        &self,
        mut command: Command,
    ) -> Result<std::result::Result<String, String>> {
        sandbox::start_a_group(&mut command);
        let name = command.get_program().display().to_string();
        let running = Running::start(command, "", usize::MAX)
            .map_err(|error| format!("cannot run {name}: {error}"))?;
        let ran = Ran { ended: self.watch(running, || true)?, has_written_too_much: false };
        if ran.has_succeeded() {
            return Ok(Ok(ran.ended.output));
        }
        self.expect_room()?;
        Ok(Err(ran.ended.output))
    }

    /// Runs a program that reads or runs a student's code. Nothing that it starts outlives it.
    pub(super) fn run(
        &self,
        mut command: Command,
        job: &Job,
        start: impl FnOnce(Command) -> io::Result<Running>,
    ) -> Result<Ran> {
        self.sandbox.confine(&mut command, job)?;
        let name = command.get_program().display().to_string();
        let running = start(command).map_err(|error| format!("cannot run {name}: {error}"))?;
        let mut clock = Stopwatch::start();
        let mut next_count = Duration::ZERO;
        let mut has_written_too_much = false;
        let ended = self.watch(running, || {
            let now = clock.read();
            if now > next_count {
                next_count = now + Duration::from_millis(100);
                has_written_too_much = is_too_large(&job.write);
            }
            now < job.clock && !has_written_too_much
        })?;
        Ok(Ran { ended, has_written_too_much: has_written_too_much || is_too_large(&job.write) })
    }

    fn watch(&self, mut running: Running, mut may_go_on: impl FnMut() -> bool) -> Result<Ended> {
        let waited = running.wait(|| {
            // Code that fills the disk may remove its file again, after another job has suffered.
            if sandbox::free_bytes(self.folder.path()).is_some_and(|free| free < LEAST_ROOM as u64)
            {
                self.no_room("the disk is full");
            }
            self.stopped().is_none() && may_go_on()
        });
        let ended = running.finish_after(sandbox::kill_group)?;
        waited?;
        if self.stopped().is_some() { Err("the grading was stopped".into()) } else { Ok(ended) }
    }
}

fn is_too_large(folder: &Path) -> bool {
    let (mut count, mut bytes) = (0, 0);
    for entry in WalkDir::new(folder).into_iter().take(MOST_FILES + 1) {
        count += 1;
        bytes += entry.and_then(|entry| entry.metadata()).map_or(0, |found| found.len());
    }
    count > MOST_FILES || bytes > MOST_BYTES
}

/// A new folder that only this user can enter. It is removed when this is dropped.
pub(super) struct Folder(TempDir);

impl Folder {
    pub(super) fn new_in(parent: &Path) -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        builder.prefix("homework-").tempdir_in(parent).map(Self)
    }

    pub(super) fn path(&self) -> &Path {
        self.0.path()
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        if fs::remove_dir_all(self.path()).is_err() {
            // The `TempDir` tries again after this.
            open_up(self.path());
        }
    }
}

/// A student's code may have made folders that cannot be entered.
fn open_up(path: &Path) {
    let Ok(found) = path.symlink_metadata() else { return };
    if found.is_symlink() {
        return;
    }
    #[cfg(unix)]
    if found.is_dir() {
        let _ = fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o700));
    }
    for entry in fs::read_dir(path).into_iter().flatten().flatten() {
        open_up(&entry.path());
    }
}
