use super::*;

static STEERED: Program =
    Program::new("toy", "", TOY.modes).with_steering().aliases(&[(Main(S), B), (Main(B), S)]);

fn press_each(shell: &mut Shell, keys: &[DeviceKey]) {
    for &key in keys {
        send_devices(shell, &[DeviceEvent::Down(key), DeviceEvent::Up(key)]);
    }
}

#[test]
fn only_a_program_that_asks_gets_other_keys_than_those_pressed() {
    for (program, told) in [(&TOY, [W, Digit8, S, B]), (&STEERED, [Key::Up, Key::Up, B, S])] {
        let mut shell = start(Options { program, ..options(Some(0)) });
        press_each(&mut shell, &[Main(W), Keypad(Digit8), Main(S), Main(B)]);
        let logged: Vec<_> = events(shell).into_iter().map(|(_, event)| event).collect();
        assert_eq!(logged, told.map(|key| [Down(key), Up(key)]).concat());
    }
}

#[test]
fn wasd_and_the_keypad_steer_in_every_programs_menus() {
    let mut shell = in_menu();
    press_each(&mut shell, &[Main(S), Keypad(Enter)]);
    assert_eq!(shell.run().unwrap().setup().mode.name, "other");
    press_each(&mut shell, &[Main(Escape), Keypad(Digit8), Keypad(Enter)]);
    assert!(matches!(shell.screen, Screen::Home(_)));
}

#[test]
fn two_keys_with_one_meaning_are_down_until_both_are_up() {
    let mut shell = start(Options { program: &STEERED, ..options(Some(0)) });
    for event in [Down(A), Down(Left), Up(A), Up(Left)] {
        send(&mut shell, &[event]);
    }
    assert_eq!(events(shell), [(0, Down(Left)), (3, Up(Left))]);
}

#[test]
fn a_key_held_across_a_restart_is_still_down() {
    let mut shell = in_game();
    send(&mut shell, &[Down(Left)]);
    tap(&mut shell, &[R]);
    choose(&mut shell, &["Restart"]);
    send(&mut shell, &[Up(Left)]);
    assert_eq!(events(shell), [(0, Down(Left)), (1, Up(Left))]);
}

#[test]
fn a_pause_stops_time_and_drops_taps_but_not_held_keys() {
    for pause in [P, Escape] {
        let mut shell = in_game();
        send(&mut shell, &[Down(A)]);
        tap(&mut shell, &[pause, Left]);
        send(&mut shell, &[Up(A), Down(B)]);
        wait(&mut shell, 30);
        tap(&mut shell, &[Enter]);
        assert_eq!(events(shell), [(0, Down(A)), (1, Up(A)), (1, Down(B))]);
    }
}

#[test]
fn a_single_step_takes_the_input_given_before_it() {
    let mut shell = in_game();
    tap(&mut shell, &[P, Period, A]);
    send(&mut shell, &[Down(Period), Down(B)]);
    wait(&mut shell, 30);
    tap(&mut shell, &[Period]);
    assert_eq!(events(shell), [(1, Down(A)), (1, Up(A)), (2, Down(B))]);
}

#[test]
fn help_and_losing_focus_stop_time_too() {
    let mut shell = in_game();
    send(&mut shell, &[Down(A)]);
    tap(&mut shell, &[F1]);
    send(&mut shell, &[Up(A)]);
    tap(&mut shell, &[Space, Space]);
    send_devices(&mut shell, &[DeviceEvent::FocusLost]);
    wait(&mut shell, 30);
    let recording = shell.close().unwrap().recording();
    assert_eq!((recording.events, recording.end), (vec![(0, Down(A)), (1, Up(A))], 2));
}

#[test]
fn lost_focus_lets_go_of_the_keys_unless_that_would_be_a_move() {
    let later_tap = [(2, Down(Left)), (2, Up(Left))];
    for (mode, release) in [(0, &[(1, Up(Left))][..]), (1, &[])] {
        let mut shell = start(options(Some(mode)));
        send(&mut shell, &[Down(Left)]);
        send_devices(&mut shell, &[DeviceEvent::FocusLost]);
        tap(&mut shell, &[P, Left]);
        assert_eq!(events(shell), [&[(0, Down(Left))], release, &later_tap].concat());
    }
}

#[test]
fn keys_lost_for_a_moment_come_up_with_no_pause() {
    let mut shell = in_game();
    send(&mut shell, &[Down(Left)]);
    send_devices(&mut shell, &[DeviceEvent::KeysLost]);
    send(&mut shell, &[Down(Left)]);
    assert_eq!(events(shell), [(0, Down(Left)), (1, Up(Left)), (2, Down(Left))]);
}

#[test]
fn where_a_release_is_a_move_a_restart_forgets_the_keys() {
    let mut shell = start(options(Some(1)));
    send(&mut shell, &[Down(Left), Down(R)]);
    choose(&mut shell, &["Restart"]);
    send(&mut shell, &[Up(Left), Down(A)]);
    assert_eq!(events(shell), [(1, Down(A))]);
}
