//! What needs all four games at once: the benchmarks, and the command that makes the manual's
//! pictures (`cargo run -p workshop --example pictures`).
//!
//! ```
//! let setup = workshop::setup("frogger", "arcade", 7);
//! assert!(playkit::Run::demo(setup).report().contains("lives: 3"));
//! ```

use std::time::{Duration, Instant};

use playkit::{Program, Setup};

/// The program with this name.
///
/// # Panics
/// If there is none.
pub fn program(name: &str) -> &'static Program {
    match name {
        "frogger" => &frogger::PROGRAM,
        "asteroids" => &asteroids::PROGRAM,
        "tictactoe" => &tictactoe::PROGRAM,
        "balls" => &balls::PROGRAM,
        _ => panic!("no program is named {name}"),
    }
}

/// The setup for one mode of a [`program`].
///
/// # Panics
/// If there is no such mode.
pub fn setup(name: &str, mode: &str, seed: u64) -> Setup {
    program(name).setup(mode, seed).expect("a mode")
}

/// How long each of `contenders` takes. They take turns, so that all meet the same noise, and each
/// time is the best of 200 batches of 50 calls.
pub fn race<const N: usize>(mut contenders: [&mut dyn FnMut(); N]) -> [Duration; N] {
    const BATCH: u32 = 50;
    let mut best = [Duration::MAX; N];
    for _ in 0..200 {
        for (contender, best) in contenders.iter_mut().zip(&mut best) {
            let start = Instant::now();
            (0..BATCH).for_each(|_| contender());
            *best = start.elapsed().min(*best);
        }
    }
    best.map(|time| time / BATCH)
}

/// Prints one figure, and whether it meets its target.
pub fn report(what: &str, figure: f64, target: impl std::ops::RangeBounds<f64> + std::fmt::Debug) {
    let verdict = if target.contains(&figure) { "met" } else { "MISSED" };
    println!("{what:68} {figure:8.2}   target {:10} {verdict}", format!("{target:?}"));
}

/// The most memory that a process has had resident, as Linux tells.
///
/// # Panics
/// On other systems.
pub fn peak_megabytes(process: u32) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).expect("Linux");
    let peak = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
    peak.and_then(|kib| kib.parse::<f64>().ok()).expect("a number") * 1024.0 / 1e6
}
