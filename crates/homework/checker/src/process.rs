//! Runs a program that may never end, or never stop printing.

use std::io::{self, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::OUTPUT_LIMIT;

/// Why a program is no longer running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// It ended by itself.
    Exited(ExitStatus),
    /// It was killed for taking too long.
    TooSlow,
    /// It was killed for printing too much.
    TooMuchOutput,
}

/// A program that has run.
#[derive(Debug)]
pub struct Ended {
    /// Why it stopped.
    pub stop: Stop,
    /// What it printed, on both of its streams.
    pub output: String,
    /// The number that its process had.
    pub id: u32,
}

/// Runs a command with no input, until it ends or is over the limit of time or of output.
pub fn run_limited(mut command: Command, time_limit: Duration) -> io::Result<Ended> {
    let (mut reader, writer) = io::pipe()?;
    let mut child =
        command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer).spawn()?;
    // The command holds our end of the pipe open.
    drop(command);

    let (sender, pieces) = mpsc::sync_channel(16);
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(count @ 1..) = reader.read(&mut buffer) {
            if sender.send(buffer[..count].to_vec()).is_err() {
                break;
            }
        }
    });

    let start = Instant::now();
    let mut output = Vec::new();
    let stop = loop {
        match pieces.recv_timeout(Duration::from_millis(200)) {
            Ok(piece) => output.extend(piece),
            // A quiet pipe may be held open by a program that the child left behind.
            Err(quiet) => match child.try_wait()? {
                Some(status) => break Stop::Exited(status),
                None if quiet == RecvTimeoutError::Timeout => {}
                None => thread::sleep(Duration::from_millis(1)),
            },
        }
        if output.len() > OUTPUT_LIMIT {
            break Stop::TooMuchOutput;
        }
        if start.elapsed() > time_limit {
            break Stop::TooSlow;
        }
    };
    child.kill()?;
    child.wait()?;
    Ok(Ended { stop, output: String::from_utf8_lossy(&output).into_owned(), id: child.id() })
}

/// One line of someone's text, cut to `most` characters, that a terminal will not take for commands.
pub fn printable(text: &str, most: usize) -> String {
    let mut line = String::new();
    for letter in text.chars().take(most) {
        let turns_text_round = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if letter.is_control() || turns_text_round {
            line.extend(letter.escape_default());
        } else {
            line.push(letter);
        }
    }
    if text.chars().nth(most).is_some() {
        line += "...";
    }
    line
}
