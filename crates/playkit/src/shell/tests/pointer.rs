use pixbuf::Event::{PointerHold, PointerMove, PointerRelease};

use super::*;
use crate::toy::POINTED;
use crate::{Game, Hands, Input, Mode};

fn pointed(mode: Option<usize>) -> Shell {
    start(Options { program: &POINTED, ..options(mode) })
}

fn point(shell: &mut Shell, at: (i32, i32)) {
    shell.point(at);
    wait(shell, 1);
}

fn let_go(shell: &mut Shell) {
    shell.drag(None);
    wait(shell, 1);
}

/// The lines of the recording that follow its header.
fn lines(mut shell: Shell) -> String {
    let text = shell.close().unwrap().recording().to_string();
    text.lines().skip(5).collect::<Vec<_>>().join("; ")
}

fn move_and_drag(shell: &mut Shell) {
    shell.point((1, 1));
    point(shell, (10, 20));
    point(shell, (10, 20));
    send(shell, &[Click((10, 20))]);
    point(shell, (30, 20));
    let_go(shell);
}

#[test]
fn a_tick_records_the_pointers_last_place_if_that_is_new_and_only_for_a_game_that_asks() {
    let (mut asks, mut does_not) = (pointed(Some(0)), in_game());
    move_and_drag(&mut asks);
    move_and_drag(&mut does_not);
    assert_eq!(lines(asks), "0 move 10 20; 2 click 10 20; 2 hold; 3 move 30 20; 4 release; 5 end");
    assert_eq!(lines(does_not), "2 click 10 20; 5 end");
}

#[test]
fn the_quickest_click_holds_the_button_for_a_tick() {
    let mut shell = pointed(Some(0));
    shell.handle_in_window(DeviceEvent::Click((5, 5)));
    let_go(&mut shell);
    wait(&mut shell, 1);
    assert_eq!(lines(shell), "0 click 5 5; 0 hold; 1 release; 2 end");
}

#[test]
fn the_click_that_starts_a_game_or_ends_a_pause_only_moves_the_pointer() {
    let mut shell = pointed(None);
    send(&mut shell, &[Click((50, 520))]);
    tap(&mut shell, &[P]);
    wait(&mut shell, A_MOMENT);
    point(&mut shell, (1, 1));
    send(&mut shell, &[Click((50, 60))]);
    let_go(&mut shell);
    assert_eq!(lines(shell), "0 move 50 520; 1 move 50 60; 3 end");
}

#[test]
fn a_restart_keeps_the_pointer_and_its_button_and_another_window_releases_it() {
    let mut shell = pointed(Some(0));
    send(&mut shell, &[Click((5, 5))]);
    tap(&mut shell, &[R]);
    choose(&mut shell, &["Restart"]);
    send_devices(&mut shell, &[DeviceEvent::FocusLost]);
    tap(&mut shell, &[Enter]);
    assert_eq!(lines(shell), "0 move 5 5; 0 hold; 1 release; 2 end");
}

#[test]
fn a_game_that_is_played_only_by_moving_counts_and_a_resting_mouse_does_not() {
    for (last_place, kept) in [((9, 9), "0 move 9 9; 0 down A; 0 up A"), ((8, 8), "1 move 8 8")] {
        let mut shell = pointed(Some(0));
        shell.point((9, 9));
        tap(&mut shell, &[A, R]);
        choose(&mut shell, &["Restart"]);
        point(&mut shell, last_place);
        let lines = lines(shell);
        assert!(kept.split("; ").all(|line| lines.contains(line)), "{lines}");
    }
}

#[test]
fn taking_over_a_replay_puts_the_players_pointer_in_place_of_its_own() {
    let text = "replay 2\ngame toy\nseed 1\n0 move 7 7\n0 hold\n9 move 8 8\n90 end";
    let replay = Replay::read(text.as_bytes(), &POINTED).ok();
    let mut shell = start(Options { program: &POINTED, replay, ..options(None) });
    point(&mut shell, (40, 40));
    tap(&mut shell, &[Key::T, Enter]);
    point(&mut shell, (41, 40));
    assert_eq!(
        lines(shell),
        "# practice-from 1; 0 move 7 7; 0 hold; 1 move 40 40; 1 release; 2 move 41 40; 3 end"
    );
}

#[test]
fn a_game_that_is_stored_as_it_goes_is_version_2_before_the_pointer_moves() {
    let mut shell = pointed(Some(0));
    tap(&mut shell, &[Space]);
    wait(&mut shell, 40);
    let [_, mut best] = pieces(&mut shell);
    assert!(best[0].part.to_string().starts_with("replay 2\n"));
    move_and_drag(&mut shell);
    let run = shell.close().unwrap();
    best.append(&mut pieces(&mut shell)[1]);
    assert_eq!(joined(best).part.to_string(), run.recording().to_string());
}

/// It has only what a game must have, a demo and a formatted ending.
#[derive(Default)]
struct Trail(Vec<((i32, i32), bool, bool)>);

impl Game for Trail {
    fn step(&mut self, input: &Input) -> Vec<Sound> {
        self.0.push((input.pointer(), input.was_clicked(), input.is_button_held()));
        vec![]
    }

    fn draw(&self, _: &mut Canvas) {}

    fn demo(&self, hands: &mut Hands) {
        if hands.tick() == 1 {
            hands.point_at((-5, 900));
        }
        if (2..4).contains(&hands.tick()) {
            hands.hold_button();
        }
    }

    fn ending_text(&self) -> Option<String> {
        Some(format!("{:?}", self.0.get(..5)?))
    }
}

const TRAIL: &[Mode] = &[Mode::new("trail", "", |_| Box::<Trail>::default())];

#[test]
fn a_demo_points_and_holds_as_a_person_does_and_a_formatted_ending_ends_the_game() {
    static PROGRAM: Program = Program::new("trail", "", TRAIL).with_pointer();
    let mut shell = start(Options { program: &PROGRAM, demo: true, ..options(None) });
    wait(&mut shell, 60);
    let edge = (0, 599);
    let seen = [
        ((300, 300), false, false),
        (edge, false, false),
        (edge, true, true),
        (edge, false, true),
        (edge, false, false),
    ];
    assert_eq!(shell.panel().unwrap().title, format!("{seen:?}"));
    assert!(shell.run().unwrap().report().ends_with("score: 0\n"));
}

#[test]
#[should_panic(expected = "add `.with_pointer()`")]
fn a_game_that_forgot_to_ask_for_the_pointer_is_told_what_to_add() {
    static PROGRAM: Program = Program::new("trail", "", TRAIL).with_mouse();
    Run::new(PROGRAM.setup("trail", 1).unwrap()).step();
}

#[test]
fn a_run_that_is_sent_many_moves_keeps_the_last_of_each_tick() {
    let mut run = Run::new(POINTED.setup("plain", 1).unwrap());
    for x in [1, 700] {
        for event in [PointerMove((0, 0)), PointerHold, PointerMove((x, 2)), PointerRelease] {
            run.send(event);
        }
        run.step();
    }
    let moves =
        run.recording().events.into_iter().filter(|event| matches!(event.1, PointerMove(_)));
    assert_eq!(Vec::from_iter(moves), [(0, PointerMove((1, 2))), (1, PointerMove((599, 2)))]);
}
