//! The computer's levels, hints, undo and the tally.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use tictactoe::core::Mark::{O, X};
use tictactoe::core::{Board, Cell, Level, Mark, Move, Outcome, Prospect, Series, Solution};

static SOLVED: LazyLock<Solution> = LazyLock::new(Solution::default);

fn board(moves: &[usize]) -> Board {
    moves.iter().fold(Board::default(), |board, &index| board.play(Cell::ALL[index]).unwrap())
}

/// Every position in which `computer` follows `level` and the other side does anything.
fn positions(level: Level, computer: Mark) -> BTreeSet<Board> {
    let (mut seen, mut to_visit) = (BTreeSet::new(), vec![Board::default()]);
    while let Some(board) = to_visit.pop() {
        if seen.insert(board) {
            let choices =
                SOLVED.choices(if board.turn() == computer { level } else { Level::Easy }, board);
            to_visit.extend(choices.into_iter().map(|cell| board.play(cell).unwrap()));
        }
    }
    seen
}

fn can_lose(level: Level, computer: Mark) -> bool {
    positions(level, computer).iter().any(|board| board.outcome() == Outcome::Won(computer.other()))
}

/// Whether the player who moved to `board` wins with at most `more` further moves, by brute force.
fn forces_win(board: Board, more: u32) -> bool {
    match board.outcome() {
        Outcome::Won(_) => true,
        Outcome::Tie => false,
        Outcome::Undecided => {
            more > 0
                && board
                    .moves()
                    .all(|(_, reply)| reply.moves().any(|(_, next)| forces_win(next, more - 1)))
        }
    }
}

#[test]
fn perfect_never_loses_on_any_line_of_play() {
    assert!(!can_lose(Level::Perfect, X) && !can_lose(Level::Perfect, O));
}

#[test]
fn perfect_takes_the_quickest_win_in_every_position() {
    for board in positions(Level::Easy, X) {
        let winners = |more| {
            board
                .moves()
                .filter(|&(_, next)| forces_win(next, more))
                .map(|(cell, _)| cell)
                .collect::<Vec<_>>()
        };
        if let Some(quickest) = (0..4).map(winners).find(|cells| !cells.is_empty()) {
            assert_eq!(SOLVED.choices(Level::Perfect, board), quickest, "{board}");
        }
    }
}

#[test]
fn hints_are_right_in_every_position() {
    for board in positions(Level::Easy, X) {
        let truth = |next: Board| match (
            forces_win(next, 4),
            next.moves().any(|(_, reply)| forces_win(reply, 4)),
        ) {
            (true, _) => Prospect::Win,
            (_, true) => Prospect::Loss,
            _ => Prospect::Tie,
        };
        assert_eq!(
            SOLVED.hints(board).collect::<Vec<_>>(),
            board.moves().map(|(cell, next)| (cell, truth(next))).collect::<Vec<_>>()
        );
    }
}

#[test]
fn medium_wins_or_else_blocks_but_falls_for_forks() {
    assert_eq!(SOLVED.choices(Level::Medium, board(&[0, 3, 1, 4, 8])), [Cell::ALL[5]]);
    assert_eq!(SOLVED.choices(Level::Medium, board(&[0, 4, 1])), [Cell::ALL[2]]);
    assert!(can_lose(Level::Medium, O));
}

#[test]
fn easy_plays_any_empty_cell() {
    let answer = |seed| {
        let mut series = Series::new(Some(Level::Easy), seed);
        series.apply(Move::Play(Cell::ALL[0]));
        think(&mut series);
        series.board()
    };
    assert_eq!((0..100).map(answer).collect::<BTreeSet<_>>().len(), 8);
}

fn think(series: &mut Series) {
    (0..30).for_each(|_| drop(series.step()));
}

#[test]
fn as_o_the_player_moves_second_and_undo_takes_back_the_answer_too() {
    let mut series = Series::new(Some(Level::Perfect), 1);
    series.apply(Move::SwapSides);
    think(&mut series);
    let opening = series.board();
    assert_eq!((opening.turn(), series.allows(Move::Undo)), (O, false));
    series.apply(Move::Play(opening.moves().next().unwrap().0));
    think(&mut series);
    assert_eq!(series.board().moves().count(), 6);
    series.apply(Move::Undo);
    think(&mut series);
    assert_eq!(series.board(), opening);
}

#[test]
fn a_quick_second_move_is_neither_dropped_nor_made_for_the_computer() {
    let mut series = Series::new(Some(Level::Perfect), 1);
    series.apply(Move::Play(Cell::ALL[0]));
    series.apply(Move::Play(Cell::ALL[8]));
    assert_eq!(series.board().to_string(), "X...O...X");
}

#[test]
fn the_tally_counts_each_finished_round_once() {
    let mut series = Series::new(None, 1);
    let win = [0, 3, 1, 4, 2].map(|index| Move::Play(Cell::ALL[index]));
    let mut wins_after = |moves: &[Move]| {
        moves.iter().for_each(|&action| drop(series.apply(action)));
        series.tally(Outcome::Won(X))
    };
    assert_eq!([wins_after(&win), wins_after(&[Move::Undo]), wins_after(&win[4..])], [1, 0, 1]);
    assert_eq!([wins_after(&[Move::NewGame, Move::NewGame]), wins_after(&win)], [1, 2]);
    assert_eq!(wins_after(&[Move::Oppose(None)]), 2);
    assert_eq!(wins_after(&[Move::Oppose(Some(Level::Easy))]), 0);
}
