//! Outside a step's process: starts it, and learns how it went.

use std::path::Path;
use std::process::Command;
use std::{fs, io};

use crate::{OUTPUT_LIMIT, Step, Stop, TIME_LIMIT, printable, run_limited};

/// Why a step is not done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The code ran, and broke the rule.
    Wrong,
    /// It panicked.
    Panic,
    /// It took too long.
    Timeout,
    /// It asked for too much memory.
    MemoryFlood,
    /// It printed too much.
    OutputFlood,
    /// It ended the program.
    EarlyExit,
    /// The system ended it, as after endless recursion.
    Crash,
}

impl Cause {
    /// Its name in a table of marks.
    pub fn name(self) -> &'static str {
        match self {
            Self::Wrong => "wrong",
            Self::Panic => "panic",
            Self::Timeout => "timeout",
            Self::MemoryFlood => "memory flood",
            Self::OutputFlood => "output flood",
            Self::EarlyExit => "early exit",
            Self::Crash => "crash",
        }
    }
}

/// A step that is not done. Texts that are not known are empty.
#[derive(Clone, Debug)]
pub struct Failure {
    /// Why.
    pub cause: Cause,
    pub(crate) tried: String,
    pub(crate) expected: String,
    pub(crate) happened: String,
    pub(crate) hint: String,
    pub(crate) replay: String,
    printed: Vec<String>,
}

impl Failure {
    /// What a step that is done writes instead.
    pub(crate) const NONE: &str = "done";

    pub(crate) fn new(cause: Cause, expected: String, happened: String) -> Self {
        let (tried, hint, replay, printed) = Default::default();
        Self { cause, tried, expected, happened, hint, replay, printed }
    }

    pub(crate) fn timeout() -> Self {
        let expected = format!("An answer within {} seconds.", TIME_LIMIT.as_secs());
        let happened = "None came. Is there an endless loop, or a wait that never ends?";
        Self::new(Cause::Timeout, expected, happened.into())
    }

    pub(crate) fn encode(&self) -> String {
        let Self { cause, tried, expected, happened, hint, replay, .. } = self;
        let fields = [cause.name(), tried, expected, happened, hint, replay];
        fields.map(|field| field.replace('\0', "\\0")).join("\0")
    }

    fn decode(text: &str) -> Option<Self> {
        let fields: Vec<String> = text.split('\0').map(String::from).collect();
        let [cause, tried, expected, happened, hint, replay] = fields.try_into().ok()?;
        let causes = [Cause::Wrong, Cause::Panic, Cause::Timeout, Cause::MemoryFlood];
        let cause = causes.into_iter().find(|known| known.name() == cause)?;
        Some(Self { cause, tried, expected, happened, hint, replay, printed: Vec::new() })
    }

    /// The rule, what was tried, what was expected, what happened, and a hint.
    pub fn explain(&self, step: &Step) -> String {
        let mut text = paragraph("Rule", &step.rule);
        text += &paragraph("Tried", &self.tried);
        text += &paragraph("Expected", &self.expected);
        text += &paragraph("Happened", &self.happened);
        for (number, line) in self.printed.iter().enumerate() {
            text += &format!("  {:9} {line}\n", if number == 0 { "Printed" } else { "" });
        }
        text + &paragraph("Hint", &self.hint)
    }
}

/// A labelled text, in lines that fit a terminal of 80 columns.
fn paragraph(label: &str, text: &str) -> String {
    let mut lines = String::new();
    let mut line = format!("  {label:9}");
    for word in printable(text, 1000).split(' ') {
        if line.chars().count() + word.chars().count() >= 79 {
            lines += &format!("{line}\n");
            line = " ".repeat(11);
        }
        line += &format!(" {word}");
    }
    if text.is_empty() { String::new() } else { format!("{lines}{line}\n") }
}

/// Runs one step of the program `checks`, and says why if it is not done. `scratch` is a folder
/// that does not exist yet, and is gone again afterwards.
pub fn run_step(checks: &Path, step: &Step, scratch: &Path) -> io::Result<Option<Failure>> {
    let (work, verdict_file) = (scratch.join("work"), scratch.join("verdict"));
    fs::create_dir(scratch)?;
    fs::create_dir(&work)?;
    let mut command = Command::new(checks);
    command.args(["--step", &step.name]).arg(&verdict_file).current_dir(&work);
    // The step times itself, since it knows what it was trying. This is in case that fails.
    let ended = run_limited(command, 2 * TIME_LIMIT);
    let verdict = fs::read_to_string(&verdict_file).unwrap_or_default();
    // The student's code may have left something that cannot be removed. That is no reason to stop.
    let _ = fs::remove_dir_all(scratch);

    let ended = ended?;
    let mut failure = match ended.stop {
        Stop::TooSlow => Failure::timeout(),
        Stop::TooMuchOutput => Failure::new(
            Cause::OutputFlood,
            format!("At most {} MB of printed text.", OUTPUT_LIMIT / 1_000_000),
            "It printed more. Is there a `println!` in an endless loop?".into(),
        ),
        Stop::Exited(_) if verdict == Failure::NONE => return Ok(None),
        Stop::Exited(status) => Failure::decode(&verdict).unwrap_or_else(|| {
            // Windows tells of a crash with a negative status.
            let (cause, question) = match status.code() {
                Some(0..) => (Cause::EarlyExit, "Does it call `process::exit`?"),
                _ => (Cause::Crash, "Does a function call itself, or a file grow, without end?"),
            };
            let happened = format!("The program ended ({status}). {question}");
            Failure::new(cause, "Each function returns to its caller.".into(), happened)
        }),
    };
    let last_lines = ended.output.trim().lines().rev().take(8);
    failure.printed = last_lines.map(|line| printable(line, 200)).collect();
    failure.printed.reverse();
    Ok(Some(failure))
}
