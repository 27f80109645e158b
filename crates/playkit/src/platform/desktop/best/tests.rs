use pixbuf::Key::{self, Space, Z};
use tempfile::TempDir;

use super::*;
use crate::Run;
use crate::run::piece::Bookmark;
use crate::toy::{TOY, plain, press};

/// A game in a program of its own.
struct Player {
    run: Run,
    bookmark: Bookmark,
    keeper: Keeper,
}

impl Player {
    fn new(folder: &Path) -> Self {
        let keeper = Keeper::new(Some(folder.into()));
        Self { run: Run::new(plain()), bookmark: Bookmark::Unopened, keeper }
    }

    /// Says whether the game ended as the new best.
    fn play(&mut self, keys: &[Key], is_last: bool) -> Result<bool, String> {
        press(&mut self.run, keys);
        let piece = self.run.best_piece(&mut self.bookmark, is_last).unwrap();
        self.keeper.offer(piece)
    }
}

fn whole_game(folder: &Path, score: usize) -> Result<bool, String> {
    Player::new(folder).play(&vec![Space; score], true)
}

fn best_score(folder: &Path) -> Option<u32> {
    match Stored::read(&folder.join("best-plain.replay"), &TOY, &TOY.modes[0]) {
        Stored::Run(best) => Some(best.score),
        _ => None,
    }
}

#[test]
fn only_a_higher_score_replaces_the_best_run() {
    let data = TempDir::new().unwrap();
    let kept = [3, 2, 3, 4].map(|score| whole_game(data.path(), score).unwrap());
    assert_eq!((kept, best_score(data.path())), ([true, false, false, true], Some(4)));
}

#[test]
fn a_game_is_saved_while_it_leads_and_gives_the_place_back_if_its_score_falls() {
    let data = TempDir::new().unwrap();
    whole_game(data.path(), 2).unwrap();
    let file = || fs::read_to_string(data.path().join("best-plain.replay")).unwrap();
    let (old, mut player) = (file(), Player::new(data.path()));
    for (key, best) in [(Space, 2), (Space, 2), (Space, 3), (Space, 4), (Z, 3), (Z, 2), (Z, 2)] {
        player.play(&[key], false).unwrap();
        assert_eq!((best_score(data.path()), file() == old), (Some(best), best == 2));
    }
    assert_eq!(player.play(&[Space, Space], true), Ok(true));
    assert_eq!(file(), player.run.recording().to_string());
}

#[test]
fn two_games_that_overtake_each_other_never_mix() {
    let data = TempDir::new().unwrap();
    let mut players = [Player::new(data.path()), Player::new(data.path())];
    players[0].play(&[Space], false).unwrap();
    for turn in 1..9 {
        players[turn % 2].play(&[Space, Space], false).unwrap();
        let file = fs::read_to_string(data.path().join("best-plain.replay")).unwrap();
        assert_eq!(file, players[turn % 2].run.recording().to_string());
    }
}

#[test]
fn of_programs_running_at_once_the_better_run_wins() {
    for _ in 0..10 {
        let (data, start) = (&TempDir::new().unwrap(), &std::sync::Barrier::new(8));
        std::thread::scope(|scope| {
            for score in 1..=8 {
                scope.spawn(move || {
                    start.wait();
                    // On a slow disk the wait for the lock may run out.
                    assert!((0..20).any(|_| whole_game(data.path(), score).is_ok()));
                });
            }
        });
        assert_eq!(best_score(data.path()), Some(8));
    }
}

#[test]
fn an_unreadable_file_is_set_aside_not_overwritten() {
    let data = TempDir::new().unwrap();
    let file = |extension: &str| data.path().join(format!("best-plain.{extension}"));
    let spoiled = ["hello\n", "replay 1\ngame toy\nseed 1\nworth 9\n0 down Space\n1 end\n"];
    for text in spoiled {
        fs::write(file("replay"), text).unwrap();
        assert_eq!(best_score(data.path()), None);
        assert_eq!(whole_game(data.path(), 1), Ok(true));
    }
    let kept = ["unreadable-1", "unreadable-2"].map(|name| fs::read_to_string(file(name)).unwrap());
    assert_eq!(kept, spoiled);
}

#[test]
fn a_run_that_this_release_cannot_judge_is_left_where_it_is() {
    let data = TempDir::new().unwrap();
    let path = data.path().join("best-plain.replay");
    for (text, cause) in [
        ("replay 3\n", "a later release"),
        ("replay 1\ngame toy\nseed 1\nrules 2\n0 down Space\n1 end\n", "a later release"),
        ("replay 1\ngame toy\nseed 1\n0 down X\n1 end\n", "panic"),
    ] {
        fs::write(&path, text).unwrap();
        assert!(whole_game(data.path(), 5).unwrap_err().contains(cause));
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn a_held_lock_gives_a_warning_and_the_next_save_makes_up_for_it() {
    let data = TempDir::new().unwrap();
    let (held, mut player) = (lock(data.path()).unwrap(), Player::new(data.path()));
    assert!(player.play(&[Space], false).unwrap_err().contains("holds the folder's lock"));
    drop(held);
    assert_eq!((player.play(&[Space], true), best_score(data.path())), (Ok(true), Some(2)));
}

#[test]
fn a_folder_that_cannot_be_written_is_named() {
    let data = TempDir::new().unwrap();
    let folder = data.path().join("toy");
    fs::write(&folder, "a file in the way").unwrap();
    let warning = whole_game(&folder, 1).unwrap_err();
    assert!(warning.contains(folder.to_str().unwrap()), "{warning}");
}

#[test]
fn a_best_run_that_is_beaten_carries_over_whole_to_the_top_ten() {
    let data = TempDir::new().unwrap();
    let old = "replay 1\ngame toy\nmode plain\nrules 1\nseed 9\n0 down Space\n3 down A\n70 end\n";
    fs::write(data.path().join("best-plain.replay"), old).unwrap();
    assert_eq!(whole_game(data.path(), 2), Ok(true));
    let kept =
        fs::read_to_string(data.path().join("top/plain-rules-1-score-1-9-70.replay")).unwrap();
    assert!(
        kept.starts_with("# score 1\n# initials ---\n# date 2") && kept.ends_with(old),
        "{kept}"
    );
}

/// Stores a game as the best run, and a game with its seed and length in the top ten, with 7 points.
fn store_with_entry(folder: &Path, best: &str, listed: &str) {
    let replay = |events| format!("replay 1\ngame toy\nseed 9\n{events}\n70 end\n");
    fs::write(folder.join("best-plain.replay"), replay(best)).unwrap();
    fs::create_dir(folder.join("top")).unwrap();
    let entry = folder.join("top/plain-rules-1-score-7-9-70.replay");
    fs::write(entry, format!("# score 7\n{}", replay(listed))).unwrap();
}

#[test]
fn a_listed_best_run_keeps_its_score_and_is_neither_played_nor_listed_again() {
    // Played now, the first would score 1, and the second would panic.
    for events in ["0 down Space", "0 down X"] {
        let data = TempDir::new().unwrap();
        store_with_entry(data.path(), events, events);
        assert_eq!(best_score(data.path()), Some(7));
        assert_eq!([7, 8].map(|score| whole_game(data.path(), score)), [Ok(false), Ok(true)]);
        assert_eq!(fs::read_dir(data.path().join("top")).unwrap().count(), 1);
    }
}

#[test]
fn another_game_with_the_same_seed_and_length_does_not_lend_its_score() {
    let data = TempDir::new().unwrap();
    store_with_entry(data.path(), "0 down Space", "1 down Space");
    assert_eq!(best_score(data.path()), Some(1));
}

#[test]
fn revisions_of_the_rules_have_a_best_run_each() {
    static REVISED: Program = Program::new("toy", "", &[crate::toy::PLAIN.revision(2)]);
    let data = TempDir::new().unwrap();
    whole_game(data.path(), 3).unwrap();
    let run = Run::new(REVISED.setup("plain", 1).unwrap());
    assert_eq!(Player { run, ..Player::new(data.path()) }.play(&[Space], true), Ok(true));
    assert_eq!(best_score(data.path()), Some(3));
    assert!(data.path().join("best-plain-rules-2.replay").exists());
}

#[test]
fn a_game_that_becomes_practice_gives_its_place_back() {
    for old in [None, Some(1)] {
        let data = TempDir::new().unwrap();
        if let Some(score) = old {
            whole_game(data.path(), score as usize).unwrap();
        }
        let mut player = Player::new(data.path());
        player.play(&[Space, Space], false).unwrap();
        player.run.make_practice();
        assert_eq!((player.play(&[Space], false), best_score(data.path())), (Ok(false), old));
    }
}
