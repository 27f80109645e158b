//! Plays with no window, as fast as possible.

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
        let mut saved_at = Instant::now();
        while !is_done(&run, flags.options.ticks) {
            run.step();
            if saved_at.elapsed() >= SAVE_EVERY {
                save(&run, false);
                saved_at = Instant::now();
            }
        }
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

fn is_done(run: &Run, ticks: Option<u32>) -> bool {
    if let Driver::Replay { end } = run.driver() {
        return run.tick() >= ticks.unwrap_or(end);
    }
    run.tick() >= ticks.unwrap_or(ONE_MINUTE)
        || run.game().ending_text().is_some()
        || run.is_finished()
}
