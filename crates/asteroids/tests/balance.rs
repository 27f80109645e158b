//! How hard the arcade game is, for players of several kinds. Add `-- --nocapture` to see figures.

use asteroids::PROGRAM;
use asteroids::core::arcade::{Arcade, Controls, Revision};
use asteroids::core::{Turn, Vec2, direction};
use testkit::{State, demo, play};

const SEEDS: u64 = 40;
const MINUTE: u32 = 60 * 60;

/// Prints the least, the median and the greatest.
fn print_spread(what: &str, values: &[f64]) {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let (least, median, most) = (sorted[0], sorted[sorted.len() / 2], sorted[sorted.len() - 1]);
    println!("{what}: {least:.1} to {most:.1}, median {median:.1}");
}

#[test]
fn the_demo_plays_well_but_loses_within_half_an_hour() {
    // These games are long, so only a few are played unless `DEMO_SEEDS` asks for more.
    let seeds = std::env::var("DEMO_SEEDS").map_or(5, |text| text.parse().expect("a number"));
    let (mut minutes, mut waves) = (Vec::new(), Vec::new());
    for seed in 1..=seeds {
        let state = State::from(&demo(&PROGRAM, "arcade", seed, 30 * MINUTE));
        assert_eq!(state.get("status"), "lost", "seed {seed}");
        minutes.push(state.number("tick") / f64::from(MINUTE));
        waves.push(state.number("level"));
    }
    print_spread("The demo's minutes", &minutes);
    print_spread("The demo's last wave", &waves);
    assert!(waves.iter().all(|&wave| wave >= 12.0), "{waves:?}");
}

/// On how many seeds these keys lose the game in wave 1 or 2.
fn early_losses(mode: &str, keys: &str) -> usize {
    let mut losses = 0;
    for seed in 1..=SEEDS {
        let state =
            State::from(&play(&PROGRAM, mode, seed, &format!("{keys}; {} end", 5 * MINUTE)));
        if state.get("status") == "lost" && state.number("level") <= 2.0 {
            losses += 1;
        }
    }
    losses
}

#[test]
fn blind_spinning_usually_ends_by_wave_2() {
    let held = "0 down Left; 0 down Space".to_string();
    let mut tapped = "0 down Left".to_string();
    for tick in (0..5 * MINUTE).step_by(7) {
        tapped += &format!("; {tick} down Space; {tick} up Space");
    }
    let before = early_losses("arcade rules 1", &tapped);
    let (held, tapped) = (early_losses("arcade", &held), early_losses("arcade", &tapped));
    println!("Spinning ends by wave 2: held {held}, tapped {tapped}, tapped by rules 1 {before}");
    assert!(held >= 34 && tapped >= 34 && before < tapped);
}

/// Never flies, looks only twice a second, aims roughly at where a rock was, and fires slowly.
fn ships_a_beginner_has_after_wave_1(seed: u64, revision: Revision) -> u32 {
    let mut game = Arcade::with_revision(seed, revision);
    let mut target = Vec2::X;
    for tick in 0..5 * MINUTE {
        if game.rocks().is_empty() || game.lives() == 0 {
            return game.lives();
        }
        if tick.is_multiple_of(30) {
            let ways = game.rocks().iter().map(|rock| game.ship().body.way_to(rock.body.position));
            target = ways.min_by(|a, b| a.length().total_cmp(&b.length())).unwrap();
        }
        let radians = direction(game.ship().heading as f32).angle_to(target);
        let mut controls = Controls::default();
        if radians.abs() > 0.15 {
            controls.turn = Some(if radians > 0.0 { Turn::Right } else { Turn::Left });
        }
        controls.shots = usize::from(tick.is_multiple_of(25));
        game.step(controls);
    }
    0
}

#[test]
fn a_beginner_clears_the_first_wave() {
    let [before, now] = [Revision::One, Revision::Two].map(|revision| {
        (1..=SEEDS).filter(|&seed| ships_a_beginner_has_after_wave_1(seed, revision) > 0).count()
    });
    println!("A beginner clears wave 1: {now}, and by rules 1 {before}");
    assert!(now >= 32);
}
