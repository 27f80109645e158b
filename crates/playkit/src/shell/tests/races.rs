use super::*;

fn racing(rival: Replay) -> Shell {
    start(Options { program: rival.setup.program, rival: Some(rival), ..options(None) })
}

#[test]
fn the_target_and_the_rivals_score_of_the_moment_are_on_screen() {
    let after = |rival, ticks: u32| {
        let mut shell = racing(rival);
        wait(&mut shell, ticks + 1);
        picture(&mut shell)
    };
    assert!(after(scoring(1), 1) != after(scoring(2), 1));
    // This rival's second point comes with the step from tick 20, and the other's later.
    let slower = || replay("10 down Space\n90 down Space\n200 end");
    assert!(
        after(slower(), 20) == after(scoring(2), 20)
            && after(slower(), 21) != after(scoring(2), 21)
    );
}

#[test]
fn a_race_has_the_rivals_seed_and_rules_also_when_restarted_and_its_link_says_who_won() {
    let double = || replay(&format!("worth 2\n{}9999 end", "9000 down Space\n".repeat(3)));
    for (score, rival, verdict) in [
        (4, scoring(3), " beat the rival's 3"),
        (3, scoring(3), "A tie"),
        (2, double(), "The rival wins with 6"),
    ] {
        let mut shell = racing(rival.clone());
        tap(&mut shell, &[R]);
        wait(&mut shell, 3);
        play_for(&mut shell, score);
        let run = shell.run().unwrap();
        assert_eq!((run.setup().seed, &run.setup().changed), (1, &rival.setup.changed));
        assert!(shown(&shell).contains(verdict), "{}", shown(&shell));

        let link_back = Replay::from_link(&run.whole().to_link().unwrap(), &TOY).ok();
        let mut rivals_shell = start(Options { replay: link_back, ..options(None) });
        wait(&mut rivals_shell, 99);
        assert!(shown(&rivals_shell).contains(verdict) && !shown(&rivals_shell).contains("You"));
    }
}

#[test]
fn only_in_a_mode_with_no_ending_a_race_ends_when_the_rivals_time_does() {
    static ENDLESS: Program = Program::new("toy", "", &[crate::toy::PLAIN.endless()]);
    for (program, last_tick, title) in [(&ENDLESS, 200, "Time is up"), (&TOY, 299, "")] {
        let mut shell = racing(Replay::read(scoring(3).to_string().as_bytes(), program).unwrap());
        wait(&mut shell, 300);
        assert_eq!((tick(&shell), shown(&shell).split(" |").next()), (last_tick, Some(title)));
    }
}
