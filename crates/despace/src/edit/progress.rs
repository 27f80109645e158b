//! A progress bar on standard error, for work that is slow enough to need one.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const FIRST_AFTER: Duration = Duration::from_secs(1);
const REDRAW_AFTER: Duration = Duration::from_millis(100);
const CELLS: usize = 25;

/// Dropping it wipes the bar.
pub(super) struct Progress {
    pub(super) done: u64,
    total: u64,
    /// When to draw next, if ever.
    due: Option<Instant>,
    drawn_width: usize,
}

impl Progress {
    pub(super) fn new(total: u64, quiet: bool) -> Self {
        let wanted = !quiet && io::stderr().is_terminal();
        let due = wanted.then(|| Instant::now() + FIRST_AFTER);
        Self { done: 0, total, due, drawn_width: 0 }
    }

    pub(super) fn advance(&mut self, bytes: u64) {
        self.done += bytes;
        if self.due.is_some_and(|due| Instant::now() >= due) {
            let percent = (self.done * 100 / self.total.max(1)).min(100) as usize;
            let bar = format!("[{:CELLS$}] {percent:3}%", "#".repeat(percent * CELLS / 100));
            draw(&bar);
            self.drawn_width = bar.len();
            self.due = Some(Instant::now() + REDRAW_AFTER);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.drawn_width > 0 {
            draw(&format!("{}\r", " ".repeat(self.drawn_width)));
        }
    }
}

fn draw(line: &str) {
    // A terminal that has gone away is no reason to give up the edit.
    let _ = io::stderr().write_all(format!("\r{line}").as_bytes());
}
