//! A game that is steered with the mouse replays exactly.
#![cfg(target_os = "linux")]

use std::process::Command;

use tempfile::TempDir;
use testkit::{Desktop, State};

const BRICKS: &str = env!("CARGO_BIN_EXE_bricks");

#[test]
fn a_demo_that_points_scores_and_its_recording_ends_the_same() {
    let folder = TempDir::new().unwrap();
    let [played, replayed] = ["--demo --record run", "--replay run"].map(|flags| {
        let mut bricks = Command::new(BRICKS);
        let printed = bricks.arg("--headless").args(flags.split(' ')).current_dir(&folder).output();
        State::from(String::from_utf8(printed.unwrap().stdout).unwrap())
    });
    assert!(played.number("score") > 5.0, "{played:?}");
    assert_eq!(played, replayed);
}

#[test]
#[ignore = "needs a display"]
fn a_real_mouse_steers_and_holds_also_outside_the_window() {
    let mut desktop = Desktop::start(BRICKS, &["--mode", "classic", "--mute"]);
    for (mouse, line) in [
        ("mousemove --window WINDOW 120 400", " move 120 400"),
        ("mousedown 1", " hold"),
        ("mousemove --window WINDOW 640 300", " move 599 300"),
    ] {
        desktop.xdotool(mouse);
        Desktop::wait_for(line, || {
            std::fs::read_to_string(desktop.path("game.replay")).is_ok_and(|run| run.contains(line))
        });
    }
    assert!(!desktop.read("game.replay").contains("release"));
    desktop.xdotool("mouseup 1");
    assert!(desktop.quit().has("paddle: 599"));
    assert!(desktop.read("game.replay").contains("release"));
}
