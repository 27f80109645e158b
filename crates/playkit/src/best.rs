//! The best run of each scored mode, kept as a replay in the user's data folder.
//!
//! No score is stored: playing the replay gives it, so the two cannot disagree.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use crate::files::{self, create_numbered};
use crate::message::{about_file, complain};
use crate::run::Driver;
use crate::{Mode, Program, Replay, ReplayError, Run};

/// A best run ends at most two minutes after its last point.
const IDLE_TICKS_KEPT: u32 = 120 * crate::TICKS_PER_SECOND;

/// A kept game.
pub(crate) struct Best {
    pub(crate) score: u32,
    pub(crate) replay: Replay,
}

/// One program's best runs.
pub(crate) struct BestRuns {
    program: &'static Program,
    /// `None` for a user with no home.
    folder: Option<PathBuf>,
}

impl BestRuns {
    pub(crate) fn of_user(program: &'static Program) -> Self {
        let data = etcetera::choose_base_strategy().map(|folders| folders.data_dir());
        Self::under(data.ok(), program)
    }

    pub(crate) fn under(data: Option<PathBuf>, program: &'static Program) -> Self {
        Self { program, folder: data.map(|data| data.join(program.name)) }
    }

    /// The mode's best run, if it has a readable one.
    pub(crate) fn get(&self, mode: &Mode) -> Option<Best> {
        self.read(mode).ok().flatten()
    }

    /// Keeps the run if it counts and beats the best so far, and says whether it did.
    pub(crate) fn offer(&self, run: &Run) -> Result<bool, String> {
        if run.driver() != Driver::Player || !run.setup().is_ranked() || run.game().score() == 0 {
            return Ok(false);
        }
        let failure = |cause| format!("the best run is not saved: {cause}");
        let folder =
            self.folder.as_ref().ok_or_else(|| failure("there is no home folder".into()))?;
        self.replace(folder, run).map_err(|error| failure(about_file(folder, error)))
    }

    fn replace(&self, folder: &Path, run: &Run) -> io::Result<bool> {
        fs::create_dir_all(folder)?;
        // Held from the comparison to the rename, so that of two programs the better run wins.
        let lock = File::create(folder.join("lock"))?;
        lock.lock()?;

        let mode = run.setup().mode;
        let path = folder.join(file_name(mode));
        match self.read(mode) {
            Ok(Some(best)) if best.score >= run.game().score() => return Ok(false),
            Ok(_) => {}
            Err(cause) => {
                let (_, aside) =
                    create_numbered(|number| path.with_extension(format!("unreadable-{number}")))?;
                fs::rename(&path, &aside)?;
                let note = format!("{cause}; set aside as {}", aside.display());
                complain(self.program, &about_file(&path, note));
            }
        }
        // Every menu plays this file to learn its score, so hours of idling are left out.
        let replay = run.recording_until(run.last_scored() + IDLE_TICKS_KEPT);
        files::replace(&path, |out| write!(out, "{replay}"))?;
        Ok(true)
    }

    fn read(&self, mode: &Mode) -> Result<Option<Best>, String> {
        let Some(folder) = &self.folder else { return Ok(None) };
        let replay = match Replay::open(folder.join(file_name(mode)), self.program) {
            Err(ReplayError::Io(error)) if error.kind() == ErrorKind::NotFound => return Ok(None),
            opened => opened.map_err(|error| error.to_string())?,
        };
        if replay.setup.mode.name != mode.name || !replay.setup.is_ranked() {
            return Err("a game by other rules".into());
        }
        let mut run = Run::replay(replay.clone());
        run.finish();
        Ok(Some(Best { score: run.game().score(), replay }))
    }
}

fn file_name(mode: &Mode) -> String {
    format!("best-{}.replay", mode.name)
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;
    use crate::toy::{TOY, run_with_presses};

    fn store(data: &TempDir) -> BestRuns {
        BestRuns::under(Some(data.path().into()), &TOY)
    }

    fn best_score(data: &TempDir) -> Option<u32> {
        store(data).get(&TOY.modes[0]).map(|best| best.score)
    }

    #[test]
    fn only_a_higher_score_replaces_the_best_run() {
        let data = TempDir::new().unwrap();
        let kept =
            [0, 3, 2, 3, 4].map(|score| store(&data).offer(&run_with_presses(&[], score)).unwrap());
        assert_eq!((kept, best_score(&data)), ([false, true, false, false, true], Some(4)));
    }

    #[test]
    fn a_best_run_leaves_out_a_long_idle_end() {
        let (data, mut run) = (TempDir::new().unwrap(), run_with_presses(&[], 3));
        (0..100_000).for_each(|_| drop(run.step()));
        run.send(pixbuf::Event::Down(pixbuf::Key::A));
        run.step();
        store(&data).offer(&run).unwrap();
        let best = store(&data).get(&TOY.modes[0]).unwrap();
        assert_eq!(
            (best.score, best.replay.end, best.replay.events.len()),
            (3, 3 + IDLE_TICKS_KEPT, 3)
        );
    }

    #[test]
    fn demos_replays_and_changed_rules_never_count() {
        let data = TempDir::new().unwrap();
        let mut replay = Run::replay(run_with_presses(&[], 9).recording());
        replay.finish();
        let others = [&["--demo"][..], &["--worth", "2"], &["--mode", "other"]];
        for run in others.map(|args| run_with_presses(args, 9)).iter().chain([&replay]) {
            assert!(run.game().score() > 0);
            assert_eq!(store(&data).offer(run), Ok(false));
        }
        assert_eq!(store(&data).offer(&run_with_presses(&["--worth", "1"], 9)), Ok(true));
    }

    #[test]
    fn of_programs_running_at_once_the_better_run_wins() {
        for _ in 0..10 {
            let (data, start) = (&TempDir::new().unwrap(), &std::sync::Barrier::new(8));
            std::thread::scope(|scope| {
                for score in 1..=8 {
                    scope.spawn(move || {
                        let run = run_with_presses(&[], score);
                        start.wait();
                        store(data).offer(&run).unwrap()
                    });
                }
            });
            assert_eq!(best_score(data), Some(8));
        }
    }

    #[test]
    fn an_unreadable_file_is_set_aside_not_overwritten() {
        let data = TempDir::new().unwrap();
        let file = |extension: &str| data.path().join(format!("toy/best-plain.{extension}"));
        fs::create_dir(data.path().join("toy")).unwrap();
        let spoiled =
            ["replay 2\n".into(), run_with_presses(&["--worth", "9"], 1).recording().to_string()];
        for text in &spoiled {
            fs::write(file("replay"), text).unwrap();
            assert_eq!(best_score(&data), None);
            assert_eq!(store(&data).offer(&run_with_presses(&[], 1)), Ok(true));
        }
        assert_eq!(
            ["unreadable-1", "unreadable-2"].map(|name| fs::read_to_string(file(name)).unwrap()),
            spoiled
        );
    }

    #[test]
    fn a_folder_that_cannot_be_written_is_named() {
        let data = TempDir::new().unwrap();
        fs::write(data.path().join("toy"), "a file in the way").unwrap();
        let warning = store(&data).offer(&run_with_presses(&[], 1)).unwrap_err();
        assert!(warning.contains(data.path().to_str().unwrap()), "{warning}");
    }
}
