//! The one loop: wait, read input, step, draw, present.

use std::io;
use std::panic::resume_unwind;
use std::thread::sleep;
use std::time::{Duration, Instant};

use pixbuf::Window;

use super::flags::Flags;
use super::message::{complain, print_state};
use super::saver::{Report, Saver};
use super::signals::Signals;
use super::speaker::Speaker;
use super::store::Folder;
use super::{crash, data_folder};
use crate::records::{Keeper, at_once};
use crate::shell::{Effect, Shell};

/// The mouse can only be sampled, and a touchpad's click may be as short as 5 ms.
const MOUSE_POLL: Duration = Duration::from_millis(2);
/// A still picture is presented again this often, in case the window was covered or resized.
const STILL_REFRESH: Duration = Duration::from_millis(250);

/// Plays until the person quits.
pub(super) fn play(flags: &Flags) -> Result<(), String> {
    let program = flags.options.program;
    let window =
        Window::open(program.name, crate::canvas().size(), flags.scale).map_err(|error| {
            format!("cannot open a window; with no display, use --headless ({error})")
        })?;
    for warning in program.false_hints() {
        complain(program, &format!("warning: {warning}"));
    }
    let signals = Signals::hold_back().map_err(|error| format!("cannot watch signals: {error}"))?;
    let mut keeper = Keeper::new(program, Folder::new(data_folder(program)));
    let mut shell = Shell::new(flags.options.clone(), at_once(keeper.preferences()));
    let mut saver = Saver::start(flags, keeper);

    let shown = crash::catch(|| show(&mut shell, window, &signals, &mut saver));
    signals.game_has_stopped();
    if shown.is_err()
        && let Some(run) = shell.run()
    {
        crash::report(flags, run);
    }
    let last_run = shell.close();
    carry_out(shell.take_effects(), &mut saver, None);
    let recorded = saver.finish();
    drop(signals);
    let shown = shown.unwrap_or_else(|panic| resume_unwind(panic));
    shown.map_err(|error| format!("the window failed: {error}"))?;

    let Some(run) = last_run else {
        if flags.outputs.paths().next().is_some() {
            complain(program, "warning: no game was played, so no file is written");
        }
        return Ok(());
    };
    crash::watch(flags, &run, |run| {
        print_state(run).and(recorded).and(flags.outputs.save_pictures(run))
    })
}

fn show(
    shell: &mut Shell,
    mut window: Window,
    signals: &Signals,
    saver: &mut Saver,
) -> io::Result<()> {
    let mut speaker = None;
    let mut canvas = crate::canvas();
    let start = Instant::now();
    let mut presented = start;

    while window.is_open() && shell.run().is_some() && !signals.ask_to_stop() {
        let wait = shell.time_to_wait(start.elapsed());
        sleep(if shell.uses_mouse() { wait.min(MOUSE_POLL) } else { wait });

        let events = window.poll_devices();
        shell.hover(window.pointer());
        for event in events {
            shell.handle_in_window(event);
        }
        let pointer = window.pointer_or_edge();
        if let Some(at) = pointer {
            shell.point(at);
        }
        shell.drag(pointer.filter(|_| window.is_button_down()));
        for report in saver.reports.try_iter() {
            match report {
                Report::News(news) => shell.hear(news),
                Report::Notice(line) => shell.announce(line),
            }
        }
        let has_ticked = shell.advance(start.elapsed());

        if speaker.is_none() && !shell.is_muted() {
            speaker = Some(Speaker::open());
        }
        carry_out(shell.take_effects(), saver, speaker.as_ref());
        if has_ticked && (shell.redraw(&mut canvas) || presented.elapsed() >= STILL_REFRESH) {
            window.present(&canvas)?;
            presented = Instant::now();
        }
    }
    Ok(())
}

fn carry_out(effects: Vec<Effect>, saver: &mut Saver, speaker: Option<&Speaker>) {
    for effect in effects {
        match effect {
            Effect::Play(sound) => {
                if let Some(speaker) = speaker {
                    speaker.play(sound);
                }
            }
            Effect::Record(piece) => drop(saver.recording.send(piece)),
            Effect::Keep(job) => drop(saver.keeper.send(job)),
            Effect::Export(file) => saver.export(file),
            Effect::Warn(warning) => saver.warn(&warning),
            Effect::Page(_) => {}
        }
    }
}
