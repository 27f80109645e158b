//! The rules. For the assignment, read [`classic`], [`field`] and [`extended`], in that order.
//! [`arcade`] is a separate game.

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
    /// To the left, in the same row.
    Left,
    /// To the right, in the same row.
    Right,
}

/// Whether a game is over, and how it ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    /// The game is not over yet.
    #[default]
    Playing,
    /// The player has won.
    Won,
    /// The player has lost.
    Lost,
}
