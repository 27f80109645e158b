//! Plays with no window, as fast as possible.

use std::io::{self, IsTerminal, Write};
use std::panic::resume_unwind;
use std::time::Instant;

use super::crash;
use super::flags::Flags;
use super::message::print_state;
use super::recorder::Recorder;
use crate::run::Driver;
use crate::run::piece::Bookmark;
use crate::shell::SAVE_EVERY;
use crate::{Run, TICKS_PER_SECOND};

const ONE_MINUTE: u32 = 60 * TICKS_PER_SECOND;

pub(super) fn play(flags: &Flags) -> Result<(), String> {
    let mut run = flags.options.first_run();
    let mut recorder = flags.outputs.record.clone().map(Recorder::new);
    let mut bookmark = Bookmark::Unopened;
    let mut save = |run: &Run, is_last| {
        if let Some(recorder) = &mut recorder
            && let Some(piece) = run.recording_piece(&mut bookmark, is_last)
        {
            // A failure that lasts is reported at the end.
            let _ = recorder.add(piece);
        }
    };
    let played = crash::catch(|| {
        let last_tick = last_tick(&run, flags.options.ticks);
        let mut progress = Progress::new(io::stderr(), io::stderr().is_terminal());
        let mut saved_at = Instant::now();
        while run.tick() < last_tick && !has_ended(&run) {
            run.step();
            if saved_at.elapsed() >= SAVE_EVERY {
                save(&run, false);
                progress.show(run.tick(), last_tick);
                saved_at = Instant::now();
            }
        }
        progress.erase();
        print_state(&run)
    });
    save(&run, true);
    let recorded = recorder.map_or(Ok(()), Recorder::finish);
    let printed = played.unwrap_or_else(|panic| {
        crash::report(flags, &run);
        resume_unwind(panic)
    });
    printed.and(recorded).and(crash::watch(flags, &run, |run| flags.outputs.save_pictures(run)))
}

fn last_tick(run: &Run, ticks: Option<u32>) -> u32 {
    match run.driver() {
        Driver::Replay { end } => ticks.unwrap_or(end),
        _ => ticks.unwrap_or(ONE_MINUTE),
    }
}

/// A replay goes on to its last tick, even after its game has ended.
fn has_ended(run: &Run) -> bool {
    let is_replay = matches!(run.driver(), Driver::Replay { .. });
    !is_replay && (run.game().ending_text().is_some() || run.is_finished())
}

/// One line that says how far a slow run has come. Only a terminal gets it, so logs stay clean.
struct Progress<W> {
    out: W,
    is_terminal: bool,
    /// The length of the line that is on the screen.
    shown: usize,
}

impl<W: Write> Progress<W> {
    fn new(out: W, is_terminal: bool) -> Self {
        Self { out, is_terminal, shown: 0 }
    }

    fn show(&mut self, tick: u32, last_tick: u32) {
        if self.is_terminal {
            let line = format!("Playing tick {tick} of {last_tick}");
            // The game goes on even if the terminal has gone.
            let _ = write!(self.out, "\r{line}");
            self.shown = line.len();
        }
    }

    fn erase(&mut self) {
        if self.shown > 0 {
            let _ = write!(self.out, "\r{}\r", " ".repeat(self.shown));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(is_terminal: bool, ticks: &[u32]) -> String {
        let mut progress = Progress::new(Vec::new(), is_terminal);
        for &tick in ticks {
            progress.show(tick, 20);
        }
        progress.erase();
        String::from_utf8(progress.out).unwrap()
    }

    #[test]
    fn progress_is_rewritten_in_place_and_then_erased() {
        let blank = " ".repeat("Playing tick 10 of 20".len());
        let expected = format!("\rPlaying tick 9 of 20\rPlaying tick 10 of 20\r{blank}\r");
        assert_eq!(written(true, &[9, 10]), expected);
    }

    #[test]
    fn a_pipe_or_a_quick_run_gets_no_progress() {
        assert_eq!([written(false, &[9, 10]), written(true, &[])], ["", ""]);
    }
}
