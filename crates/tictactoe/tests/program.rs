//! The whole program: its keys, pictures and kept replays, and a real window.

use pixbuf::{Event, Key};
use playkit::Run;
use testkit::{
    Desktop, State, assert_golden, assert_kept_replay, assert_still_means_unchanged, demo, mash,
    play,
};
use tictactoe::PROGRAM;

const MODES: [&str; 4] = ["two-player", "easy", "medium", "perfect"];

/// Presses keys half a second apart.
fn press(mode: &str, keys: &str) -> Run {
    let lines: String =
        keys.split(' ').zip(0..).map(|(key, n)| format!("{} down {key};", 30 * n)).collect();
    play(&PROGRAM, mode, 1, &(lines + "600 end"))
}

#[test]
fn everything_can_be_done_by_keyboard() {
    for (keys, board) in [
        ("1 9 0", "X.......O"),
        ("Enter Up Up Left Left Space", "O...X...."),
        ("1 2 U 3", "X.O......"),
        ("1 2 R 3", "..X......"),
        ("1 2 Down Down Enter", "X........"),
        ("C C C 1", "X...O...."),
        ("Down Down Down Right Right Enter 1", "X...O...."),
    ] {
        assert_eq!(State::from(&press("two-player", keys)).get("board"), board, "{keys}");
    }
    assert_eq!(State::from(&press("easy", "S")).get("board").replace('.', ""), "X");
}

#[test]
fn golden_frames() {
    assert_golden(&press("two-player", "1 2 3 4 5 6 8 7 9"), "two-player");
    assert_golden(&press("easy", "H 1 Right"), "easy");
    assert_golden(&press("medium", "S"), "medium");
    assert_golden(&press("perfect", "1 2 4"), "perfect");
}

#[test]
fn the_kept_replays_play_the_same() {
    MODES.into_iter().for_each(|mode| assert_kept_replay(&PROGRAM, mode));
}

#[test]
fn the_demo_never_loses_and_beats_easy() {
    let status =
        |mode, seed| State::from(&demo(&PROGRAM, mode, seed, 3600)).get("status").to_owned();
    assert!(MODES.iter().all(|mode| (0..5).all(|seed| "XT".contains(&status(mode, seed)))));
    assert!((0..10).filter(|&seed| status("easy", seed) == "X").count() >= 8);
}

#[test]
fn random_input_keeps_the_turns_and_replays_exactly() {
    for (seed, mode) in (0..).zip(MODES) {
        let state = State::from(&mash(&PROGRAM, mode, seed, Key::ALL, 4000));
        let count = |mark| state.get("board").matches(mark).count();
        assert!((count('O')..=count('O') + 1).contains(&count('X')));
    }
}

#[test]
fn whenever_it_says_that_it_is_still_the_next_step_changes_no_pixel() {
    assert_still_means_unchanged(&PROGRAM, "medium", 700);
}

#[test]
fn after_a_result_has_been_seen_a_press_on_the_board_means_the_next_round() {
    let (enter, on_board, on_undo) =
        (Event::Down(Key::Enter), Event::Click((176, 122)), Event::Click((220, 490)));
    let win = "0 down 1; 0 down 4; 0 down 2; 0 down 5; 0 down 3";
    for (lines, meant) in [
        (format!("{win}; 60 end"), [true, true, false]),
        (format!("{win}; 10 end"), [false; 3]),
        (format!("{win}; 0 down Down; 0 down Down; 60 end"), [false, true, false]),
        ("0 down 1; 60 end".into(), [false; 3]),
    ] {
        let run = play(&PROGRAM, "two-player", 1, &lines);
        assert_eq!(
            [enter, on_board, on_undo].map(|event| run.game().means_next_round(event)),
            meant
        );
    }
    // In a replay it still changes nothing.
    let old =
        play(&PROGRAM, "two-player", 1, &format!("{win}; 90 click 424 370; 90 down Enter; 99 end"));
    assert_eq!(State::from(&old).get("board"), "XXXOO....");
}

#[test]
fn only_what_would_lose_a_round_or_a_series_needs_a_question() {
    // New game, another opponent by key and by mouse, swapping sides, the present opponent, and undo.
    let keys = [Key::R, Key::C].map(Event::Down);
    let clicks = [(520, 540), (520, 490), (220, 540), (220, 490)].map(Event::Click);
    for (mode, moves, asked) in [
        ("easy", "H", "......"),
        ("easy", "1", "????.."),
        ("easy", "1 U", "......"),
        ("two-player", "1 4 2 5 3", ".??.?."),
        ("two-player", "1 4 2 5 3 R", ".??.?."),
    ] {
        let run = press(mode, moves);
        let sign = |&event| if run.game().question_before(event).is_some() { '?' } else { '.' };
        assert_eq!(keys.iter().chain(&clicks).map(sign).collect::<String>(), asked, "{moves}");
    }
}

#[test]
fn the_opponent_is_remembered_under_the_name_of_its_mode() {
    for (index, mode) in MODES.into_iter().enumerate() {
        assert_eq!(press(mode, "C").game().mode_to_remember(), Some(MODES[(index + 1) % 4]));
    }
}

#[test]
#[ignore = "needs an X display, a window manager and xdotool"]
fn in_a_window_enter_after_a_win_starts_the_next_round() {
    let mut desktop = Desktop::start(env!("CARGO_BIN_EXE_tictactoe"), &[]);
    desktop.tap("1 4 2 5 3 sleep 2 key Return 9");
    let state = desktop.quit();
    assert_eq!((state.get("board"), state.get("x-wins")), ("........X", "1"));
}

#[test]
#[ignore = "needs an X display, a window manager and xdotool"]
fn in_a_window_clicks_land_on_the_right_cell_after_a_resize() {
    let mut desktop = Desktop::start(env!("CARGO_BIN_EXE_tictactoe"), &[]);
    desktop.click((176, 122));
    // Half as large again, between bars of 150 pixels. These are the inner corners of two cells.
    desktop.xdotool("windowsize --sync WINDOW 1200 900 windowmove WINDOW 0 0 sleep 0.5");
    desktop.click((150 + 366 * 3 / 2, 312 * 3 / 2));
    desktop.click((150 + 234 * 3 / 2, 312 * 3 / 2));
    desktop.click((100, 400));
    // Half as large, under a bar of 150 pixels.
    desktop.xdotool("windowsize --sync WINDOW 300 600 sleep 0.5");
    desktop.click((424 / 2, 150 + 122 / 2));
    desktop.tap("4");
    let state = desktop.quit();
    assert_eq!((state.get("board"), state.get("status")), ("X.OX..X.O", "X"));
}

#[test]
#[ignore = "needs an X display, a window manager and xdotool"]
fn in_a_window_buttons_show_hover_and_choose_the_opponent() {
    let mut desktop = Desktop::start(env!("CARGO_BIN_EXE_tictactoe"), &[]);
    desktop.xdotool("mousemove --window WINDOW 176 122 sleep 0.3");
    let picture = desktop.picture();
    assert_ne!(picture.pixel(176, 122), picture.pixel(300, 122));
    desktop.click((520, 540));
    desktop.click((176, 122));
    desktop.xdotool("sleep 1");
    assert_eq!(desktop.quit().get("board"), "X...O....");
}

#[test]
#[ignore = "needs an X display, a window manager and xdotool"]
fn in_a_window_the_keypad_lies_over_the_board_wasd_steer_and_a_shortcut_is_no_move() {
    let mut desktop = Desktop::start(env!("CARGO_BIN_EXE_tictactoe"), &[]);
    desktop.tap("KP_Home KP_Next ctrl+c ctrl+r s Return w w d Return");
    assert_eq!(desktop.quit().get("board"), "X.O....XO");
    drop(desktop);

    let mut desktop = Desktop::start(env!("CARGO_BIN_EXE_tictactoe"), &["--mode", "easy"]);
    desktop.tap("o sleep 1");
    assert_eq!(desktop.quit().get("board").replace('.', ""), "X");
}
