use super::*;

/// Twenty minutes, with a point at ticks 100 and 1,000.
fn watching() -> Shell {
    let run = replay("100 down Space\n1000 down Space\n1000 down A\n72000 end");
    start(Options { replay: Some(run), ..options(None) })
}

fn ticks_after(shell: &mut Shell, keys: &[Key]) -> Vec<u32> {
    let after = |&key| {
        tap(shell, &[key]);
        tick(shell)
    };
    keys.iter().map(after).collect()
}

#[test]
fn arrows_jump_five_seconds_or_in_a_pause_one_step() {
    let mut shell = watching();
    let ticks = ticks_after(
        &mut shell,
        &[Right, Right, Left, Space, Left, Left, Right, Period, P, Left, Left],
    );
    assert_eq!(ticks, [300, 600, 300, 300, 299, 298, 299, 300, 301, 1, 0]);
}

#[test]
fn a_held_arrow_repeats_until_it_is_let_go() {
    let mut shell = watching();
    send(&mut shell, &[Down(P), Down(Right)]);
    wait(&mut shell, 32);
    send(&mut shell, &[Up(Right)]);
    wait(&mut shell, 32);
    assert_eq!(tick(&shell), 4);
}

#[test]
fn it_goes_from_a_quarter_to_sixteen_times_the_speed() {
    for (key, presses, steps) in
        [(Key::Down, 1, 20), (Key::Down, 9, 10), (Key::Up, 1, 80), (Key::Up, 9, 640)]
    {
        let mut shell = watching();
        tap(&mut shell, &vec![key; presses]);
        let before = tick(&shell);
        wait(&mut shell, 40);
        assert_eq!(tick(&shell) - before, steps);
    }
}

#[test]
fn the_bar_is_clicked_and_dragged_and_a_seek_gives_the_same_game_as_playing() {
    let mut shell = watching();
    tap(&mut shell, &[P]);
    send(&mut shell, &[Click((527, 586))]);
    assert!(tick(&shell) < 60_000, "a long way takes more than a frame");
    wait(&mut shell, 1);
    assert!(tick(&shell) > 71_000);
    for (pointer, score) in
        [(Some((0, 300)), 0), (Some((400, 300)), 2), (None, 2), (Some((0, 586)), 2)]
    {
        shell.drag(pointer);
        wait(&mut shell, 1);
        assert_eq!(shell.run().unwrap().game().score(), score);
    }
    let mut played = Run::replay(shell.run().unwrap().recording());
    played.finish();
    assert_eq!(played.report(), shell.run().unwrap().report());
}

#[test]
fn a_tap_pauses_and_brings_buttons_for_the_rest() {
    let mut shell = watching();
    wait(&mut shell, 9);
    let ticks = [(300, 200), (80, 500), (230, 500), (230, 500), (520, 500), (300, 200)].map(|at| {
        send(&mut shell, &[Click(at)]);
        tick(&shell)
    });
    assert_eq!(ticks, [9, 8, 9, 10, 10, 12]);
}

#[test]
fn its_end_can_be_wound_back_and_the_recording_follows() {
    let mut shell = watching();
    shell.skip();
    wait(&mut shell, 40);
    assert!(shell.describe().starts_with("End of replay"));
    assert_eq!(ticks_after(&mut shell, &[Left, B, B, Key::Digit0]), [54_000, 71_700, 71_701, 0]);
    let shown = shell.close().unwrap().recording().to_string();
    assert_eq!(joined(pieces(&mut shell)[0].clone()).part.to_string(), shown);
}

#[test]
fn at_its_end_the_bars_sign_plays_it_again_and_t_takes_over() {
    for (event, next_tick, can_play) in [(Click((16, 586)), 0, false), (Down(Key::T), 72_000, true)]
    {
        let mut shell = watching();
        shell.skip();
        wait(&mut shell, 40);
        send(&mut shell, &[event]);
        assert_eq!((tick(&shell), shell.run().unwrap().is_practice()), (next_tick, can_play));
    }
}

#[test]
fn taking_over_keeps_the_past_drops_the_future_and_restarts_from_there() {
    let mut shell = watching();
    tap(&mut shell, &[Right, Key::T]);
    wait(&mut shell, 30);
    tap(&mut shell, &[Enter, A, R, Enter, B]);
    wait(&mut shell, 1000);
    let held_key_comes_up = [(100, Down(Space)), (300, Up(Space))];
    assert_eq!(events(shell), [held_key_comes_up, [(301, Down(B)), (301, Up(B))]].concat());
}
