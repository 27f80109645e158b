//! A progress bar on standard error, for work that is slow enough to need one.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const FIRST_AFTER: Duration = Duration::from_secs(1);
const REDRAW_AFTER: Duration = Duration::from_millis(100);
const CELLS: usize = 25;

/// The bar is wiped at the end of the file, or when this is dropped.
pub(super) struct Progress {
    pub(super) done: u64,
    total: u64,
    /// When to draw next, if ever.
    due: Option<Instant>,
    is_drawn: bool,
}

impl Progress {
    pub(super) fn new(total: u64, quiet: bool) -> Self {
        let wanted = !quiet && io::stderr().is_terminal();
        let due = wanted.then(|| Instant::now() + FIRST_AFTER);
        Self { done: 0, total, due, is_drawn: false }
    }

    pub(super) fn advance(&mut self, bytes: u64) {
        self.done += bytes;
        if self.done >= self.total {
            self.wipe();
        } else if self.due.is_some_and(|due| Instant::now() >= due) {
            let percent = (self.done * 100 / self.total) as usize;
            draw(&format!("[{:CELLS$}] {percent:3}%", "#".repeat(percent * CELLS / 100)));
            self.is_drawn = true;
            self.due = Some(Instant::now() + REDRAW_AFTER);
        }
    }

    fn wipe(&mut self) {
        if std::mem::take(&mut self.is_drawn) {
            draw(&format!("{}\r", " ".repeat(CELLS + "[] 100%".len())));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.wipe();
    }
}

fn draw(line: &str) {
    // A terminal that has gone away is no reason to give up the edit.
    let _ = io::stderr().write_all(format!("\r{line}").as_bytes());
}
