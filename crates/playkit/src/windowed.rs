//! The one loop: wait, read input, step, draw, present.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::sleep;
use std::time::{Duration, Instant};

use pixbuf::Window;
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::Run;
use crate::best::BestRuns;
use crate::clock::Clock;
use crate::flags::Flags;
use crate::shell::Shell;
use crate::sound::Speaker;

/// The mouse can only be sampled, and a touchpad's click may be as short as 5 ms.
const MOUSE_POLL: Duration = Duration::from_millis(2);
/// A still picture is presented again this often, in case the window was covered or resized.
const STILL_REFRESH: Duration = Duration::from_millis(250);

/// Plays until the person quits, and returns the last game.
pub(crate) fn play(flags: &Flags) -> Result<Option<Run>, String> {
    let mut window = Window::open(flags.program.name, crate::canvas().size(), flags.scale)
        .map_err(|error| {
            format!("cannot open a window; with no display, use --headless ({error})")
        })?;
    let mut shell = Shell::new(flags, BestRuns::of_user(flags.program));
    let shown = show(&mut shell, &mut window);
    let last_run = shell.close();
    shown.map_err(|error| format!("the window failed: {error}"))?;
    Ok(last_run)
}

fn show(shell: &mut Shell, window: &mut Window) -> io::Result<()> {
    // Ctrl-C, or closing the terminal, counts as closing the window, so that the game is saved.
    let interrupted = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_conditional_default(signal, Arc::clone(&interrupted))?;
        signal_hook::flag::register(signal, Arc::clone(&interrupted))?;
    }
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::clone(&interrupted))?;
    let mut speaker = None;
    let mut canvas = crate::canvas();
    let mut clock = Clock::new(Instant::now());
    let mut presented = Instant::now();

    while window.is_open() && shell.is_running() && !interrupted.load(Ordering::Relaxed) {
        let wait = clock.time_to_wait(Instant::now());
        sleep(if shell.uses_mouse() { wait.min(MOUSE_POLL) } else { wait });

        let events = window.poll();
        shell.hover(window.pointer());
        events.into_iter().for_each(|event| shell.handle(event));
        if window.lost_focus() {
            shell.lose_focus();
        }

        let steps = clock.steps_due(Instant::now());
        let sounds: Vec<_> = (0..steps).flat_map(|_| shell.step()).collect();
        if !shell.is_muted() {
            let speaker = speaker.get_or_insert_with(Speaker::open);
            sounds.into_iter().for_each(|sound| speaker.play(sound));
        }
        if steps > 0 && (shell.redraw(&mut canvas) || presented.elapsed() >= STILL_REFRESH) {
            window.present(&canvas)?;
            presented = Instant::now();
        }
    }
    // An interrupt from here on, say while a GIF is written, ends the program as usual.
    interrupted.store(true, Ordering::Relaxed);
    Ok(())
}
