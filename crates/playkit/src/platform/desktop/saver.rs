//! Does a window's work with files on other threads, so that no disk can cost a frame.

use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::best::{Keeper, Stored};
use super::flags::Flags;
use super::message::complain;
use super::outputs::export;
use super::recorder::Recorder;
use super::{data_folder, store};
use crate::Program;
use crate::records::best_name;
use crate::run::piece::Piece;
use crate::shell::{Export, Job, Report};

/// As much as a main thread has, since a best run is played on another.
const STACK_BYTES: usize = 8 << 20;

/// The recording, the best run and the store have a thread each, so that none waits for another.
pub(super) struct Saver {
    program: &'static Program,
    recording: Option<Sender<Piece>>,
    best_run: Option<Sender<Piece>>,
    /// Its thread starts with the first job.
    store: Option<Sender<Job>>,
    /// Those that must end before the program does.
    threads: Vec<JoinHandle<Result<(), String>>>,
    reporter: Sender<Report>,
    pub(super) reports: Receiver<Report>,
}

impl Saver {
    pub(super) fn start(flags: &Flags) -> Self {
        let (program, (reporter, reports)) = (flags.options.program, mpsc::channel());
        let mut saver = Self {
            program,
            recording: None,
            best_run: None,
            store: None,
            threads: Vec::new(),
            reporter,
            reports,
        };
        if let Some(path) = flags.outputs.record.clone() {
            let (pieces, queue) = mpsc::channel();
            saver.recording = Some(pieces);
            saver.run(move |reporter| record(Recorder::new(path), &queue, reporter));
        }
        if program.modes.iter().any(|mode| mode.scored) {
            let (pieces, queue) = mpsc::channel();
            saver.best_run = Some(pieces);
            saver.run(move |reporter| {
                keep_best_runs(program, &queue, reporter);
                Ok(())
            });
        }
        saver
    }

    pub(super) fn record(&self, piece: Piece) {
        if let Some(pieces) = &self.recording {
            let _ = pieces.send(piece);
        }
    }

    pub(super) fn offer_best(&self, piece: Piece) {
        if let Some(pieces) = &self.best_run {
            let _ = pieces.send(piece);
        }
    }

    /// Nothing waits for these threads, not even the exit: they only read.
    pub(super) fn load_scores(&self) {
        let program = self.program;
        let Some(folder) = data_folder(program) else { return };
        for mode in program.modes.iter().filter(|mode| mode.scored) {
            for revision in 1..=mode.revision {
                let (path, reporter) =
                    (folder.join(best_name(mode, revision)), self.reporter.clone());
                spawn(move || {
                    if let Stored::Run(best) = Stored::read(&path, program, mode) {
                        let _ = reporter.send(Report::Ranked(store::entry_of(&best, &path)));
                    }
                });
            }
        }
        if self.best_run.is_some() {
            let reporter = self.reporter.clone();
            spawn(move || {
                for entry in store::read_entries(&folder, program) {
                    let _ = reporter.send(Report::Ranked(entry));
                }
            });
        }
    }

    pub(super) fn store(&mut self, job: Job) {
        if self.store.is_none() {
            let (program, (jobs, queue)) = (self.program, mpsc::channel());
            self.store = Some(jobs);
            self.run(move |reporter| {
                do_jobs(program, queue, reporter);
                Ok(())
            });
        }
        if let Some(jobs) = &self.store {
            let _ = jobs.send(job);
        }
    }

    pub(super) fn export(&mut self, file: Export) {
        let program = self.program;
        self.run(move |reporter| {
            let progress = |percent| notify(reporter, &format!("Making the GIF: {percent}%"));
            match export(file, Path::new(""), program.name, progress) {
                Ok(path) => notify(reporter, &format!("Saved {}", path.display())),
                Err(error) => {
                    complain(program, &format!("warning: cannot save in this folder: {error}"));
                    notify(reporter, "Could not save in this folder");
                }
            }
            Ok(())
        });
    }

    pub(super) fn warn(&self, warning: &str) {
        complain(self.program, &format!("warning: {warning}"));
    }

    /// Waits until everything is written. Only a recording that could not be is an error.
    pub(super) fn finish(self) -> Result<(), String> {
        // Closing its channel ends a thread's loop.
        drop((self.recording, self.best_run, self.store));
        let mut result = Ok(());
        for thread in self.threads {
            result = result.and(thread.join().unwrap_or_else(|_| Err("saving failed".into())));
        }
        result
    }

    fn run(&mut self, work: impl FnOnce(&Sender<Report>) -> Result<(), String> + Send + 'static) {
        let reporter = self.reporter.clone();
        self.threads.push(spawn(move || work(&reporter)));
    }
}

fn record(
    mut recorder: Recorder,
    queue: &Receiver<Piece>,
    reporter: &Sender<Report>,
) -> Result<(), String> {
    let mut has_warned = false;
    while let Some(piece) = next_piece(queue) {
        has_warned &= !piece.is_first;
        if recorder.add(piece).is_err() && !has_warned {
            has_warned = true;
            notify(reporter, "Could not save the recording");
        }
    }
    recorder.finish()
}

fn keep_best_runs(program: &'static Program, queue: &Receiver<Piece>, reporter: &Sender<Report>) {
    let mut keeper = Keeper::new(data_folder(program));
    let mut has_warned = false;
    while let Some(piece) = next_piece(queue) {
        // One warning for each game is enough.
        has_warned &= !piece.is_first;
        if let Err(cause) = keeper.offer(piece)
            && !has_warned
        {
            has_warned = true;
            complain(program, &format!("warning: the best run is not saved: {cause}"));
            notify(reporter, "Could not save the best run");
        }
    }
}

fn do_jobs(program: &'static Program, queue: Receiver<Job>, reporter: &Sender<Report>) {
    for job in queue {
        let what = job.in_words();
        let folder = data_folder(program).ok_or("there is no home folder".to_owned());
        match folder.and_then(|folder| store::work(&folder, program, job)) {
            Ok(Some(report)) => drop(reporter.send(report)),
            Ok(None) => {}
            Err(cause) => {
                complain(program, &format!("warning: cannot {what}: {cause}"));
                notify(reporter, &format!("Could not {what}"));
            }
        }
    }
}

/// Waits for a piece. Those of one game that have queued up come as one, so a slow disk catches up.
fn next_piece(queue: &Receiver<Piece>) -> Option<Piece> {
    let mut piece = queue.recv().ok()?;
    while !piece.is_last
        && let Ok(next) = queue.try_recv()
    {
        piece.join(next);
    }
    Some(piece)
}

fn notify(reporter: &Sender<Report>, line: &str) {
    // Once the window has closed, nobody listens.
    let _ = reporter.send(Report::Notice(line.into()));
}

fn spawn<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> JoinHandle<T> {
    thread::Builder::new().stack_size(STACK_BYTES).spawn(work).expect("room for a thread")
}
