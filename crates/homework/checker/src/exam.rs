//! All the checks of an exercise, for one version of its starter.

use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;
use std::time::Duration;
use std::{env, io};

use crate::notes::notes;
use crate::report::Report;
use crate::{Step, Verdict, hints, read_steps, trial};

/// How one step is checked, in every version of the starter.
#[derive(Clone, Copy, Debug)]
pub struct Check {
    /// The step's name in the brief.
    pub step: &'static str,
    /// Tries the student's code.
    pub run: fn() -> Verdict,
    /// Help for when it finds a broken rule.
    pub hint: &'static str,
}

/// A further check of a step, which runs once its [`Check`] has passed.
#[derive(Clone, Copy, Debug)]
pub struct LongCheck {
    /// The step's name in the brief.
    pub step: &'static str,
    /// The first version of the starter for which it counts. Older work never loses points by it.
    pub since: u32,
    /// Tries the student's code.
    pub run: fn() -> Verdict,
    /// Help for when it finds a broken rule.
    pub hint: &'static str,
}

/// A brief and its checks.
#[derive(Clone, Debug)]
pub struct Exam<'a> {
    brief: &'a str,
    hints: Option<&'a str>,
    checks: &'a [Check],
    long_checks: Vec<LongCheck>,
    starter: u32,
    processor_limit: Duration,
}

impl<'a> Exam<'a> {
    /// For starter 1, with 5 seconds for each step.
    pub fn new(brief: &'a str, checks: &'a [Check]) -> Self {
        let processor_limit = Duration::from_secs(5);
        Self { brief, hints: None, checks, long_checks: Vec::new(), starter: 1, processor_limit }
    }

    /// For this version of the starter, with those of the long checks that count for it. They are
    /// listed in the order of their steps.
    pub fn for_starter(self, starter: u32, long_checks: &[LongCheck]) -> Self {
        let long_checks =
            long_checks.iter().filter(|long| long.since <= starter).copied().collect();
        Self { starter, long_checks, ..self }
    }

    /// With this much processor time for each step.
    pub fn with_seconds(self, seconds: u64) -> Self {
        Self { processor_limit: Duration::from_secs(seconds), ..self }
    }

    /// With more hints, and all of them only on request. In `text`, each step has a heading such as
    /// `## car` and two paragraphs: a nudge, and nearly the answer. A check's own hint comes between.
    pub fn with_hints(self, text: &'a str) -> Self {
        Self { hints: Some(text), ..self }
    }

    /// The whole of a starter's test program. It succeeds once every step is done.
    pub fn main(&self) -> ExitCode {
        match self.run(&env::args().skip(1).collect::<Vec<_>>()) {
            Ok(true) => ExitCode::SUCCESS,
            Ok(false) => ExitCode::FAILURE,
            Err(error) => {
                eprintln!("the checks cannot run: {error}");
                ExitCode::from(2)
            }
        }
    }

    fn run(&self, args: &[String]) -> io::Result<bool> {
        let steps = self.steps().map_err(io::Error::other)?;
        let has = |flags: &[&str]| args.iter().any(|arg| flags.contains(&arg.as_str()));
        let words: Vec<&str> =
            args.iter().map(String::as_str).filter(|arg| !arg.starts_with('-')).collect();
        let report = Report {
            steps: &steps,
            starter: self.starter,
            shows_all_output: has(&["--nocapture", "--no-capture", "--show-output"]),
            hides_hints: self.hints.is_some(),
        };
        match args {
            // The grader asks this before it grades anyone, and `cargo test` to find the program.
            [flag] if flag == "--verify" => {
                println!("{}", env::current_exe()?.display());
                Ok(true)
            }
            [flag, step] if flag == "--step" => {
                let check = self.check_of(step).map_err(io::Error::other)?;
                let long_checks = self.long_checks.clone();
                trial::run(move || try_step(check, &long_checks), self.processor_limit)?;
                Ok(true)
            }
            _ if has(&["--hint"]) => {
                hints::show(&report, self.hints.unwrap_or_default(), self.checks, &words)?;
                Ok(true)
            }
            // Other flags are meant for Rust's own tests, and do no harm.
            _ => report.print(words.first().copied()),
        }
    }

    /// The steps, each of which has a check.
    fn steps(&self) -> Result<Vec<Step>, String> {
        let steps = read_steps(self.brief).map_err(|cause| format!("the brief: {cause}"))?;
        for step in &steps {
            self.check_of(&step.name)?;
            if let Some(text) = self.hints {
                hints::of_step(text, &step.name)?;
            }
        }
        for long in &self.long_checks {
            self.check_of(long.step)?;
        }
        Ok(steps)
    }

    fn check_of(&self, step: &str) -> Result<Check, String> {
        let check = self.checks.iter().find(|check| check.step == step);
        check.copied().ok_or_else(|| format!("step {step} has no check"))
    }
}

/// The whole of a test program that has no long checks. See [`Exam::main`].
pub fn main(brief: &str, checks: &[Check]) -> ExitCode {
    Exam::new(brief, checks).main()
}

/// Runs part of a check that also reaches the code of later steps. A panic is left to those steps.
pub fn ignoring_panics(part: impl FnOnce() -> Verdict) -> Verdict {
    panic::catch_unwind(AssertUnwindSafe(part)).unwrap_or_else(|_| {
        notes().panics.clear();
        Ok(())
    })
}

fn try_step(check: Check, long_checks: &[LongCheck]) -> Verdict {
    notes().hint = check.hint;
    (check.run)()?;
    let earlier: Vec<&LongCheck> =
        long_checks.iter().take_while(|long| long.step != check.step).collect();
    for long in long_checks.iter().filter(|long| long.step == check.step) {
        notes().hint = long.hint;
        notes().is_in_long_check = true;
        match panic::catch_unwind(long.run) {
            Ok(verdict) => verdict?,
            // Long play runs the code of many steps. One mistake costs only the first that meets it.
            Err(_) if panics_in_the_same_place(&earlier) => {}
            Err(panic) => panic::resume_unwind(panic),
        }
    }
    Ok(())
}

fn panics_in_the_same_place(others: &[&LongCheck]) -> bool {
    let last_place = || notes().panics.last().map(|(place, _)| place.clone());
    let place = last_place();
    let own_notes = notes().clone();
    let is_same =
        |other: &&LongCheck| panic::catch_unwind(other.run).is_err() && last_place() == place;
    let is_found = place.is_some() && others.iter().any(is_same);
    *notes() = own_notes;
    is_found
}

#[cfg(test)]
mod tests {
    use super::*;

    const CAR: Check = Check { step: "car", run: || Ok(()), hint: "" };

    #[test]
    fn a_step_with_no_check_is_an_error_of_the_exercise() {
        let brief = "### 1. car (1 point)\nIt drives.\n### 2. hop (1 point)\nIt hops.";
        assert_eq!(Exam::new(brief, &[CAR]).steps(), Err("step hop has no check".into()));
    }

    #[test]
    fn a_long_check_counts_only_from_its_starter() {
        let run = || Err(io::Error::other("it is wrong").into());
        let long_checks = [LongCheck { step: "car", since: 2, run, hint: "" }];
        let passes = |starter| {
            try_step(CAR, &Exam::new("", &[]).for_starter(starter, &long_checks).long_checks)
                .is_ok()
        };
        assert_eq!([1, 2, 3].map(passes), [true, false, false]);
    }
}
