//! A recording handed over bit by bit, so that saving costs the same however long the game is.

use super::Driver;
use crate::{Replay, Run, TICKS_PER_SECOND};

/// A best run is played to learn its score, so it ends at most two minutes after its last point.
pub(crate) const IDLE_TICKS_KEPT: u32 = 120 * TICKS_PER_SECOND;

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
        if next.is_first {
            *self = next;
            return;
        }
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

impl Run {
    /// What the recording has gained since the bookmark, which moves on.
    pub(crate) fn recording_piece(&self, bookmark: &mut Bookmark, is_last: bool) -> Option<Piece> {
        self.piece(bookmark, self.recording_end(), is_last)
    }

    /// The same for the game as a best run, if it can be one. It never takes a step that panicked.
    pub(crate) fn best_piece(&self, bookmark: &mut Bookmark, is_last: bool) -> Option<Piece> {
        if *bookmark == Bookmark::Unopened && !self.ranks() {
            return None;
        }
        let piece = self.piece(bookmark, self.ranked_end(), is_last || self.is_practice)?;
        // What was handed over before the game became practice is taken back.
        Some(if self.is_practice { Piece { score: 0, ..piece } } else { piece })
    }

    /// The score and the replay for a top ten, if the game can be in one.
    pub(crate) fn ranked(&self) -> Option<(u32, Replay)> {
        self.ranks().then(|| (self.score, self.part(0, self.ranked_end())))
    }

    /// Whether a person is playing it, by the usual rules and with no help.
    pub(crate) fn can_rank(&self) -> bool {
        self.driver == Driver::Player && !self.is_practice && self.setup.is_ranked()
    }

    fn ranks(&self) -> bool {
        self.can_rank() && self.score > 0
    }

    fn ranked_end(&self) -> u32 {
        self.tick.min(self.last_scored + IDLE_TICKS_KEPT)
    }

    fn piece(&self, bookmark: &mut Bookmark, end: u32, is_last: bool) -> Option<Piece> {
        let (start, is_first) = match *bookmark {
            Bookmark::Unopened => (0, true),
            // A replay was wound back.
            Bookmark::At(tick) if tick > end && is_last => (0, true),
            Bookmark::At(tick) if tick < end || is_last => (tick, false),
            Bookmark::At(_) | Bookmark::Closed => return None,
        };
        *bookmark = if is_last { Bookmark::Closed } else { Bookmark::At(end) };
        Some(Piece { part: self.part(start, end), score: self.score, is_first, is_last })
    }
}
