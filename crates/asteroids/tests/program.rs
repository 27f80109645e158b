//! The whole program: its keys, pictures, kept replays and demos, and a real window.

use asteroids::PROGRAM;
use pixbuf::{Color, Key, Rect};
use playkit::theme::{BODY, FOOTER, GOLD, NIGHT, PAPER};
use playkit::{Replay, Run};
use testkit::{Desktop, State, assert_golden, assert_kept_replay, demo, mash, play};

const MODES: [&str; 4] = ["classic", "bonus", "arcade", "arcade rules 1"];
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
    assert!(pixels_of(PAPER, Rect::new(285, 297, 30, 30), &run).len() > 50);
    let score = |run| pixels_of(GOLD, Rect::new(140, 4, 80, 26), run);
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
        pixels_of(PAPER, Rect::new(300, 0, 260, 50), &play(&PROGRAM, mode, 1, "0 end")).len()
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
    let mode = "arcade rules 1";
    assert_golden(&play(&PROGRAM, mode, 1, "20 down Up; 30 down Space; 45 end"), "arcade-start");
    assert_golden(&demo(&PROGRAM, mode, 1, 3850), "arcade");
    assert_golden(&play(&PROGRAM, mode, 7, "130 down Down; 185 end"), "arcade-failed-jump");
}

#[test]
fn golden_frames_of_rules_2() {
    for (tick, name) in
        [(1600, "shield"), (2220, "bonus"), (7190, "star-and-warning"), (8540, "comet")]
    {
        let mut run = Run::replay(Replay::open("tests/replays/arcade-2.replay", &PROGRAM).unwrap());
        while run.tick() < tick {
            run.step();
        }
        assert_golden(&run, &format!("arcade-2-{name}"));
    }
}

#[test]
fn the_kept_replays_play_the_same() {
    for name in ["classic", "bonus", "arcade", "arcade-2"] {
        assert_kept_replay(&PROGRAM, name);
    }
}

#[test]
fn a_held_space_fires_again_every_18_ticks_in_rules_2_only() {
    let bullets = |mode, lines| after(mode, lines).number("bullets");
    assert_eq!(bullets("arcade", "0 down Space; 18 end"), 1.0);
    assert_eq!(bullets("arcade", "0 down Space; 19 end"), 2.0);
    assert_eq!(bullets("arcade", "0 down Space; 37 end"), 3.0);
    assert_eq!(bullets("arcade", "0 down Space; 17 up Space; 37 end"), 1.0);
    assert_eq!(bullets("arcade rules 1", "0 down Space; 37 end"), 1.0);
}

#[test]
fn the_field_keeps_clear_of_the_footer_and_the_score_to_beat() {
    let best = Rect::new(40, 32, 190, 16);
    for mode in MODES {
        let mut run = demo(&PROGRAM, mode, 8, 0);
        while run.tick() < 2_000 {
            run.step();
            if run.tick().is_multiple_of(50) {
                assert_eq!(pixels_of(NIGHT, best, &run).len(), 190 * 16, "{mode}");
                assert_eq!(game_pixels_in_footer(&run), 0, "{mode}");
            }
        }
    }
}

/// How many pixels the game itself draws where the key hints go.
fn game_pixels_in_footer(run: &Run) -> usize {
    let mut canvas = playkit::canvas();
    run.game().draw(&mut canvas);
    let footer = &canvas.pixels()[(FOOTER.y * FOOTER.width) as usize..];
    footer.iter().filter(|&&pixel| Color::hex(pixel) != NIGHT).count()
}

#[test]
fn the_focus_follows_the_ship_and_ends_at_its_crash() {
    let focus = |mode, lines| play(&PROGRAM, mode, 8, lines).game().focus().unwrap();
    for mode in MODES {
        assert_eq!(focus(mode, "0 end"), (300, 312));
    }
    let (x, y) = focus("arcade", "0 down Up; 60 up Up; 105 end");
    assert!(x == 300 && (540..FOOTER.y).contains(&y), "{y}");
    let lost = play(&PROGRAM, "arcade", 8, "0 down Up; 36000 end");
    assert!(lost.game().ending().is_some());
    assert_ne!(lost.game().focus(), Some((300, 312)));
}

#[test]
fn the_pulse_quickens_in_a_wave_and_stops_with_the_game() {
    for mode in ["arcade", "arcade rules 1"] {
        let tune = |lines| play(&PROGRAM, mode, 1, lines).game().music();
        assert!(tune("600 end").unwrap().ticks() < tune("0 end").unwrap().ticks());
        assert_eq!(tune("0 down Up; 36000 end"), None);
    }
}

#[test]
fn each_revision_has_its_own_guide_which_fits_the_page() {
    for (mode, has_comets) in [("arcade", true), ("arcade rules 1", false)] {
        let guide = play(&PROGRAM, mode, 1, "0 end").game().guide();
        assert!((1..=16).contains(&guide.len()));
        assert_eq!(guide.iter().any(|&(name, _)| name == "Comet"), has_comets);
        for (name, words) in guide {
            assert!(BODY.measure(name).0 <= 170 && BODY.measure(words).0 <= 350, "{name} {words}");
        }
    }
}

#[test]
fn the_demos_keep_up_and_reach_wave_3() {
    for (mode, least) in [("classic", 20.0), ("bonus", 40.0)] {
        assert!(State::from(&demo(&PROGRAM, mode, 1, 3600)).number("score") >= least);
    }
    let waves: Vec<_> = (0..20)
        .map(|seed| State::from(&demo(&PROGRAM, "arcade rules 1", seed, 36_000)).number("level"))
        .collect();
    assert!(waves.iter().filter(|&&wave| wave >= 3.0).count() >= 18, "{waves:?}");
}

#[test]
fn random_keys_score_and_replay_exactly() {
    let keys = [Key::Up, Key::Down, Key::Left, Key::Right, Key::Space, Key::Space];
    for (seed, mode) in (0..8).zip(MODES.into_iter().cycle()) {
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
    desktop.xdotool("key F1 sleep 0.1 key Return Return space");
    // Catching up on the stall would have taken 600 ticks.
    assert!(desktop.quit().number("tick") < 600.0);
}

#[test]
#[ignore = "needs an X display, a window manager and xdotool"]
fn in_a_window_losing_focus_pauses_and_lets_go_of_the_keys() {
    // An input method that is not running would crash minifb.
    let mut desktop =
        Desktop::start_with(ASTEROIDS, &["--mode", "classic"], &[("XMODIFIERS", "@im=ibus")]);
    desktop.xdotool("keydown Left sleep 0.3");
    desktop.switch_away(|| desktop.xdotool("sleep 0.5 keyup Left"));
    assert_eq!(desktop.picture().pixel(300, 519), Some(GOLD), "the pause sign's border");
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
    desktop.xdotool("keydown Left sleep 0.2 key r sleep 0.6 key r sleep 0.5 keyup Left key Return");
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
