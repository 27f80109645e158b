//! Inside a step's own process: runs the check, and watches it from a second thread.

use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{fs, io, panic, thread};

use crate::{Cause, Failure, MEMORY_LIMIT, TIME_LIMIT, memory};

/// A replay shows the moment of its failure for ten seconds.
const FROZEN_TICKS: u32 = 600;

/// How one step is checked.
#[derive(Clone, Copy, Debug)]
pub struct Check {
    /// The step's name in the brief.
    pub step: &'static str,
    /// Tries the student's code.
    pub run: fn() -> Verdict,
    /// Shown when it fails.
    pub hint: &'static str,
}

/// What a check found.
pub type Verdict<T = ()> = Result<T, Mismatch>;

/// A broken rule, in the game's words. [`ensure!`](crate::ensure) makes one.
#[derive(Debug)]
pub struct Mismatch {
    /// What the rule asks for here.
    pub expected: String,
    /// What the student's code did.
    pub happened: String,
}

/// Lets a check use `?` on files.
impl From<io::Error> for Mismatch {
    fn from(error: io::Error) -> Self {
        Self { expected: "No error.".into(), happened: format!("An error: {error}.") }
    }
}

/// `ensure!(condition, "what was expected", "what happened: {}", value)` ends the check unless the
/// condition holds. Both texts may name variables, as in `format!`.
#[macro_export]
macro_rules! ensure {
    ($condition:expr, $expected:literal, $($happened:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err($crate::Mismatch {
                expected: std::fmt::format(format_args!($expected)),
                happened: std::fmt::format(format_args!($($happened)+)),
            });
        }
    };
}

/// Kept outside the check, so that they can still be read when it panics or never returns.
struct Notes {
    tried: String,
    replay: String,
    last_tick: u32,
    panics: Vec<String>,
}

fn notes() -> MutexGuard<'static, Notes> {
    static NOTES: Mutex<Notes> = Mutex::new(Notes {
        tried: String::new(),
        replay: String::new(),
        last_tick: 0,
        panics: Vec::new(),
    });
    NOTES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Says what the check tries next. That starts afresh, so it also forgets the replay so far.
pub fn trying(what: impl Into<String>) {
    let mut notes = notes();
    notes.tried = what.into();
    notes.replay.clear();
}

/// Starts a replay of what is being tried. `header` is its lines `game NAME`, `seed N` and so on.
pub fn record_game(header: &str) {
    let mut notes = notes();
    notes.replay = format!("# {}\n{header}\n", notes.tried);
    notes.last_tick = 0;
}

/// Adds an event, such as `down Up`, to the replay.
pub fn record_event(tick: u32, event: &str) {
    notes().replay += &format!("{tick} {event}\n");
    record_until(tick + 1);
}

/// Makes the replay last at least until this tick.
pub fn record_until(tick: u32) {
    let mut notes = notes();
    notes.last_tick = notes.last_tick.max(tick);
}

/// Runs a check, and writes how it went to a file, for [`crate::run_step`] to read.
pub(crate) fn run(check: Check, verdict_file: &Path) -> io::Result<()> {
    panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(ToString::to_string).unwrap_or_default();
        let text = panic.to_string();
        let message = text.split_once('\n').map_or("", |(_, message)| message);
        notes().panics.push(format!("It panicked at {place}: {message}"));
    }));
    let Some((cause, expected, happened)) = watch(check) else {
        return fs::write(verdict_file, Failure::NONE);
    };
    let notes = notes();
    let mut failure = Failure::new(cause, expected, happened);
    failure.tried = notes.tried.clone();
    failure.hint = check.hint.into();
    if !notes.replay.is_empty() {
        let tick = notes.last_tick.max(1);
        let end = tick + FROZEN_TICKS;
        failure.replay = format!("replay 1\nfreeze-at {tick}\n{}{end} end\n", notes.replay);
    }
    fs::write(verdict_file, failure.encode())
}

/// If the check fails: the cause, what was expected and what happened.
fn watch(check: Check) -> Option<(Cause, String, String)> {
    memory::start_watching();
    let (sender, verdict) = mpsc::channel();
    thread::spawn(move || sender.send((check.run)()));
    let start = Instant::now();
    loop {
        match verdict.recv_timeout(Duration::from_millis(5)) {
            Ok(verdict) => {
                return verdict.err().map(|wrong| (Cause::Wrong, wrong.expected, wrong.happened));
            }
            Err(RecvTimeoutError::Disconnected) => {
                // A panic in one thread often causes one in another, so both are told.
                let panics = &notes().panics;
                let last_two = panics[panics.len().saturating_sub(2)..].join(". Then: ");
                return Some((Cause::Panic, "No panic.".into(), last_two));
            }
            Err(RecvTimeoutError::Timeout) => {}
        }
        if memory::is_flooded() {
            let expected = format!("At most {} MB of memory in use.", MEMORY_LIMIT / 1_000_000);
            let happened = "It asked for more. Does a list or a text grow without end?";
            return Some((Cause::MemoryFlood, expected, happened.into()));
        }
        if start.elapsed() > TIME_LIMIT {
            let Failure { cause, expected, happened, .. } = Failure::timeout();
            return Some((cause, expected, happened));
        }
    }
}
