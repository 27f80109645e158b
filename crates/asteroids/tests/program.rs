//! The whole program: its keys, pictures, kept replays and demos, and a real window.

use asteroids::PROGRAM;
use pixbuf::{Color, Key, Rect};
use playkit::theme::{GOLD, PAPER};
use playkit::{Replay, Run};
use testkit::{Desktop, State, assert_golden, assert_kept_replay, demo, mash, play};

const MODES: [&str; 3] = ["classic", "bonus", "arcade"];
const ASTEROIDS: &str = env!("CARGO_BIN_EXE_asteroids");

fn after(mode: &str, lines: &str) -> State {
    State::from(&play(&PROGRAM, mode, 1, lines))
}

/// Which pixels of an area have this colour.
fn pixels_of(color: Color, area: Rect, run: &Run) -> Vec<(i32, i32)> {
    let mut canvas = playkit::canvas();
    run.draw(&mut canvas);
    let all = (area.y..area.bottom()).flat_map(|y| (area.x..area.right()).map(move |x| (x, y)));
    all.filter(|&(x, y)| canvas.pixel(x, y) == Some(color)).collect()
}

#[test]
fn the_rocket_stays_at_the_centre_and_the_score_is_on_screen() {
    let run = play(&PROGRAM, "classic", 1, "0 down Up; 0 down Left; 900 down Space; 920 end");
    assert!(pixels_of(PAPER, Rect::new(285, 285, 30, 30), &run).len() > 50);
    let score = |run| pixels_of(GOLD, Rect::new(100, 8, 80, 36), run);
    assert_ne!(score(&run), score(&demo(&PROGRAM, "classic", 1, 900)));
    assert_golden(&run, "classic");
}

#[test]
fn each_press_of_space_fires_one_bullet() {
    assert_eq!(after("classic", "0 down Space; 40 end").get("bullets"), "1");
    assert_eq!(
        after("classic", "0 down Space; 0 up Space; 0 down Space; 5 up Space; 40 end")
            .get("bullets"),
        "2"
    );
}

#[test]
fn a_text_box_says_what_the_third_kind_does() {
    let ink = |mode| {
        pixels_of(PAPER, Rect::new(300, 8, 290, 60), &play(&PROGRAM, mode, 1, "0 end")).len()
    };
    assert!(ink("bonus") > 2000 && ink("classic") == 0);
    assert_golden(&play(&PROGRAM, "bonus", 1, "900 end"), "bonus");
}

#[test]
fn firing_does_not_cancel_a_held_turn() {
    for mode in MODES {
        let firing = after(
            mode,
            "0 down Left; 10 down Space; 12 up Space; 20 down Space; 22 up Space; 30 end",
        );
        assert_eq!(firing.get("heading"), after(mode, "0 down Left; 30 end").get("heading"));
        assert!(firing.number("heading") > 150.0 && firing.get("bullets") == "2");
    }
}

#[test]
fn a_tap_within_one_tick_turns_the_ship() {
    assert_eq!(after("arcade", "0 down Right; 0 up Right; 9 end").get("heading"), "88");
}

#[test]
fn golden_frames_of_the_arcade_game() {
    assert_golden(
        &play(&PROGRAM, "arcade", 1, "20 down Up; 30 down Space; 45 end"),
        "arcade-start",
    );
    assert_golden(&demo(&PROGRAM, "arcade", 1, 3850), "arcade");
    assert_golden(&play(&PROGRAM, "arcade", 7, "130 down Down; 185 end"), "arcade-failed-jump");
}

#[test]
fn the_kept_replays_play_the_same() {
    MODES.into_iter().for_each(|mode| assert_kept_replay(&PROGRAM, mode));
}

#[test]
fn the_demos_keep_up_and_reach_wave_3() {
    for (mode, least) in [("classic", 20.0), ("bonus", 40.0)] {
        assert!(State::from(&demo(&PROGRAM, mode, 1, 3600)).number("score") >= least);
    }
    let waves: Vec<_> = (0..20)
        .map(|seed| State::from(&demo(&PROGRAM, "arcade", seed, 36_000)).number("level"))
        .collect();
    assert!(waves.iter().filter(|&&wave| wave >= 3.0).count() >= 18, "{waves:?}");
}

#[test]
fn random_keys_score_and_replay_exactly() {
    let keys = [Key::Up, Key::Down, Key::Left, Key::Right, Key::Space, Key::Space];
    for (seed, mode) in (0..6).zip(MODES.into_iter().cycle()) {
        assert!(mash(&PROGRAM, mode, seed, &keys, 10_000).game().score() > 0);
    }
}

#[test]
#[ignore = "needs an X display, a window manager and xdotool"]
fn in_a_window_forty_quick_taps_are_all_seen() {
    let mut desktop = Desktop::start(ASTEROIDS, &["--mode", "classic"]);
    desktop.tap(&format!("--delay 2 {}", "Left ".repeat(40)));
    assert_eq!(desktop.quit().get("heading"), "290");
    assert_eq!(
        std::fs::read_to_string(desktop.path("game.replay")).unwrap().matches("down Left").count(),
        40
    );
}

#[test]
#[ignore = "needs an X display, a window manager and xdotool"]
fn in_a_window_a_game_with_pauses_and_a_stall_replays_exactly() {
    let mut desktop = Desktop::start(ASTEROIDS, &["--mode", "arcade"]);
    desktop.xdotool("keydown Left keydown Up key space sleep 0.2 key p keyup Up key space period period key p sleep 0.2");
    desktop.signal("STOP");
    desktop.xdotool("key space sleep 10 keyup Left");
    desktop.signal("CONT");
    desktop.xdotool("key F1 sleep 0.1 key Return space");
    // Catching up on the stall would have taken 600 ticks.
    assert!(desktop.quit().number("tick") < 600.0);
}

#[test]
#[ignore = "needs an X display, a window manager and xdotool"]
fn in_a_window_losing_focus_pauses_and_lets_go_of_the_keys() {
    // An input method that is not running would crash minifb.
    let mut desktop =
        Desktop::start_under(&["env", "XMODIFIERS=@im=ibus"], ASTEROIDS, &["--mode", "classic"]);
    desktop.xdotool("keydown Left sleep 0.3");
    desktop.switch_away(|| desktop.xdotool("sleep 0.5 keyup Left"));
    assert_eq!(desktop.picture().pixel(300, 65), Some(GOLD), "the pause panel's border");
    desktop.tap("p");
    desktop.quit();
    let recording = Replay::open(desktop.path("game.replay"), &PROGRAM).unwrap().to_string();
    assert_eq!(
        (recording.matches("down Left").count(), recording.matches("up Left").count()),
        (1, 1)
    );
}

#[test]
#[ignore = "needs an X display, a window manager and xdotool"]
fn in_a_window_a_key_held_across_a_restart_goes_on_turning() {
    let mut desktop = Desktop::start(ASTEROIDS, &["--mode", "classic"]);
    desktop.xdotool("keydown Left sleep 0.2 key r sleep 0.5 keyup Left key Return");
    let state = desktop.quit();
    assert!(state.number("heading") > 95.0 && state.get("bullets") == "1");
}

#[test]
#[ignore = "needs an X display, a window manager and xdotool"]
fn in_a_window_a_key_that_another_program_has_grabbed_does_not_pause() {
    let mut desktop = Desktop::start(ASTEROIDS, &["--mode", "classic"]);
    // `.ci/desktop` has the window manager grab this key.
    desktop.xdotool("keydown XF86AudioRaiseVolume sleep 0.1 keyup XF86AudioRaiseVolume sleep 0.8");
    desktop.tap("Left");
    assert_eq!(desktop.quit().get("heading"), "95");
}

#[test]
#[ignore = "needs an X display, a window manager and xdotool"]
fn in_a_window_a_key_let_go_during_such_a_grab_does_not_stick() {
    let mut desktop = Desktop::start(ASTEROIDS, &["--mode", "classic"]);
    desktop.xdotool("keydown Left sleep 0.2 keydown XF86AudioRaiseVolume sleep 0.1 keyup Left");
    desktop.xdotool("keyup XF86AudioRaiseVolume sleep 0.2");
    desktop.quit();
    assert_eq!(desktop.read("game.replay").matches("up Left").count(), 1);
}
