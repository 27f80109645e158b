//! `homework grade`: builds each submission in a starter of ours, and runs the steps.

use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use checker::{Step, Stop, printable};
use tempfile::TempDir;

use crate::exercise::Exercise;
use crate::marks::{self, Marks, Outcome};
use crate::submission::{self, RULES, Sources};
use crate::{Result, manifest, starter};

const COMPILE_LIMIT: Duration = Duration::from_secs(60);
/// The first build may have to fetch its libraries.
const FIRST_COMPILE_LIMIT: Duration = Duration::from_secs(600);

/// Grades every submission, with progress on standard error. The marks are in the given order.
pub(crate) fn grade_all(
    exercise: Exercise,
    steps: &[Step],
    paths: &[PathBuf],
    jobs: NonZeroUsize,
) -> Result<Vec<Marks>> {
    eprintln!("Grading {}. This runs the students' code, and is no sandbox.", exercise.name());
    #[cfg(unix)]
    limit_all_processes()?;
    let names = marks::names(paths);
    let next = AtomicUsize::new(0);
    let done = Mutex::new(Vec::new());
    let work = || -> Result<()> {
        let mut desk = Desk { exercise, folder: None };
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(path) = paths.get(index) else { return Ok(()) };
            let marks = Marks { name: names[index].clone(), outcome: desk.grade(path, steps)? };
            let mut done = done.lock().expect("no worker panics");
            let (name, points) = (printable(&marks.name, 200), marks.points(steps));
            eprintln!("[{}/{}] {name}: {points} points", done.len() + 1, paths.len());
            done.push((index, marks));
        }
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..jobs.get().min(paths.len())).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("no worker panics"))
    })?;
    let mut done = done.into_inner().expect("no worker panics");
    done.sort_by_key(|(index, _)| *index);
    Ok(done.into_iter().map(|(_, marks)| marks).collect())
}

/// What the checker cannot count: files, threads' stacks, and the compiler's own memory. Every
/// process that we start inherits these limits.
#[cfg(unix)]
fn limit_all_processes() -> Result<()> {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let mut limits = vec![(Resource::Fsize, 256_000_000), (Resource::Core, 0)];
    if cfg!(target_os = "linux") {
        limits.push((Resource::Data, 4_000_000_000));
    }
    for (resource, most) in limits {
        let old = getrlimit(resource);
        setrlimit(
            resource,
            Rlimit { current: Some(old.current.unwrap_or(most).min(most)), ..old },
        )?;
    }
    Ok(())
}

/// One worker's place. Its starter is made when it is first needed, and then only `src/` changes,
/// so that the libraries are built once.
struct Desk {
    exercise: Exercise,
    folder: Option<TempDir>,
}

impl Desk {
    /// An error is a fault of this machine. A fault of the submission is an outcome.
    fn grade(&mut self, path: &Path, steps: &[Step]) -> Result<Outcome> {
        let sources = match self.read(path) {
            Ok(sources) => sources,
            Err(cause) => return Ok(Outcome::Unreadable(cause.to_string())),
        };
        let folder = self.starter()?;
        fs::remove_dir_all(folder.join("src"))?;
        for (name, bytes) in sources {
            if starter::write(&folder.join("src").join(&name), bytes).is_err() {
                fs::create_dir_all(folder.join("src"))?;
                return Ok(Outcome::Unreadable(format!("no file can be named {name} here")));
            }
        }
        if let Some(errors) = build(folder, COMPILE_LIMIT)? {
            return Ok(Outcome::CompileError(errors));
        }
        let checks =
            folder.join("target/debug/checks").with_extension(std::env::consts::EXE_EXTENSION);
        let mut failures = Vec::new();
        for step in steps {
            let scratch = TempDir::new_in(folder)?;
            failures.push(checker::run_step(&checks, step, &scratch.path().join("step"))?);
        }
        Ok(Outcome::Ran(failures))
    }

    fn read(&self, path: &Path) -> Result<Sources> {
        let sources = submission::read(path)?;
        self.exercise.check_stamp(&String::from_utf8_lossy(&sources[RULES]))?;
        Ok(sources)
    }

    fn starter(&mut self) -> Result<&Path> {
        if self.folder.is_none() {
            let folder = TempDir::with_prefix("homework-")?;
            starter::write_exercise(self.exercise, folder.path(), false)?;
            // Otherwise a broken compiler or network would look like every student's fault.
            if let Some(errors) = build(folder.path(), FIRST_COMPILE_LIMIT)? {
                return Err(format!("the blank starter does not build here:\n{errors}").into());
            }
            self.folder = Some(folder);
        }
        Ok(self.folder.as_ref().expect("it was just made").path())
    }
}

/// Builds a starter's checks. Returns the compiler's errors, if there are any.
fn build(folder: &Path, limit: Duration) -> Result<Option<String>> {
    let cargo = |task: &str, package: &str| {
        let mut cargo = manifest::cargo(folder);
        cargo.args([task, "--package", package, "--quiet", "--color=never", "--target-dir=target"]);
        // Warnings cost nothing, whatever flags the teacher has set.
        cargo.env("CARGO_ENCODED_RUSTFLAGS", "-Awarnings").env("CARGO_INCREMENTAL", "0");
        cargo.env("CARGO_PROFILE_DEV_DEBUG", "false").env("CARGO_PROFILE_DEV_OPT_LEVEL", "0");
        cargo
    };
    // Cargo goes by the times of files, which may be too coarse to tell two students apart.
    let cleaned = cargo("clean", "rules").output()?;
    if !cleaned.status.success() {
        return Err(format!("cargo failed:\n{}", String::from_utf8_lossy(&cleaned.stderr)).into());
    }
    #[cfg_attr(not(unix), allow(unused_mut))]
    let mut command = cargo("build", "checks");
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let ended = checker::run_limited(command, limit)?;
    let cause = match ended.stop {
        Stop::Exited(status) => return Ok((!status.success()).then_some(ended.output)),
        Stop::TooSlow => format!("error: it takes over {} seconds to compile", limit.as_secs()),
        Stop::TooMuchOutput => ended.output,
    };
    // On Windows the compiler ends with cargo. Elsewhere it would go on alone.
    #[cfg(unix)]
    if let Some(group) = rustix::process::Pid::from_raw(ended.id as i32) {
        let _ = rustix::process::kill_process_group(group, rustix::process::Signal::KILL);
    }
    Ok(Some(cause))
}
