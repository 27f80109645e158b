//! `--games N`: a bot and the game's own demo play the same seeds, with no window.

use std::panic::resume_unwind;

use super::crash;
use super::flags::Flags;
use super::message::print;
use crate::shell::Seeds;
use crate::{Run, Setup, TICKS_PER_SECOND};

/// Good players would otherwise go on for hours.
const THREE_MINUTES: u32 = 3 * 60 * TICKS_PER_SECOND;

pub(super) fn play(flags: &Flags, games: u32) -> Result<(), String> {
    let first_seed = match flags.options.seeds {
        Seeds::Fixed(seed) => seed,
        Seeds::Daily => flags.options.first_run().setup().seed,
        Seeds::Random => 1,
    };
    let setup = flags.options.first_run().setup().clone();
    let limit = flags.options.ticks.unwrap_or(THREE_MINUTES);
    let mode = setup.mode.name;
    print(&format!("{games} games of {mode}, from seed {first_seed}, up to {limit} ticks each\n"))?;
    print(&row("", ["mean", "median", "best", "worst", "on seed"].map(String::from)))?;

    for (player, guest) in [("bot", setup.guest), ("demo", None)] {
        let mut results = Vec::new();
        for number in 0..games {
            let seed = first_seed.wrapping_add(number.into());
            results.push((score(flags, Setup { seed, guest, ..setup.clone() }, limit), seed));
        }
        results.sort_unstable();
        let total: f64 = results.iter().map(|&(score, _)| f64::from(score)).sum();
        let ((worst, worst_seed), (best, _)) = (results[0], results[results.len() - 1]);
        let median = results[results.len() / 2].0;
        let mean = format!("{:.1}", total / f64::from(games));
        print(&row(
            player,
            [mean, median.to_string(), best.to_string(), worst.to_string(), worst_seed.to_string()],
        ))?;
    }
    Ok(())
}

fn score(flags: &Flags, setup: Setup, limit: u32) -> u32 {
    let mut run = Run::demo(setup);
    let played = crash::catch(|| {
        while run.tick() < limit && run.game().ending_text().is_none() && !run.is_finished() {
            run.step();
        }
        run.game().score()
    });
    played.unwrap_or_else(|panic| {
        crash::report(flags, &run);
        resume_unwind(panic)
    })
}

fn row(name: &str, cells: [String; 5]) -> String {
    let mut line = format!("{name:4}");
    for cell in cells {
        line += &format!(" {cell:>9}");
    }
    line + "\n"
}
