//! Files that the keeper did not write: those of earlier and later releases, and damaged ones.

use super::*;

fn replay(events: &str, end: u32) -> String {
    format!("replay 1\ngame toy\nmode plain\nrules 1\nseed 9\n{events}\n{end} end\n")
}

#[test]
fn an_entry_is_read_however_it_was_saved_and_odd_initials_and_dates_are_left_out() {
    let stored = format!("# score 12\n# initials AB-\n# date 2026-01-31\n{}", replay("", 90));
    let shown = |text: &str| {
        let store = Memory::default();
        store.put("top/mine.replay", text);
        let mut window = Window::new(&store);
        window.work(vec![Job::Look]);
        (window.table().concat(), window.tables.entries.first().and_then(|entry| entry.date))
    };
    for line_end in ["\n", "\r\n", "\r", " \n\n "] {
        let saved = format!("\u{feff}{}", stored.to_lowercase().replace('\n', line_end));
        assert_eq!(shown(&saved), ("12 AB-".into(), Date::read("2026-01-31")));
    }
    assert_eq!(
        shown(&stored.replace("AB-", "\x1b[2J").replace("-01-", "/1/")),
        ("12 ---".into(), None)
    );
    for unranked in ["worth 9\nseed", "# practice-from 5\nseed"] {
        assert_eq!(shown(&stored.replace("seed", unranked)).0, "");
    }
}

#[test]
fn a_best_run_with_no_entry_is_played_for_its_score_and_gets_an_entry_before_it_is_beaten() {
    let (store, old) = (Memory::default(), replay("0 down Space\n3 down A", 70));
    store.put(BEST, &old);
    whole_game(&store, 2);
    assert_eq!(
        (store.table(), best_score(&store)),
        (vec!["2 ---".into(), "1 ---".into()], Some(2))
    );
    assert!(store.text("top/plain-rules-1-score-1-9-70-best.replay").ends_with(&old));
}

#[test]
fn a_game_keeps_the_score_that_its_player_saw_and_is_listed_once() {
    // Played now, the first would score 1, and the second would panic.
    for events in ["0 down Space", "0 down X"] {
        let store = Memory::default();
        store.put(BEST, &replay(events, 70));
        store.put(
            "top/plain-rules-1-score-7-9-70.replay",
            &format!("# score 7\n# initials ME\n{}", replay(events, 70)),
        );
        store.put(
            "top/plain-rules-1-score-700-9-70.replay",
            &format!("# score 700\n{}", replay(events, 70)),
        );
        assert_eq!(store.table(), ["7 ME-"]);
    }
}

#[test]
fn the_first_part_of_a_game_is_no_second_game_but_another_with_its_seed_is() {
    for (first_events, table) in
        [("0 down Space", &["2 ME-"][..]), ("1 down Space", &["2 ---", "1 ME-"])]
    {
        let store = Memory::default();
        store.put(BEST, &replay("0 down Space\n50 down Space", 70));
        store.put(
            "top/plain-rules-1-score-1-9-30.replay",
            &format!("# score 1\n# initials ME\n{}", replay(first_events, 30)),
        );
        // The second start finds what the first has stored.
        assert_eq!([store.table(), store.table()], [table, table]);
    }
}

#[test]
fn a_game_whose_last_line_a_power_cut_broke_off_is_played_for_its_score() {
    let store = Memory::default();
    let mut window = Window::new(&store);
    window.play(&[Space; 3], false);
    let text = store.text(&window.identity.name);
    store.put(&window.identity.name, &text[..text.len() - 13]);
    assert_eq!(store.table(), ["3 ---"]);
}

#[test]
fn a_damaged_best_run_is_set_aside_and_not_overwritten() {
    let store = Memory::default();
    let spoiled = ["hello\n", "replay 1\ngame toy\nseed 1\nworth 9\n0 down Space\n1 end\n"];
    for text in spoiled {
        store.put(BEST, text);
        assert!(whole_game(&store, 1).said[0].contains("is now called best-plain.unreadable-"));
        assert_eq!(best_score(&store), Some(1));
    }
    assert_eq!(
        ["1", "2"].map(|number| store.text(&format!("best-plain.unreadable-{number}"))),
        spoiled
    );
}

#[test]
fn a_run_that_this_release_cannot_judge_stays_and_the_new_game_is_still_listed() {
    for (text, cause) in [
        ("replay 3\n", "a later release"),
        ("replay 1\ngame toy\nseed 1\nrules 2\n0 down Space\n1 end\n", "a later release"),
        ("replay 1\ngame toy\nseed 1\nweather rain\n0 down Space\n1 end\n", "unknown word"),
        ("#run9.abc.end", "a later release"),
        ("replay 1\ngame toy\nseed 1\n0 down X\n1 end\n", "panic"),
    ] {
        let store = Memory::default();
        store.put(BEST, text);
        let window = whole_game(&store, 5);
        assert!(window.said.len() == 1 && window.said[0].contains(cause), "{:?}", window.said);
        assert_eq!((store.text(BEST).as_str(), window.table()), (text, vec!["5 ---".into()]));
    }
}

#[test]
fn a_file_that_a_user_has_named_is_never_removed() {
    let store = Memory::default();
    store.put("top/from-a-friend.replay", &replay("0 down Space", 70));
    assert_eq!(store.table(), ["1 ---"]);
    for score in 2..13 {
        whole_game(&store, score);
    }
    assert_eq!(
        (store.names().len(), store.text("top/from-a-friend.replay")),
        (12, replay("0 down Space", 70))
    );
}
