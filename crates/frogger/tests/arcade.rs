//! Mode `arcade` as a player meets it: held keys, the guide, the header and the pictures.

use std::fs;

use frogger::PROGRAM;
use pixbuf::{Event, Key};
use playkit::theme::{BODY, DUSK};
use playkit::{Replay, Run};
use testkit::{State, assert_golden, assert_kept_replay, demo, mash, play};

const REVISIONS: [&str; 2] = ["arcade rules 1", "arcade rules 2"];

/// How many cells the frog ends right of where it started.
fn cells_right(mode: &str, lines: &str) -> i32 {
    let (x, _) = play(&PROGRAM, mode, 1, lines).game().focus().unwrap();
    (x - 300) / 40
}

fn kept_replay_at(tick: u32) -> Run {
    let mut run = Run::replay(Replay::open("tests/replays/arcade-2.replay", &PROGRAM).unwrap());
    while run.tick() < tick {
        run.step();
    }
    run
}

#[test]
fn the_kept_replay_of_rules_2_plays_the_same() {
    assert_kept_replay(&PROGRAM, "arcade-2");
}

#[test]
fn golden_frames_of_rules_2() {
    assert_golden(&kept_replay_at(312), "arcade-2-lady");
    assert_golden(&kept_replay_at(11_560), "arcade-2-breath");
    assert_golden(&kept_replay_at(12_040), "arcade-2");
    assert_golden(&kept_replay_at(7304), "arcade-2-death");
}

#[test]
fn a_held_arrow_hops_again_after_a_wait_and_then_five_times_a_second() {
    let held_for =
        |ticks| cells_right("arcade", &format!("0 down Right; {ticks} up Right; 99 end"));
    assert_eq!([0, 12, 18, 19, 30, 31, 55].map(held_for), [1, 1, 1, 2, 2, 3, 5]);
}

#[test]
fn a_held_arrow_is_one_hop_by_rules_1() {
    assert_eq!(cells_right("arcade rules 1", "0 down Right; 99 end"), 1);
}

#[test]
fn only_the_arrow_that_was_pressed_last_repeats() {
    assert_eq!(cells_right("arcade", "0 down Left; 10 down Right; 45 up Right; 99 end"), 2);
    assert_eq!(cells_right("arcade", "0 down Right; 10 down Space; 35 up Right; 99 end"), 3);
}

#[test]
fn an_arrow_held_through_a_death_does_not_move_the_next_frog() {
    // The timer ends the first frog at tick 1800.
    for pressed in [1790, 1830] {
        assert_eq!(cells_right("arcade", &format!("{pressed} down Right; 2000 end")), 0);
    }
    assert_eq!(
        cells_right("arcade", "1790 down Right; 1900 up Right; 1910 down Left; 1950 end"),
        -3
    );
}

#[test]
fn an_arrow_held_through_an_arrival_or_a_breath_does_not_move_the_next_frog() {
    let text = fs::read_to_string("tests/replays/arcade-2.replay").unwrap();
    // A frog is home at these ticks, and the second is the last of its level.
    for (home, level) in [(383, "1"), (1715, "2")] {
        // The replay up to there, but its last Up is never let go.
        let is_before = |line: &&str| line.split(' ').next().unwrap().parse().unwrap_or(0) < home;
        let mut lines: Vec<_> = text.lines().filter(is_before).collect();
        assert!(lines.pop().unwrap().ends_with("up Up"));
        let text = format!("{}\n{} end", lines.join("\n"), home + 400);
        let mut run = Run::replay(Replay::read(text.as_bytes(), &PROGRAM).unwrap());
        run.finish();
        let state = State::from(&run);
        assert_eq!(["level", "lives", "frog-row"].map(|name| state.get(name)), [level, "3", "0"]);
    }
}

#[test]
fn the_guide_fits_its_page_and_names_only_what_the_rules_have() {
    for (mode, has_otters) in REVISIONS.into_iter().zip([false, true]) {
        let guide = play(&PROGRAM, mode, 1, "0 end").game().guide();
        assert!((1..=16).contains(&guide.len()));
        for (name, words) in guide {
            assert!(BODY.measure(name).0 <= 170 && BODY.measure(words).0 <= 350, "{name}");
        }
        assert_eq!(guide.iter().any(|&(name, _)| name == "Otters"), has_otters);
    }
}

#[test]
fn the_focus_follows_the_frog_in_every_mode() {
    for (mode, start, up) in [("classic", 472, 312), ("extended", 472, 312), ("arcade", 552, 512)] {
        let mut run = Run::new(PROGRAM.setup(mode, 1).unwrap());
        assert_eq!(run.game().focus(), Some((300, start)));
        run.send(Event::Down(Key::Up));
        run.send(Event::Up(Key::Up));
        for _ in 0..8 {
            run.step();
        }
        assert_eq!(run.game().focus(), Some((300, up)));
    }
}

#[test]
fn the_headers_leave_room_for_the_score_to_beat() {
    for run in [demo(&PROGRAM, "extended", 1, 36_000), kept_replay_at(11_560)] {
        let mut canvas = playkit::canvas();
        run.game().draw(&mut canvas);
        for y in 33..33 + 16 {
            assert!((14..14 + 190).all(|x| canvas.pixel(x, y) == Some(DUSK)), "row {y}");
        }
    }
}

#[test]
fn by_rules_1_the_demo_still_plays_and_random_keys_replay_exactly() {
    assert!(State::from(&demo(&PROGRAM, REVISIONS[0], 1, 12_000)).number("level") >= 4.0);
    let keys = [Key::Up, Key::Up, Key::Down, Key::Left, Key::Right];
    for seed in 0..5 {
        assert!(mash(&PROGRAM, REVISIONS[0], seed, &keys, 36_000).game().ending().is_some());
    }
}
