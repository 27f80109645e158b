use std::collections::BTreeMap;

use super::*;
use crate::records::Initials;

/// The scores and initials of the toy's top ten.
fn table(shell: &Shell) -> Vec<String> {
    let top = shell.player.tables.top(("plain", 1));
    top.iter().map(|entry| format!("{} {}", entry.score, entry.initials)).collect()
}

/// A run that scores a point every ten ticks.
fn scoring(points: u32) -> Replay {
    let presses: String =
        (1..=points).map(|point| format!("{} down Space\n", 10 * point)).collect();
    replay(&format!("{presses}200 end"))
}

fn signed_in(options: Options) -> Shell {
    Shell::new(options, Preferences::read("initials ME", &TOY).0)
}

#[test]
fn initials_are_asked_for_once_and_shared_keys_then_type() {
    let mut shell = in_game();
    play_for(&mut shell, 2);
    tap(&mut shell, &[M, R, W, Enter]);
    assert!(!shell.is_muted() && shell.describe().contains("A new best, by MRW"));
    let [Job::Keep(first, _), Job::Keep(signed, run), Job::Remember(kept)] = &jobs(&mut shell)[..]
    else {
        panic!()
    };
    assert_eq!((&first.name, signed.date, kept.as_str()), (&signed.name, today(), "initials MRW"));
    assert_eq!(Best::of(run.clone()).score, 2);

    tap(&mut shell, &[Enter]);
    play_for(&mut shell, 1);
    assert_eq!(table(&shell), ["2 MRW", "1 MRW"]);
    assert!(shell.describe().contains("Score 1     Best 2. Number 2, by MRW"));
}

#[test]
fn keys_from_a_games_last_moments_are_no_initials_and_a_slip_can_be_erased() {
    let mut shell = in_game();
    tap(&mut shell, &[Space, Key::Down]);
    while !shell.run().unwrap().is_finished() {
        tap(&mut shell, &[W]);
    }
    for key in [W, Space, Enter, W, Enter, R] {
        wait(&mut shell, 15);
        tap(&mut shell, &[key]);
    }
    wait(&mut shell, 30);
    tap(&mut shell, &[Space, A, S, S, Key::Backspace, Key::Backspace, B, Enter]);
    assert_eq!(table(&shell), ["1 AB-"]);
}

#[test]
fn a_game_is_stored_whenever_the_player_turns_away_and_ends_up_with_one_entry() {
    let stored_after = |keys: &[Key]| {
        let (mut shell, mut stored) = (signed_in(options(Some(0))), BTreeMap::new());
        for _ in 0..2 {
            tap(&mut shell, &[Enter, Space]);
            send_devices(&mut shell, &[DeviceEvent::FocusLost; 2]);
        }
        tap(&mut shell, keys);
        wait(&mut shell, 90);
        for job in jobs(&mut shell) {
            match job {
                Job::Keep(entry, _) => stored.insert(entry.name, (entry.score, entry.initials)),
                Job::Remove(entry) => stored.remove(&entry.name),
                _ => None,
            };
        }
        stored.values().map(|(score, initials)| format!("{score} {initials}")).collect::<Vec<_>>()
    };
    assert_eq!(stored_after(&[]), ["2 ME-"]);
    assert_eq!(stored_after(&[R]), ["2 ME-"]);
    assert_eq!(stored_after(&[Enter, Space, Key::Down]), ["3 ME-"]);
    assert!(stored_after(&[Period, R]).is_empty());
}

#[test]
fn initials_can_be_changed_with_arrows_or_taps_and_survive_a_closed_window() {
    let mut shell = signed_in(options(Some(0)));
    play_for(&mut shell, 1);
    tap(&mut shell, &[Left, Left, Enter, Key::Up, Right, Key::Down]);
    send(&mut shell, &[Click((420, 530)), Click((420, 530)), Click((320, 530))]);
    shell.close();
    assert_eq!(table(&shell), ["1 NDA"]);
    let last_kept = jobs(&mut shell).into_iter().rev().find_map(|job| match job {
        Job::Keep(entry, _) => Some(entry.initials),
        _ => None,
    });
    assert_eq!(last_kept, Initials::read("NDA"));
}

#[test]
fn an_eleventh_run_pushes_out_the_last_only_if_it_is_better() {
    for (score, last_two, job_count) in [(2, ["3 ---", "2 ---"], 0), (3, ["3 ---", "3 ME-"], 2)] {
        let mut shell = signed_in(options(Some(0)));
        for points in 2..12 {
            shell.hear(Report::Ranked(Entry::new(points, &scoring(points), None)));
        }
        play_for(&mut shell, score);
        assert_eq!(table(&shell)[8..], last_two);
        let jobs = jobs(&mut shell);
        assert_eq!(jobs.len(), job_count);
        assert!(
            jobs.last().is_none_or(|job| matches!(job, Job::Remove(entry) if entry.score == 2))
        );
    }
}

#[test]
fn a_game_that_is_left_ranks_too_and_a_best_runs_file_is_not_listed_twice() {
    let mut shell = signed_in(options(Some(0)));
    tap(&mut shell, &[Space, R]);
    let Some(Job::Keep(_, run)) = jobs(&mut shell).pop() else { panic!() };
    shell.hear(Report::Ranked(Entry { source: "best".into(), ..Entry::new(1, &run, None) }));
    assert_eq!(table(&shell), ["1 ME-"]);
}

#[test]
fn runs_that_were_stepped_taken_over_watched_or_played_by_the_demo_do_not_rank() {
    let watching = Options { replay: Some(scoring(1)), ..options(None) };
    for (options, keys) in [
        (options(Some(0)), &[P, Period, Enter][..]),
        (options(Some(0)), &[Escape, Key::Up, Key::Up, Key::Up, Enter, Escape, Escape]),
        (watching.clone(), &[Key::T, Enter]),
        (watching, &[]),
        (Options { demo: true, ..options(None) }, &[]),
    ] {
        let mut shell = start(options);
        tap(&mut shell, &[Space, Space]);
        wait(&mut shell, 40);
        tap(&mut shell, keys);
        play_for(&mut shell, 2);
        assert!(shell.close().unwrap().game().score() > 0 && table(&shell).is_empty());
        assert_eq!(pieces(&mut shell)[1].last().map_or(0, |piece| piece.score), 0, "{keys:?}");
    }
}

#[test]
fn revisions_rank_apart_and_older_ones_can_still_be_seen() {
    static REVISED: Program = Program::new("toy", "", &[crate::toy::PLAIN.revision(2)]);
    let mut shell = signed_in(Options { program: &REVISED, ..options(None) });
    shell.hear(Report::Ranked(Entry::new(9, &scoring(9), None)));
    tap(&mut shell, &[Left, Enter]);
    assert!(shell.describe().contains("Your runs are under Rules 1"));
    tap(&mut shell, &[Escape, Right, Enter]);
    play_for(&mut shell, 1);
    tap(&mut shell, &[Escape, Left, Enter]);
    assert_eq!(shell.describe(), "Top ten of plain, rules 2. 1: ME-, 1. Watch");
    tap(&mut shell, &[Right, Right, Enter]);
    assert_eq!(shell.describe(), "Top ten of plain, rules 1. 1: ---, 9. Rules 2");
}

#[test]
fn each_entry_can_be_watched_which_is_no_game_played_and_leads_back() {
    let mut shell = in_menu();
    assert!(matches!(shell.take_effects()[..], [Effect::LoadScores]));
    for points in [1, 3] {
        shell.hear(Report::Ranked(Entry::new(points, &scoring(points), None)));
    }
    tap(&mut shell, &[Left, Enter, Key::Up, Enter]);
    let Some(Job::Open(entry, purpose)) = jobs(&mut shell).pop() else { panic!() };
    assert_eq!((entry.score, purpose), (1, Purpose::Watch));
    shell.hear(Report::Opened(scoring(1), purpose));
    wait(&mut shell, 220);
    tap(&mut shell, &[Escape]);
    assert_eq!(shell.describe(), "Top ten of plain. 2: ---, 1. Watch");
    assert!(shell.close().is_none());
}

#[test]
fn watching_ones_own_game_leaves_it_as_the_game_played() {
    let mut shell = signed_in(options(Some(0)));
    play_for(&mut shell, 3);
    tap(&mut shell, &[Right, Enter]);
    assert_eq!(tick(&shell), 1);
    shell.race();
    assert_eq!((tick(&shell), shell.preferences().initials.sign(0)), (0, 'M'));
    assert_eq!(shell.close().unwrap().game().score(), 3);
}

#[test]
fn the_score_to_beat_is_on_screen_during_play() {
    let shown = |best: Option<u32>, rival: Option<Replay>, ticks| {
        let mut shell = start(Options { rival, ..options(Some(0)) });
        if let Some(best) = best {
            shell.hear(Report::Ranked(Entry::new(best, &scoring(best), None)));
        }
        wait(&mut shell, ticks);
        picture(&mut shell)
    };
    assert!(shown(None, None, 1) != shown(Some(2), None, 1));
    assert!(shown(Some(3), None, 1) != shown(Some(2), None, 1));
    // The rival's second point comes with the step from tick 20.
    let rival = |points, ticks| shown(None, Some(scoring(points)), ticks);
    assert!(rival(1, 20) == rival(2, 20) && rival(1, 21) != rival(2, 21));
}

#[test]
fn a_race_has_the_rivals_seed_and_rules_also_when_restarted_and_says_who_won() {
    for (score, verdict) in
        [(4, "You beat the rival's 3"), (3, "A tie"), (2, "The rival wins with 6")]
    {
        let rival = if score == 2 {
            replay(&format!("worth 2\n{}999 end", "900 down Space\n".repeat(3)))
        } else {
            scoring(3)
        };
        let mut shell = signed_in(Options { rival: Some(rival.clone()), ..options(None) });
        tap(&mut shell, &[R]);
        play_for(&mut shell, score);
        let setup = shell.run().unwrap().setup();
        assert_eq!((setup.seed, &setup.changed), (1, &rival.setup.changed));
        assert!(shell.describe().contains(verdict), "{}", shell.describe());
    }
}
