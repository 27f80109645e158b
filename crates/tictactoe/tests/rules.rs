//! The assignment's rules, and the counts that exhaustive play must give.

use std::collections::{BTreeMap, BTreeSet};

use testkit::{State, play};
use tictactoe::PROGRAM;
use tictactoe::core::{Board, Outcome};

/// Clicks on these cells, numbered from 1, and returns the board, status and end message.
fn click(cells: &[i32]) -> (String, String, Option<&'static str>) {
    let line = |cell: &i32| {
        format!("0 click {} {};", 176 + (cell - 1) % 3 * 124, 122 + (cell - 1) / 3 * 124)
    };
    let run =
        play(&PROGRAM, "two-player", 1, &(cells.iter().map(line).collect::<String>() + "1 end"));
    let state = State::from(&run);
    (state.get("board").into(), state.get("status").into(), run.game().ending())
}

#[test]
fn a_message_stands_above_nine_blank_buttons() {
    assert_eq!(click(&[]).0, ".........");
    testkit::assert_golden(&play(&PROGRAM, "two-player", 1, "0 end"), "blank");
}

#[test]
fn players_take_turns_to_mark_an_empty_button() {
    assert_eq!(click(&[5, 1, 9]).0, "O...X...X");
    assert_eq!(click(&[5, 5, 1]).0, "O...X....");
}

#[test]
fn the_message_names_the_winner_or_a_tie() {
    assert_eq!(click(&[1, 4, 2, 5, 3]).2, Some("X wins!"));
    assert_eq!(click(&[1, 3, 2, 5, 4, 7]).2, Some("O wins!"));
    assert_eq!(click(&[1, 2, 3, 5, 4, 6, 8, 7, 9]).2, Some("The game is tied"));
}

#[test]
fn the_outcome_is_one_of_four_letters() {
    let games: [&[i32]; 4] =
        [&[1], &[1, 4, 2, 5, 3], &[1, 3, 2, 5, 4, 7], &[1, 2, 3, 5, 4, 6, 8, 7, 9]];
    assert_eq!(games.map(|cells| click(cells).1), ["U", "X", "O", "T"]);
}

#[test]
fn a_click_after_the_end_changes_nothing() {
    assert_eq!(click(&[1, 4, 2, 5, 3, 6]), click(&[1, 4, 2, 5, 3]));
}

#[test]
fn a_win_on_the_ninth_move_is_a_win() {
    assert_eq!(
        click(&[1, 2, 3, 4, 5, 6, 8, 7, 9]),
        ("XOXOXOOXX".into(), "X".into(), Some("X wins!"))
    );
}

#[test]
fn exhaustive_play_gives_the_known_counts() {
    let (mut games, mut positions) = (BTreeMap::new(), BTreeSet::new());
    let mut to_visit = vec![Board::default()];
    while let Some(board) = to_visit.pop() {
        *games.entry(board.outcome().letter()).or_insert(0) += 1;
        positions.insert(board);
        to_visit.extend(board.moves().map(|(_, next)| next));
    }
    assert_eq!([games[&'X'], games[&'O'], games[&'T']], [131_184, 77_904, 46_080]);
    assert_eq!(positions.len(), 5_478);
    assert_eq!(positions.iter().filter(|board| board.outcome() != Outcome::Undecided).count(), 958);
}
