use std::fs;

use pixbuf::Event::{Click, Down, Up};
use pixbuf::Key::{A, B, Enter, Escape, F1, M, P, Period, R, Right, Space};
use tempfile::TempDir;

use super::*;
use crate::toy::{TOY, flags};

const PLAIN: &[&str] = &["--mode", "plain"];

fn shell(flags: &Flags) -> Shell<'_> {
    Shell::new(flags, BestRuns::under(None, &TOY))
}

fn send(shell: &mut Shell, events: &[Event]) {
    events.iter().for_each(|&event| shell.handle(event));
    shell.step();
}

fn tap(shell: &mut Shell, keys: &[Key]) {
    keys.iter().for_each(|&key| send(shell, &[Down(key), Up(key)]));
}

fn wait(shell: &mut Shell, ticks: u32) {
    (0..ticks).for_each(|_| send(shell, &[]));
}

fn events(shell: Shell) -> Vec<(u32, Event)> {
    shell.close().unwrap().recording().events
}

#[test]
fn the_menu_starts_the_chosen_mode_and_keeps_its_keys_to_itself() {
    let flags = flags(&[]);
    let mut shell = shell(&flags);
    tap(&mut shell, &[Key::Down, Space, M, Period]);
    let run = shell.close().unwrap();
    assert_eq!((run.setup().mode.name, run.recording().events), ("other", vec![]));
}

#[test]
fn the_menu_takes_clicks() {
    let flags = flags(&[]);
    let mut shell = shell(&flags);
    send(&mut shell, &[Click((5, 5)), Click((300, 470))]);
    assert_eq!(shell.close().unwrap().setup().mode.name, "other");
}

#[test]
fn escape_goes_back_the_way_one_came() {
    for (args, escapes) in [(&[][..], 3), (PLAIN, 2)] {
        let flags = flags(args);
        let mut shell = shell(&flags);
        tap(&mut shell, &[Enter, F1]);
        for _ in 0..escapes {
            assert!(shell.is_running());
            tap(&mut shell, &[Escape]);
        }
        assert!(!shell.is_running());
    }
}

#[test]
fn a_pause_stops_time_and_drops_taps_but_not_held_keys() {
    let flags = flags(PLAIN);
    let mut shell = shell(&flags);
    send(&mut shell, &[Down(A)]);
    tap(&mut shell, &[P, Space]);
    send(&mut shell, &[Up(A), Down(B)]);
    wait(&mut shell, 30);
    tap(&mut shell, &[Enter]);
    assert_eq!(events(shell), [(0, Down(A)), (1, Up(A)), (1, Down(B))]);
}

#[test]
fn a_single_step_takes_the_input_given_before_it() {
    let flags = flags(PLAIN);
    let mut shell = shell(&flags);
    tap(&mut shell, &[P, Period, A]);
    send(&mut shell, &[Down(Period), Down(B)]);
    wait(&mut shell, 30);
    tap(&mut shell, &[Period]);
    assert_eq!(events(shell), [(1, Down(A)), (1, Up(A)), (2, Down(B))]);
}

#[test]
fn a_stray_enter_on_the_end_screen_does_not_cost_the_game() {
    let flags = flags(PLAIN);
    let mut shell = shell(&flags);
    tap(&mut shell, &[Key::Down]);
    wait(&mut shell, 100);
    tap(&mut shell, &[Enter, Escape]);
    assert_eq!(events(shell), [(0, Down(Key::Down)), (0, Up(Key::Down))]);
}

#[test]
fn help_and_losing_focus_stop_time_too() {
    let flags = flags(PLAIN);
    let mut shell = shell(&flags);
    send(&mut shell, &[Down(A)]);
    tap(&mut shell, &[F1]);
    send(&mut shell, &[Up(A)]);
    tap(&mut shell, &[Space]);
    shell.lose_focus();
    wait(&mut shell, 30);
    let recording = shell.close().unwrap().recording();
    assert_eq!((recording.events, recording.end), (vec![(0, Down(A)), (1, Up(A))], 2));
}

#[test]
fn a_paused_picture_is_not_drawn_again() {
    let flags = flags(PLAIN);
    let (mut shell, mut canvas) = (shell(&flags), crate::canvas());
    let redrawn = [&[][..], &[], &[Down(P)], &[], &[Down(Period)], &[]].map(|events| {
        send(&mut shell, events);
        shell.redraw(&mut canvas)
    });
    assert_eq!(redrawn, [true, true, true, false, true, false]);
}

#[test]
fn a_recording_holds_the_last_game_and_is_saved_at_its_end() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("game");
    let flags = flags(&["--mode", "other", "--seed", "5", "--record", path.to_str().unwrap()]);
    let mut shell = shell(&flags);
    tap(&mut shell, &[A, R, Key::Down]);
    wait(&mut shell, 100);
    let saved = fs::read_to_string(&path).unwrap();
    assert!(saved.ends_with("seed 5\n1 down Down\n1 up Down\n52 end\n"), "{saved}");
    tap(&mut shell, &[Enter, B]);
    assert_eq!(events(shell), [(1, Down(B)), (1, Up(B))]);
}

#[test]
fn a_recording_is_written_again_at_exit_only_if_it_failed() {
    for fails_at_first in [false, true] {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("game");
        let flags = flags(&["--mode", "other", "--record", path.to_str().unwrap()]);
        if fails_at_first {
            fs::create_dir(&path).unwrap();
        }
        let run = shell(&flags).close().unwrap();
        fs::remove_file(&path).or_else(|_| fs::remove_dir(&path)).unwrap();
        flags.outputs.save(&run).unwrap();
        assert_eq!(path.exists(), fails_at_first);
    }
}

#[test]
fn the_menu_plays_the_best_run_which_is_no_game_played() {
    let folder = TempDir::new().unwrap();
    let flags = flags(&[]);
    let mut shell = Shell::new(&flags, BestRuns::under(Some(folder.path().into()), &TOY));
    tap(&mut shell, &[Enter, Space, Space, Escape, Enter, A, Escape, Right, Space, Space, Space]);
    assert!(matches!(&shell.screen, Screen::Stage(stage) if stage.run.game().score() == 2));
    assert_eq!(events(shell), [(1, Down(A)), (1, Up(A))]);
}

#[test]
fn a_best_run_that_cannot_be_saved_costs_a_warning_not_the_game() {
    let flags = flags(PLAIN);
    let mut shell = shell(&flags);
    tap(&mut shell, &[Space, R]);
    assert!(shell.is_running());
    assert_eq!(shell.notice.unwrap().0, "Could not save the best run");
}
