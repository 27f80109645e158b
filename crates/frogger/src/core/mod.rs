//! The rules. For the assignment, read [`field`], [`classic`] and [`extended`], in that order.
//! [`arcade`] is a game of its own.

pub mod arcade;
pub mod classic;
pub mod extended;
pub mod field;

/// The player's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hop {
    /// One row towards the top.
    Up,
    /// One row towards the bottom.
    Down,
    /// Along the row.
    Left,
    /// Along the row.
    Right,
}

/// How a game stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    /// It goes on.
    #[default]
    Playing,
    /// The player has won.
    Won,
    /// The player has lost.
    Lost,
}
