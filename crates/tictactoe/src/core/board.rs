//! The assignment: a grid, turns, and who has won.

use core::fmt::{self, Write};

/// A player, or the mark that this player puts on the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    /// Moves first.
    X,
    /// Moves second.
    O,
}

impl Mark {
    /// The other player.
    pub fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// `X` or `O`.
    pub fn letter(self) -> char {
        match self {
            Self::X => 'X',
            Self::O => 'O',
        }
    }
}

/// One of the nine cells. No other `Cell` can be made, so its index is always valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(usize);

impl Cell {
    /// All cells in reading order: left to right, and then top to bottom.
    pub const ALL: [Self; 9] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8)];

    /// Its place in [`Self::ALL`].
    pub fn index(self) -> usize {
        self.0
    }
}

/// Who has won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Nobody has won yet, and the game continues.
    Undecided,
    /// This player has three in a row.
    Won(Mark),
    /// The grid is full, and nobody has three in a row.
    Tie,
}

impl Outcome {
    /// `U`, `X`, `O` or `T`.
    pub fn letter(self) -> char {
        match self {
            Self::Undecided => 'U',
            Self::Won(mark) => mark.letter(),
            Self::Tie => 'T',
        }
    }
}

/// The cells of each row, column and diagonal.
const LINES: &[[usize; 3]] =
    &[[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// A position that legal play can reach. `Board::default()` is the empty grid.
///
/// A board prints as nine characters in reading order, such as `XO..X....`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board([Option<Mark>; 9]);

impl Board {
    /// The mark on a cell, or `None` if the cell is empty.
    pub fn mark(self, cell: Cell) -> Option<Mark> {
        self.0[cell.0]
    }

    /// Whose turn it is.
    pub fn turn(self) -> Mark {
        if self.0.iter().flatten().count().is_multiple_of(2) { Mark::X } else { Mark::O }
    }

    /// The board after the next player marks `cell`. `None` if it is taken or the game is over.
    #[must_use = "this returns a new board"]
    pub fn play(mut self, cell: Cell) -> Option<Self> {
        if self.mark(cell).is_some() || self.outcome() != Outcome::Undecided {
            return None;
        }
        self.0[cell.0] = Some(self.turn());
        Some(self)
    }

    /// Every legal move, with the board that it leads to.
    pub fn moves(self) -> impl Iterator<Item = (Cell, Self)> {
        Cell::ALL.into_iter().filter_map(move |cell| Some((cell, self.play(cell)?)))
    }

    /// Who has won.
    pub fn outcome(self) -> Outcome {
        // Look for a win first, because the move that fills the grid can also win.
        match self.winning_lines().find_map(|[cell, ..]| self.mark(cell)) {
            Some(mark) => Outcome::Won(mark),
            None if self.0.contains(&None) => Outcome::Undecided,
            None => Outcome::Tie,
        }
    }

    /// The lines that have three equal marks. One move can complete two lines.
    pub fn winning_lines(self) -> impl Iterator<Item = [Cell; 3]> {
        let marks = self.0;
        let is_won = move |&[a, b, c]: &[usize; 3]| {
            marks[a].is_some() && marks[a] == marks[b] && marks[b] == marks[c]
        };
        LINES.iter().copied().filter(is_won).map(|line| line.map(Cell))
    }

    /// Whether the player who is waiting could complete a line on this empty cell.
    pub(super) fn is_threat(mut self, cell: Cell) -> bool {
        self.0[cell.0] = Some(self.turn().other());
        self.winning_lines().next().is_some()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|mark| f.write_char(mark.map_or('.', Mark::letter)))
    }
}
