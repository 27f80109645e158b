//! Does a window's work with files on other threads, so that no disk can cost a frame.

use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::flags::Flags;
use super::message::complain;
use super::outputs::export;
use super::recorder::Recorder;
use super::store::Folder;
use crate::Program;
use crate::records::{Job, Keeper, News, at_once};
use crate::run::piece::Piece;
use crate::shell::Export;

/// As much as a main thread has, since a stored run may have to be played on another.
const STACK_BYTES: usize = 8 << 20;

/// What came of the work, some time later.
pub(super) enum Report {
    News(News),
    /// A line to show for a moment.
    Notice(String),
}

/// The recording and the keeper have a thread each, so that neither waits for the other.
pub(super) struct Saver {
    program: &'static Program,
    /// With no `--record`, nobody listens to this.
    pub(super) recording: Sender<Piece>,
    pub(super) keeper: Sender<Job>,
    threads: Vec<JoinHandle<Result<(), String>>>,
    reporter: Sender<Report>,
    pub(super) reports: Receiver<Report>,
}

impl Saver {
    pub(super) fn start(flags: &Flags, mut keeper: Keeper<Folder>) -> Self {
        let (program, (reporter, reports)) = (flags.options.program, mpsc::channel());
        let ((recording, pieces), (to_keeper, jobs)) = (mpsc::channel(), mpsc::channel());
        let mut saver =
            Self { program, recording, keeper: to_keeper, threads: Vec::new(), reporter, reports };
        if let Some(path) = flags.outputs.record.clone() {
            saver.run(move |reporter| record(Recorder::new(path), &pieces, reporter));
        }
        saver.run(move |reporter| {
            while let Some(jobs) = all_waiting(&jobs) {
                for news in at_once(keeper.work(jobs)) {
                    match &news {
                        News::Failure(what, cause) => {
                            warn(program, &format!("cannot {what}: {cause}"))
                        }
                        News::Warning(line) => warn(program, line),
                        News::Scores(_) => {}
                    }
                    let _ = reporter.send(Report::News(news));
                }
            }
            Ok(())
        });
        saver
    }

    pub(super) fn export(&mut self, file: Export) {
        let program = self.program;
        self.run(move |reporter| {
            let progress = |percent| notify(reporter, &format!("Making the GIF: {percent}%"));
            match export(file, Path::new(""), program.name, progress) {
                Ok(path) => notify(reporter, &format!("Saved {}", path.display())),
                Err(error) => {
                    warn(program, &format!("cannot save in this folder: {error}"));
                    notify(reporter, "Could not save in this folder");
                }
            }
            Ok(())
        });
    }

    pub(super) fn warn(&self, warning: &str) {
        warn(self.program, warning);
    }

    /// Waits until everything is written. Only a recording that could not be is an error.
    pub(super) fn finish(self) -> Result<(), String> {
        // Closing its channel ends a thread's loop.
        drop((self.recording, self.keeper));
        let mut result = Ok(());
        for thread in self.threads {
            result = result.and(thread.join().unwrap_or_else(|_| Err("saving failed".into())));
        }
        result
    }

    fn run(&mut self, work: impl FnOnce(&Sender<Report>) -> Result<(), String> + Send + 'static) {
        let (reporter, builder) =
            (self.reporter.clone(), thread::Builder::new().stack_size(STACK_BYTES));
        self.threads.push(builder.spawn(move || work(&reporter)).expect("room for a thread"));
    }
}

fn record(
    mut recorder: Recorder,
    queue: &Receiver<Piece>,
    reporter: &Sender<Report>,
) -> Result<(), String> {
    let mut has_warned = false;
    while let Some(pieces) = all_waiting(queue) {
        // One warning for each game is enough.
        has_warned &= pieces.iter().all(|piece| !piece.is_first);
        if recorder.add_all(pieces).is_err() && !has_warned {
            has_warned = true;
            notify(reporter, "Could not save the recording");
        }
    }
    recorder.finish()
}

/// Waits for one, and takes those too that have queued up behind it.
fn all_waiting<T>(queue: &Receiver<T>) -> Option<Vec<T>> {
    Some([queue.recv().ok()?].into_iter().chain(queue.try_iter()).collect())
}

fn warn(program: &Program, warning: &str) {
    complain(program, &format!("warning: {warning}"));
}

fn notify(reporter: &Sender<Report>, line: &str) {
    // Once the window has closed, nobody listens.
    let _ = reporter.send(Report::Notice(line.into()));
}
