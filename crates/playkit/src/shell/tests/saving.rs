use std::panic::{AssertUnwindSafe, catch_unwind};

use super::*;

#[test]
fn a_game_is_saved_as_it_goes_in_pieces_that_do_not_grow() {
    let (mut shell, mut saved) = (in_game(), [Vec::new(), Vec::new()]);
    for tick in 1..=600 {
        tap(&mut shell, &[Space]);
        for (all, new) in saved.iter_mut().zip(pieces(&mut shell)) {
            all.extend(new);
            assert!(tick - all.last().map_or(0, |piece| piece.part.end) <= 32);
            assert!(all.iter().all(|piece| piece.part.events.len() <= 64));
        }
    }
    let whole = shell.close().unwrap().recording().to_string();
    for (all, last) in saved.into_iter().zip(pieces(&mut shell)) {
        let game = joined([all, last].concat());
        assert_eq!((game.part.to_string(), game.score, game.is_last), (whole.clone(), 600, true));
    }
}

#[test]
fn saves_follow_real_time_when_the_game_is_slow_or_paused() {
    let mut shell = in_game();
    shell.advance(Duration::ZERO);
    shell.advance(60 * TICK);
    assert_eq!(joined(pieces(&mut shell)[0].clone()).part.end, 2);
    tap(&mut shell, &[A, P]);
    wait(&mut shell, 600);
    assert_eq!(pieces(&mut shell)[0].iter().map(|piece| piece.part.end).collect::<Vec<_>>(), [3]);
}

#[test]
fn a_recording_holds_the_last_game_and_is_complete_at_its_end() {
    let mut shell = start(options(Some(1)));
    tap(&mut shell, &[A, R]);
    choose(&mut shell, &["Restart"]);
    tap(&mut shell, &[Key::Down]);
    wait(&mut shell, 100);
    let saved = joined(pieces(&mut shell)[0].clone());
    assert!(
        saved.is_last
            && saved.part.to_string().ends_with("seed 5\n1 down Down\n1 up Down\n52 end\n")
    );
    tap(&mut shell, &[Enter, B]);
    assert_eq!(events(shell), [(1, Down(B)), (1, Up(B))]);
}

#[test]
fn a_stray_enter_on_the_end_screen_does_not_cost_the_game() {
    let mut shell = in_game();
    tap(&mut shell, &[Key::Down]);
    wait(&mut shell, 100);
    send(&mut shell, &[Down(B)]);
    shell.take_effects();
    tap(&mut shell, &[Enter]);
    wait(&mut shell, 100);
    assert_eq!(
        shell.close().unwrap().recording().events,
        [(0, Down(Key::Down)), (0, Up(Key::Down))]
    );
    assert!(pieces(&mut shell).iter().all(Vec::is_empty));
}

#[test]
fn a_stray_restart_does_not_cost_the_recording() {
    let mut shell = in_game();
    tap(&mut shell, &[A, R]);
    choose(&mut shell, &["Restart"]);
    wait(&mut shell, 100);
    shell.close();
    assert_eq!(joined(pieces(&mut shell)[0].clone()).part.events, [(0, Down(A)), (0, Up(A))]);
}

#[test]
fn a_record_leaves_out_a_long_idle_end_but_not_an_idle_middle() {
    for (last_key, end, events) in [(A, 3 + IDLE_TICKS_KEPT, 6), (Space, 10_004, 8)] {
        let mut shell = in_game();
        tap(&mut shell, &[Space; 3]);
        wait(&mut shell, 10_000);
        tap(&mut shell, &[last_key]);
        shell.close();
        let best = joined(pieces(&mut shell)[1].clone()).part;
        assert_eq!((best.end, best.events.len()), (end, events));
    }
}

#[test]
fn demos_replays_and_changed_rules_never_count() {
    let worth = |value| -> Vec<(&Setting, u32)> { vec![(TOY.settings()[0], value)] };
    for (options, counts) in [
        (Options { demo: true, ..options(None) }, false),
        (Options { replay: Some(replay("0 down Space\n9 end")), ..options(None) }, false),
        (options(Some(1)), false),
        (Options { settings: worth(2), ..options(Some(0)) }, false),
        (Options { settings: worth(1), ..options(Some(0)) }, true),
    ] {
        let mut shell = start(options);
        tap(&mut shell, &[Space; 9]);
        assert!(shell.close().unwrap().game().score() > 0);
        assert_eq!(pieces(&mut shell)[1].len(), usize::from(counts));
    }
}

#[test]
fn after_a_panic_the_recording_leads_to_it_and_the_record_stops_short() {
    let mut shell = in_game();
    tap(&mut shell, &[Space, Space]);
    assert!(catch_unwind(AssertUnwindSafe(|| send(&mut shell, &[Down(Key::X)]))).is_err());
    shell.close();
    let [recording, best] = pieces(&mut shell).map(|pieces| joined(pieces).part);
    assert_eq!(score_of(best), 2);
    assert!(catch_unwind(|| score_of(recording)).is_err());
}
