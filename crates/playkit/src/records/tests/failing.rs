use super::*;

/// Ten games with 2 to 11 points. The best one is only in the best run's file, and the settings are there too.
fn ten_games() -> Memory {
    let store = Memory::default();
    for score in 2..=11 {
        whole_game(&store, score).sign("OLD");
    }
    store.0.borrow_mut().files.retain(|_, file| !file.1.starts_with(b"# score 11"));
    store.put("settings.txt", "settings 1\nmode other\n");
    store.put(Memory::SHARED_SETTINGS, "settings 1\nvolume 3\n");
    store
}

/// A new best game, in three pieces, which is then signed. It has a seed of its own.
fn better_game(store: &Memory) -> Window {
    let mut window = Window::new(store);
    window.run = Run::new(TOY.setup("plain", 2).unwrap());
    at_once(window.keeper.preferences());
    window.play(&[Space], false);
    window.play(&[Space; 11], false);
    window.play(&[Space], true);
    window.sign("NEW");
    window.work(vec![Job::Remember("initials", "NEW".into())]);
    window
}

fn scores(table: Vec<String>) -> Vec<u32> {
    table.iter().map(|line| line.split(' ').next().unwrap().parse().unwrap()).collect()
}

fn calls_of_a_better_game() -> std::ops::Range<u64> {
    let store = ten_games();
    let before = store.0.borrow().calls;
    better_game(&store);
    let after = store.0.borrow().calls;
    assert!(after - before > 30);
    before + 1..after + 1
}

#[test]
fn whichever_call_fails_no_game_is_lost_or_doubled_and_a_later_save_makes_up_for_it() {
    for call in calls_of_a_better_game() {
        let store = ten_games();
        store.0.borrow_mut().failing = call..call + 1;
        let window = better_game(&store);
        store.0.borrow_mut().failing = 0..0;
        assert_eq!(scores(store.table()), [13, 11, 10, 9, 8, 7, 6, 5, 4, 3], "call {call}");
        // Whatever was not done, the player was told.
        let is_all_done = store.table()[0] == "13 NEW"
            && best_score(&store) == Some(13)
            && store.text(Memory::SHARED_SETTINGS).ends_with("initials NEW\n");
        assert!(
            is_all_done || window.said.iter().any(|line| line.starts_with("cannot")),
            "call {call}"
        );
        assert!(store.text(Memory::SHARED_SETTINGS).contains("volume 3"));
    }
}

#[test]
fn whenever_the_program_is_killed_the_old_games_stay_and_the_new_one_is_listed_once_at_most() {
    let mut seen = Vec::new();
    for call in calls_of_a_better_game() {
        let store = ten_games();
        store.0.borrow_mut().failing = call..u64::MAX;
        better_game(&store);
        store.0.borrow_mut().failing = 0..0;
        let listed = scores(store.table());
        if !seen.contains(&listed) {
            seen.push(listed);
        }
        assert!(best_score(&store) >= Some(11), "call {call}");
    }
    let old = [11, 10, 9, 8, 7, 6, 5, 4, 3];
    assert_eq!(
        seen,
        [[&old[..], &[2]].concat(), [&[12], &old[..]].concat(), [&[13], &old[..]].concat()]
    );
}

#[test]
fn a_full_store_keeps_its_tenth_and_lists_nothing_that_it_lacks_until_there_is_room() {
    let store = ten_games();
    let before = (store.table(), store.names());
    store.0.borrow_mut().is_full = true;
    let mut window = better_game(&store);
    assert_eq!((window.table(), store.names()), before);
    assert_eq!(window.said[0], "cannot save the score: storage is full");
    assert_eq!(window.said.len(), 2, "once for the score, and once for the settings");
    assert_eq!(window.tables.place_for(RULES, &window.identity.name, 13), None);

    store.0.borrow_mut().is_full = false;
    window.work(vec![Job::Look]);
    assert_eq!((window.table()[0].as_str(), best_score(&store)), ("13 NEW", Some(13)));
    assert_eq!(store.names().len(), before.1.len());
}
