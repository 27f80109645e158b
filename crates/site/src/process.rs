//! Runs a program that may never end, or never stop printing.

use std::fs::File;
use std::io::{Read, Seek};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use crate::Result;

const MOST_OUTPUT_MB: u64 = 16;

/// A program that has ended by itself.
#[derive(Debug)]
pub(crate) struct Ended {
    pub(crate) is_success: bool,
    pub(crate) output: String,
    /// Empty if they went to the terminal.
    pub(crate) errors: String,
}

/// Where a program's messages go.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Messages {
    Shown,
    Kept,
}

/// Runs a command with no input, and stops it if it takes too long or prints too much.
pub(crate) fn run(command: &mut Command, messages: Messages, limit: Duration) -> Result<Ended> {
    // Files, since a pipe that nobody reads would block the program.
    let (output, errors) = (tempfile::tempfile()?, tempfile::tempfile()?);
    command.stdin(Stdio::null()).stdout(output.try_clone()?);
    if messages == Messages::Kept {
        command.stderr(errors.try_clone()?);
    }
    let program = command.get_program().display().to_string();
    let mut child = command.spawn().map_err(|error| format!("{program}: {error}"))?;
    let start = Instant::now();
    let cause = loop {
        let status = child.try_wait()?;
        if output.metadata()?.len() + errors.metadata()?.len() > MOST_OUTPUT_MB * 1_000_000 {
            break format!("it printed over {MOST_OUTPUT_MB} MB");
        }
        if let Some(status) = status {
            let (output, errors) = (text(output)?, text(errors)?);
            return Ok(Ended { is_success: status.success(), output, errors });
        }
        if start.elapsed() > limit {
            break format!("it was still running after {} seconds", limit.as_secs());
        }
        thread::sleep(Duration::from_millis(10));
    };
    child.kill()?;
    child.wait()?;
    Err(cause.into())
}

fn text(mut file: File) -> Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

impl Ended {
    /// The first error or panic that it printed, with the line after it. Or else its last line.
    pub(crate) fn cause(&self) -> String {
        let lines: Vec<&str> =
            self.errors.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        for (index, line) in lines.iter().enumerate() {
            let next = lines.get(index + 1).unwrap_or(&"");
            if let Some(start) = line.find("panicked at") {
                return format!("{} {next}", &line[start..]);
            }
            if line.starts_with("error") {
                return format!("{line} {}", next.replace("-->", "at"));
            }
        }
        lines.last().unwrap_or(&"it did not say why").to_string()
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn shell(script: &str, seconds: u64) -> Result<Ended> {
        run(Command::new("sh").args(["-c", script]), Messages::Kept, Duration::from_secs(seconds))
    }

    #[test]
    fn a_program_that_hangs_or_prints_for_ever_is_stopped() {
        let cause = |script, seconds| shell(script, seconds).unwrap_err().to_string();
        assert_eq!(cause("exec sleep 600", 0), "it was still running after 0 seconds");
        assert_eq!(cause("exec yes", 600), "it printed over 16 MB");
        assert_eq!(cause("exec yes >&2", 600), "it printed over 16 MB");
    }

    #[test]
    fn a_program_that_asks_a_question_gets_no_answer() {
        let ended = shell("echo Name; read name || echo 'no name' >&2; exit 1", 600).unwrap();
        assert_eq!((ended.is_success, ended.cause()), (false, "no name".into()));
        assert_eq!(ended.output, "Name\n");
    }
}
