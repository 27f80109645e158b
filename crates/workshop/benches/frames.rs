//! The step and draw of each mode's busiest frame, beside filling the canvas.

use std::hint::black_box;
use std::time::{Duration, Instant};

use pixbuf::Color;
use playkit::Run;
use workshop::{race, report, setup};

const MINUTE: u32 = 3600;

fn main() {
    let mut canvas = playkit::canvas();
    let [fill] = race([&mut || black_box(&mut canvas).fill(black_box(Color::WHITE))]);
    println!("Filling the canvas: {fill:?}. Each figure is the slowest frame, in fills.");
    for (program, mode, ticks) in [
        ("frogger", "classic", MINUTE),
        ("frogger", "extended", MINUTE),
        ("frogger", "arcade", 5 * MINUTE),
        ("asteroids", "classic", MINUTE),
        ("asteroids", "bonus", MINUTE),
        ("asteroids", "arcade", 3 * MINUTE),
        ("tictactoe", "two-player", MINUTE),
        ("tictactoe", "perfect", MINUTE),
        ("balls", "classic", MINUTE),
    ] {
        let slowest = slowest_frame(Run::demo(setup(program, mode, 1)), 0, ticks);
        report(
            &format!("{program} {mode}, the demo: {slowest:.0?}"),
            slowest.div_duration_f64(fill),
            ..=10.0,
        );
    }
    for minutes in [1, 17] {
        let idle = Run::new(setup("asteroids", "classic", 1));
        let slowest = slowest_frame(idle, minutes * MINUTE, minutes * MINUTE + 60);
        let what = format!("asteroids classic, after {minutes} min with no shot: {slowest:.0?}");
        report(&what, slowest.div_duration_f64(fill), ..=10.0);
    }
    // With no screen the plain loop moves the balls, so their threads are timed apart.
    let mut pit = balls::threads::ThreadedPit::new(1);
    while pit.add((300.0, 300.0).into()).is_some() {}
    let [threads] = race([&mut || _ = pit.step()]);
    let mut full = Run::demo(setup("balls", "classic", 1));
    (0..MINUTE).for_each(|_| drop(full.step()));
    let [draw] = race([&mut || full.draw(black_box(&mut canvas))]);
    let what = format!("balls in a window, with 20 threads: {:.0?}", threads + draw);
    report(&what, (threads + draw).div_duration_f64(fill), ..=10.0);
}

/// Records `run`, so that the demo's thinking is not timed, and plays it back five times. A
/// frame's time is its best, which leaves out the machine's interruptions.
fn slowest_frame(mut run: Run, from: u32, until: u32) -> Duration {
    while run.tick() < until && !run.is_finished() {
        run.step();
    }
    let mut canvas = playkit::canvas();
    let mut best = vec![Duration::MAX; (run.tick() - from) as usize];
    for _ in 0..5 {
        let mut again = Run::replay(run.recording());
        // A game starts at its first use, which is no frame.
        again.game();
        for _ in 0..from {
            again.step();
        }
        for best in &mut best {
            let start = Instant::now();
            again.step();
            again.draw(black_box(&mut canvas));
            *best = start.elapsed().min(*best);
        }
    }
    best.into_iter().max().unwrap_or_default()
}
