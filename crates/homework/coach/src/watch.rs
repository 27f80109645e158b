//! `cargo watch-steps`.

use std::io::{self, IsTerminal};
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use crate::starter::files_in;

const PAUSE: Duration = Duration::from_millis(40);

/// Runs `test` now, and again whenever a file has changed, until Ctrl-C.
pub(crate) fn after_each_save(test: impl Fn() -> io::Result<bool>) -> io::Result<()> {
    loop {
        let tested = dates();
        if io::stdout().is_terminal() {
            println!("\x1b[2J\x1b[H");
        }
        // An editor may have moved a file away for a moment.
        if let Err(error) = test() {
            println!("error: {error}");
        }
        println!("Waiting for you to save a file. Ctrl-C stops.");
        while dates() == tested {
            thread::sleep(PAUSE);
        }
        // Let the editor finish writing.
        thread::sleep(PAUSE / 2);
    }
}

fn dates() -> Vec<(String, Option<SystemTime>)> {
    let mut dates = Vec::new();
    for file in [files_in("src"), files_in("tests")].concat() {
        // An editor's backups end in other ways.
        if file.ends_with(".rs") || file.to_lowercase().ends_with(".png") {
            let date = fs::metadata(&file).and_then(|found| found.modified()).ok();
            dates.push((file, date));
        }
    }
    dates
}
