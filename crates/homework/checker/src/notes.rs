//! What a check says: what it tries, a replay of that, and its verdict.

use std::fmt::Write;
use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// A replay shows the moment of its failure for ten seconds.
const FROZEN_TICKS: u32 = 600;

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
            $crate::fail!($expected, $($happened)+);
        }
    };
}

/// Ends the check, with the same two texts as [`ensure!`](crate::ensure).
#[macro_export]
macro_rules! fail {
    ($expected:literal, $($happened:tt)+) => {
        return Err($crate::Mismatch {
            expected: std::fmt::format(format_args!($expected)),
            happened: std::fmt::format(format_args!($($happened)+)),
        })
    };
}

/// Kept outside the check, so that they can still be read when it panics or never returns.
#[derive(Clone)]
pub(crate) struct Notes {
    pub(crate) tried: String,
    pub(crate) hint: &'static str,
    pub(crate) is_in_long_check: bool,
    /// The place and the message of each panic, on any thread.
    pub(crate) panics: Vec<(String, String)>,
    replay: String,
    last_tick: u32,
}

impl Notes {
    /// The text of a replay file, or nothing if no game is being tried.
    pub(crate) fn replay_file(&self) -> String {
        if self.replay.is_empty() {
            return String::new();
        }
        let tick = self.last_tick.max(1);
        format!("replay 1\nfreeze-at {tick}\n{}{} end\n", self.replay, tick + FROZEN_TICKS)
    }
}

pub(crate) fn notes() -> MutexGuard<'static, Notes> {
    static NOTES: Mutex<Notes> = Mutex::new(Notes {
        tried: String::new(),
        hint: "",
        is_in_long_check: false,
        panics: Vec::new(),
        replay: String::new(),
        last_tick: 0,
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

/// Leaves the failure without a replay, because the check does something that no player can.
pub fn forget_replay() {
    notes().replay.clear();
}

/// Adds an event, such as `down Up`, to the replay.
pub fn record_event(tick: u32, event: &str) {
    writeln!(notes().replay, "{tick} {event}").expect("a String takes any text");
    record_until(tick + 1);
}

/// Makes the replay last at least until this tick.
pub fn record_until(tick: u32) {
    let mut notes = notes();
    notes.last_tick = notes.last_tick.max(tick);
}
