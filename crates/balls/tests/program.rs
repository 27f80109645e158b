//! The whole program: its pictures, its kept replay, and a real window.

use balls::PROGRAM;
use pixbuf::Key;
use testkit::{
    Desktop, State, assert_golden, assert_kept_replay, assert_still_means_unchanged, demo, mash,
};

#[test]
fn golden_frames() {
    for (name, ticks) in [("empty", 0), ("seven", 220), ("full", 700)] {
        assert_golden(&demo(&PROGRAM, "classic", 1, ticks), name);
    }
}

#[test]
fn whenever_it_says_that_it_is_still_the_next_step_changes_no_pixel() {
    assert_still_means_unchanged(&PROGRAM, "classic", 100);
}

#[test]
fn the_kept_replay_plays_the_same() {
    assert_kept_replay(&PROGRAM, "classic");
}

#[test]
fn random_input_replays_exactly() {
    mash(&PROGRAM, "classic", 1, &[Key::Space, Key::R], 2000);
    assert_eq!(State::from(&mash(&PROGRAM, "classic", 2, &[Key::Space], 2000)).get("balls"), "20");
}

#[test]
#[ignore = "needs an X display, a window manager and xdotool"]
fn in_a_window_clicks_start_threads_and_r_joins_them() {
    let mut desktop = Desktop::start(env!("CARGO_BIN_EXE_balls"), &["--mute"]);
    desktop.xdotool("sleep 0.3");
    let usual = desktop.threads();
    desktop.click((100, 100));
    desktop.click((500, 400));
    desktop.tap("space");
    Desktop::wait_for("three more threads", || desktop.threads() == usual + 3);
    desktop.tap("r");
    Desktop::wait_for("the threads to end", || desktop.threads() == usual);
    desktop.click((300, 5));
    assert_eq!(desktop.quit().get("balls"), "1");
}
