use super::*;

#[test]
fn the_menu_starts_the_chosen_mode_and_keeps_its_keys_to_itself() {
    let mut shell = in_menu();
    tap(&mut shell, &[Key::Down, Space, M, Period]);
    let run = shell.close().unwrap();
    assert_eq!((run.setup().mode.name, run.recording().events), ("other", vec![]));
}

#[test]
fn the_menu_takes_clicks() {
    let mut shell = in_menu();
    send(&mut shell, &[Click((5, 5)), Click((300, 470))]);
    assert_eq!(shell.close().unwrap().setup().mode.name, "other");
}

#[test]
fn the_menu_asks_for_the_best_runs_and_plays_one_which_is_no_game_played() {
    let mut shell = in_menu();
    assert!(matches!(shell.take_effects()[..], [Effect::LoadBestRuns]));
    shell.hear(Report::NewBest(Best::of(replay("0 down Space\n1 down Space\n9 end"))));
    shell.hear(Report::Best(Best::of(replay("0 down Space\n9 end"))));
    tap(&mut shell, &[Enter, A, Escape, Key::Up, Enter, Right, Space, Space, Space]);
    assert_eq!(shell.run().unwrap().game().score(), 2);
    assert_eq!(events(shell), [(1, Down(A)), (1, Up(A))]);
}

#[test]
fn escape_never_ends_a_game_however_often_it_is_pressed() {
    let mut shell = in_game();
    tap(&mut shell, &[Space, Escape, Escape, Escape, Escape, Escape, Enter, B]);
    assert_eq!(events(shell), [(0, Down(Space)), (0, Up(Space)), (4, Down(B)), (4, Up(B))]);
}

#[test]
fn leaving_goes_back_the_way_one_came() {
    let mut shell = in_game();
    tap(&mut shell, &[Escape, Key::Up, Enter]);
    assert!(shell.run().is_none());

    let mut shell = in_menu();
    tap(&mut shell, &[Enter, Escape]);
    send(&mut shell, &[Click((300, 480))]);
    assert!(matches!(shell.screen, Screen::Menu(_)));
    tap(&mut shell, &[Escape]);
    assert!(shell.run().is_none());
}

#[test]
fn the_arrows_and_enter_reach_every_shared_action() {
    let choose = |row| {
        let mut shell = in_game();
        tap(&mut shell, &[Space, Space, Space, Escape]);
        tap(&mut shell, &vec![Key::Down; row]);
        tap(&mut shell, &[Enter]);
        wait(&mut shell, 4);
        shell
    };
    let ticks = [0, 1, 2, 3, 4, 5, 6].map(|row| choose(row).run().map(Run::tick));
    assert_eq!(ticks, [Some(8), Some(5), Some(3), Some(3), Some(4), Some(3), None]);
    assert!(choose(2).is_muted() && choose(3).shows_keys);
    assert!(matches!(choose(5).take_effects().last(), Some(Effect::SaveScreenshot(_))));
}

#[test]
fn restarting_a_game_that_runs_its_own_rounds_sends_it_r() {
    static ROUNDS: Program = Program::new("toy", "", TOY.modes).open_ended();
    let mut shell = Shell::new(Options::new(&ROUNDS, Seeds::Fixed(1)));
    tap(&mut shell, &[Escape, Key::Down, Enter, P, R, R]);
    let taps = [0, 1, 2].map(|tick| [(tick, Down(R)), (tick, Up(R))]);
    assert_eq!(events(shell), taps.concat());
}

#[test]
fn a_paused_picture_is_not_drawn_again() {
    let (mut shell, mut canvas) = (in_game(), crate::canvas());
    let redrawn = [&[][..], &[], &[Down(P)], &[], &[Down(Period)], &[]].map(|events| {
        send(&mut shell, events);
        shell.redraw(&mut canvas)
    });
    assert_eq!(redrawn, [true, true, true, false, true, false]);
}

#[test]
fn a_notice_goes_away_and_is_in_no_screenshot() {
    let (mut shell, [mut plain, mut later]) = (in_game(), [crate::canvas(), crate::canvas()]);
    tap(&mut shell, &[P]);
    shell.redraw(&mut plain);
    shell.hear(Report::Notice("Hello".into()));
    assert!(shell.redraw(&mut later) && later != plain);
    wait(&mut shell, 121);
    assert!(shell.redraw(&mut later) && later == plain);
    tap(&mut shell, &[M, F12]);
    assert!(
        matches!(shell.take_effects().last(), Some(Effect::SaveScreenshot(shot)) if *shot == plain)
    );
}

#[test]
fn a_tick_limit_closes_the_shell_and_so_does_a_replays_end_before_it() {
    let hundred = Some(replay("100 end"));
    for (replay, limit, last_tick) in
        [(None, 30, 30), (hundred.clone(), 30, 30), (hundred, 500, 100)]
    {
        let mut shell = Shell::new(Options { replay, ticks: Some(limit), ..options(None) });
        wait(&mut shell, last_tick + 1);
        assert!(shell.run().is_none());
        assert_eq!(shell.close().unwrap().tick(), last_tick);
    }
}

#[test]
fn a_replay_ignores_the_player_waits_at_its_end_and_can_be_seen_again() {
    let mut shell =
        Shell::new(Options { replay: Some(replay("2 down A\n9 end")), ..options(None) });
    tap(&mut shell, &[Space; 40]);
    assert_eq!(shell.run().unwrap().tick(), 9);
    tap(&mut shell, &[Enter, Space, Space]);
    assert_eq!(events(shell), [(2, Down(A))]);
}

#[test]
fn a_demo_cannot_restart_its_game() {
    let mut shell = Shell::new(Options { demo: true, ..options(None) });
    wait(&mut shell, 100);
    assert_eq!(shell.run().unwrap().game().score(), 10);
}

#[test]
fn a_demo_ignores_the_player_and_starts_again_after_its_end() {
    static SHORT: Program =
        Program::new("toy", "", &[crate::Mode::new("short", "", |_| Box::new(Over))]);
    struct Over;
    impl crate::Game for Over {
        fn step(&mut self, _: &crate::Input) -> Vec<crate::Sound> {
            Vec::new()
        }
        fn draw(&self, _: &mut Canvas) {}
        fn state(&self) -> Vec<(&'static str, String)> {
            Vec::new()
        }
        fn demo(&self, _: &mut crate::Hands) {}
        fn ending(&self) -> Option<&'static str> {
            Some("Over")
        }
    }
    let mut shell = Shell::new(Options { demo: true, ..Options::new(&SHORT, Seeds::Random(|| 7)) });
    tap(&mut shell, &[A; 160]);
    assert!(shell.run().unwrap().is_finished());
    tap(&mut shell, &[A; 20]);
    let run = shell.run().unwrap();
    assert!(run.tick() < 20 && run.is_untouched() && run.setup().seed() == 7);
}

#[test]
fn a_page_is_told_what_is_on_the_screen() {
    let mut shell = in_menu();
    shell.use_controls(Controls::Touch);
    let mut said = vec![(shell.describe(), shell.is_playing())];
    for key in [Enter, Escape, Key::Up, Escape, Key::Down] {
        tap(&mut shell, &[key]);
        said.push((shell.describe(), shell.is_playing()));
    }
    assert!(!shell.skip(100));
    said.push((shell.describe(), shell.is_playing()));
    let words =
        ["Mode plain. Press Space.", "", "Paused. Go on", "Paused. Leave", "", "", "Over. Score 0"];
    assert_eq!(said, words.map(|line| (line.to_owned(), line.is_empty())));

    shell.save_now();
    tap(&mut shell, &[Escape]);
    assert!(shell.game().is_none() && shell.latest_game().is_some_and(Run::is_finished));
}
