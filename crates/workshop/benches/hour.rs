//! How memory grows over an hour of game time. It needs Linux.

use std::process::{self, Command};

use playkit::Run;
use workshop::{peak_megabytes, report, setup};

const MINUTE: u32 = 3600;

fn main() {
    if let Ok(game) = std::env::var("WORKSHOP_HOUR") {
        return play_for_an_hour(&game);
    }
    // A process each, so that none can use the memory that another has freed.
    for game in [
        "frogger arcade",
        "asteroids arcade",
        "asteroids bonus",
        "tictactoe perfect",
        "balls classic",
    ] {
        let mut again = Command::new(std::env::current_exe().expect("our own path"));
        assert!(again.env("WORKSHOP_HOUR", game).status().expect("a process").success());
    }
}

fn play_for_an_hour(game: &str) {
    let (program, mode) = game.split_once(' ').expect("two words");
    let (mut run, mut canvas) = (Run::demo(setup(program, mode, 1)), playkit::canvas());
    let [early, late] = [5, 55].map(|minutes| {
        for tick in 0..minutes * MINUTE {
            if run.is_finished() {
                run = Run::demo(setup(program, mode, tick.into()));
            }
            run.step();
            if tick % 20 == 0 {
                run.draw(&mut canvas);
            }
        }
        peak_megabytes(process::id())
    });
    report(&format!("{game}: megabytes gained from minute 5 to minute 60"), late - early, ..=2.0);
}
