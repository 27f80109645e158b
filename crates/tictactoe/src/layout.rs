//! Where the buttons are. Replays store clicks as pixels, so moving a button breaks old replays.

use pixbuf::{Key, Rect};

use crate::core::{Cell, Level, Move};

/// Everything that can be pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    Move(Move),
    Hint,
}

/// The opponents, in the order of their buttons. `None` is another person.
pub(crate) const OPPONENTS: [Option<Level>; 4] =
    [None, Some(Level::Easy), Some(Level::Medium), Some(Level::Perfect)];
const ACTIONS: [Button; 4] = [
    Button::Move(Move::NewGame),
    Button::Move(Move::Undo),
    Button::Hint,
    Button::Move(Move::SwapSides),
];

/// A button's place: three rows of three cells, then a row of actions and one of opponents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    row: usize,
    column: usize,
}

const ROW_LENGTHS: [usize; 5] = [3, 3, 3, ACTIONS.len(), OPPONENTS.len()];

impl Place {
    pub(crate) const CENTER: Self = Self { row: 1, column: 1 };

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..ROW_LENGTHS.len())
            .flat_map(|row| (0..ROW_LENGTHS[row]).map(move |column| Self { row, column }))
    }

    pub(crate) fn of(cell: Cell) -> Self {
        Self { row: cell.index() / 3, column: cell.index() % 3 }
    }

    pub(crate) fn at(pixel: (i32, i32)) -> Option<Self> {
        Self::all().find(|place| place.area().contains(pixel))
    }

    pub(crate) fn button(self) -> Button {
        match self.row {
            0..3 => Button::Move(Move::Play(Cell::ALL[3 * self.row + self.column])),
            3 => ACTIONS[self.column],
            _ => Button::Move(Move::Oppose(OPPONENTS[self.column])),
        }
    }

    pub(crate) fn area(self) -> Rect {
        let (row, column) = (self.row as i32, self.column as i32);
        match row {
            0..3 => Rect::new(116 + 124 * column, 62 + 124 * row, 120, 120),
            _ => Rect::new(12 + 145 * column, 472 + 48 * (row - 3), 141, 42),
        }
    }

    /// The next place in an arrow key's direction, or the same place if there is none.
    pub(crate) fn toward(self, arrow: Key) -> Self {
        let (row, column) = match arrow {
            Key::Up => (self.row.saturating_sub(1), self.column),
            Key::Down => (self.row + 1, self.column),
            Key::Left => (self.row, self.column.saturating_sub(1)),
            _ => (self.row, self.column + 1),
        };
        let row = row.min(ROW_LENGTHS.len() - 1);
        Self { row, column: column.min(ROW_LENGTHS[row] - 1) }
    }
}
