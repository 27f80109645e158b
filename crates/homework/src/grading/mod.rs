//! `homework grade`: builds each submission, and runs its steps.
//!
//! | File | Job |
//! | --- | --- |
//! | `kit.rs` | Builds the checks and the libraries, once for the whole class |
//! | `desk.rs` | One submission, in a folder of its own: compile it, and run each step |
//! | `machine.rs` | Runs a process within limits, and tells a fault of the machine from a mark |
//! | `sandbox/` | Confines such a process |

mod desk;
mod kit;
mod machine;
mod sandbox;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock};
use std::thread;

use checker::printable;

use self::kit::Kit;
pub(crate) use self::machine::{Machine, Stopped};
pub(crate) use self::sandbox::Confinement;
use crate::Result;
use crate::exercise::{self, Exercise};
use crate::files::Files;
use crate::marks::{Marks, Outcome};
use crate::submission::{self, RULES};

/// Grades submissions of one exercise.
pub(crate) struct Grader<'a> {
    machine: &'a Machine,
    /// Each version of the starter, oldest first, and its kit once that is needed.
    versions: Vec<(&'a Exercise, OnceLock<Option<Kit>>)>,
    /// The version by which everyone is graded, whatever their stamp says.
    chosen: Option<&'a Exercise>,
}

impl<'a> Grader<'a> {
    pub(crate) fn new(
        machine: &'a Machine,
        versions: &'a [Exercise],
        chosen: Option<&'a Exercise>,
    ) -> Self {
        let versions = versions.iter().map(|exercise| (exercise, OnceLock::new())).collect();
        Self { machine, versions, chosen }
    }

    /// Builds and tries what grading needs, which downloads any libraries.
    pub(crate) fn prepare(&self) {
        for (exercise, _) in &self.versions {
            self.kit(exercise);
        }
    }

    /// Grades every submission, with progress on standard error. The marks are in the given order.
    /// If the machine is stopped meanwhile, the rest are `Outcome::NotGraded`.
    pub(crate) fn grade_all(&self, paths: &[PathBuf], jobs: NonZeroUsize) -> Vec<Marks> {
        let waiting = |name| Marks {
            name,
            steps: self.usual().steps.clone(),
            starter: None,
            outcome: Outcome::NotGraded,
        };
        let class =
            Mutex::new(submission::names(paths).into_iter().map(waiting).collect::<Vec<_>>());
        let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let work = || loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(path) = paths.get(index) else { break };
            let Some((exercise, outcome)) = self.machine.unless_stopped(|| self.grade(path)) else {
                break;
            };

            let marks = &mut class.lock().expect("no worker panics")[index];
            marks.outcome = outcome;
            if let Some(exercise) = exercise {
                (marks.steps, marks.starter) = (exercise.steps.clone(), Some(exercise.starter));
            }
            let (count, name) =
                (done.fetch_add(1, Ordering::Relaxed) + 1, printable(&marks.name, 200));
            crate::say(&format!("[{count}/{}] {name}: {} points", paths.len(), marks.points()));
        };
        thread::scope(|scope| {
            for _ in 0..jobs.get().min(paths.len()) {
                scope.spawn(work);
            }
        });
        class.into_inner().expect("no worker panics")
    }

    fn usual(&self) -> &'a Exercise {
        self.chosen.unwrap_or(self.versions[self.versions.len() - 1].0)
    }

    /// An error is a fault of this machine. A fault of the submission is an outcome.
    fn grade(&self, path: &Path) -> Result<(Option<&'a Exercise>, Outcome)> {
        let (exercise, sources) = match self.read(path) {
            Ok(read) => read,
            Err(cause) => return Ok((None, Outcome::Unreadable(cause.to_string()))),
        };
        let kit = self.kit(exercise).ok_or("the checks could not be built")?;
        Ok((Some(exercise), desk::grade(self.machine, kit, sources)?))
    }

    /// The sources, and the version by which to grade them. With no stamp, that is version 1.
    fn read(&self, path: &Path) -> Result<(&'a Exercise, Files)> {
        let mut sources = submission::read(path)?;
        let own = &self.usual().name;
        let stamp = exercise::read_stamp(&String::from_utf8_lossy(sources.bytes(RULES)?));
        let (name, starter) = stamp.unwrap_or((own.clone(), 1));
        if name != *own {
            return Err(format!("it is a starter of {name}, not of {own}").into());
        }
        let stamped = self.versions.get(starter as usize - 1).map(|(exercise, _)| *exercise);
        let exercise = self.chosen.or(stamped);
        let exercise =
            exercise.ok_or(format!("starter {starter} needs a later release of homework"))?;
        // Starter 1 had no pictures, so a picture with an odd name must not cost it anything.
        sources.0.retain(|name, _| exercise.starter > 1 || submission::has_ending(name, ".rs"));
        Ok((exercise, sources))
    }

    fn kit(&self, exercise: &Exercise) -> Option<&Kit> {
        let (_, kit) = &self.versions[exercise.starter as usize - 1];
        kit.get_or_init(|| self.machine.unless_stopped(|| Kit::build(self.machine, exercise)))
            .as_ref()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "compiles starters"]
    fn a_step_with_no_check_stops_the_grading() {
        let mut files = Files::built_in("crates/homework/exercises/birds");
        files.add(
            "brief.md",
            format!("{}\n### 7. sings (5 points)\n\nIt sings.\n", files.text("brief.md").unwrap()),
        );
        let versions = Exercise::versions("birds", &files).unwrap();
        let machine = Machine::new(Confinement::WhatThereIs, &[], NonZeroUsize::MIN).unwrap();
        Grader::new(&machine, &versions, None).prepare();
        let Some(Stopped::Fault(fault)) = machine.stopped() else { panic!("it went on") };
        assert!(fault.contains("step sings has no check"), "{fault}");
    }
}
