//! The assignment: a grid, turns, and who has won.

use core::fmt::{self, Write};

/// A player, and what they put on the grid.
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

/// One of the nine cells. No other can be made, so a cell never needs checking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(usize);

impl Cell {
    /// In reading order.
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
    /// Nobody yet.
    Undecided,
    /// This player has three in a row.
    Won(Mark),
    /// The grid is full, and nobody has.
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

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// A position that legal play can reach. The default is the empty grid.
///
/// It displays as nine of `X`, `O` and `.`, in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board([Option<Mark>; 9]);

impl Board {
    /// What is on a cell.
    pub fn mark(self, cell: Cell) -> Option<Mark> {
        self.0[cell.0]
    }

    /// Whose turn it is.
    pub fn turn(self) -> Mark {
        if self.0.iter().flatten().count().is_multiple_of(2) { Mark::X } else { Mark::O }
    }

    /// The board after the next player takes `cell`. `None` if it is full or the game is over.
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
        // A win is looked for first, since the ninth move may be one.
        match self.winning_lines().find_map(|[cell, ..]| self.mark(cell)) {
            Some(mark) => Outcome::Won(mark),
            None if self.0.contains(&None) => Outcome::Undecided,
            None => Outcome::Tie,
        }
    }

    /// The lines of three alike. One move can complete two.
    pub fn winning_lines(self) -> impl Iterator<Item = [Cell; 3]> {
        let marks = self.0;
        let is_won = move |&[a, b, c]: &[usize; 3]| {
            marks[a].is_some() && marks[a] == marks[b] && marks[b] == marks[c]
        };
        LINES.into_iter().filter(is_won).map(|line| line.map(Cell))
    }

    /// Whether the player who is not to move would complete a line on this empty cell.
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
