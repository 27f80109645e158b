//! How the computer judges a move.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::cmp::Ordering;

use super::{Board, Cell, Outcome};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// Plays at random.
    Easy,
    /// Wins or blocks in one move, and sees no further.
    Medium,
    /// Never loses, and takes the quickest win.
    Perfect,
}

impl Level {
    /// The moves that this level thinks best, all equally. There are none once the game is over.
    pub fn choices(self, board: Board) -> Vec<Cell> {
        let mut known = BTreeMap::new();
        let mut rate = |cell, next: Board| match self {
            Self::Easy => 0,
            Self::Medium if matches!(next.outcome(), Outcome::Won(_)) => 2,
            Self::Medium => i8::from(board.is_threat(cell)),
            Self::Perfect => worth(next, &mut known),
        };
        let rated: Vec<_> = board.moves().map(|(cell, next)| (cell, rate(cell, next))).collect();
        let best = rated.iter().map(|&(_, rating)| rating).max();
        rated
            .into_iter()
            .filter(|&(_, rating)| Some(rating) == best)
            .map(|(cell, _)| cell)
            .collect()
    }
}

/// Where a move leads if both sides then play perfectly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// The player who makes it wins.
    Win,
    /// Nobody wins.
    Tie,
    /// The player who makes it loses.
    Loss,
}

/// The prospect of every legal move.
pub fn hints(board: Board) -> Vec<(Cell, Prospect)> {
    let mut known = BTreeMap::new();
    let mut prospect = |next| match worth(next, &mut known).cmp(&0) {
        Ordering::Greater => Prospect::Win,
        Ordering::Equal => Prospect::Tie,
        Ordering::Less => Prospect::Loss,
    };
    board.moves().map(|(cell, next)| (cell, prospect(next))).collect()
}

/// Minimax: what a board is worth to the player who has just moved. A win now is 10, and each
/// move of delay brings the value one nearer to 0, which is a tie.
fn worth(board: Board, known: &mut BTreeMap<Board, i8>) -> i8 {
    if let Outcome::Won(_) = board.outcome() {
        return 10;
    }
    // Many orders of moves reach one board, so remembering cuts 549,946 visits to 5,478.
    if let Some(&value) = known.get(&board) {
        return value;
    }
    let best_reply = board.moves().map(|(_, next)| worth(next, known)).max().unwrap_or(0);
    let value = -(best_reply - best_reply.signum());
    known.insert(board, value);
    value
}
