//! A recording handed over bit by bit, so that saving costs the same however long the game is.

use crate::Replay;

/// What a recording has gained since its last piece.
#[derive(Clone, Debug)]
pub(crate) struct Piece {
    /// The setup, the new events only, and the new end.
    pub(crate) part: Replay,
    /// The score at that end.
    pub(crate) score: u32,
    /// Whether it starts a recording.
    pub(crate) is_first: bool,
    /// Whether the game is over or was left.
    pub(crate) is_last: bool,
}

impl Piece {
    /// Takes in the piece that follows it.
    pub(crate) fn join(&mut self, next: Self) {
        self.part.extend(next.part);
        self.score = next.score;
        self.is_last = next.is_last;
    }
}

/// How far a recording has been handed over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Bookmark {
    #[default]
    Unopened,
    /// Up to this tick.
    At(u32),
    Closed,
}
