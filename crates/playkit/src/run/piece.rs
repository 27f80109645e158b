//! A recording handed over bit by bit, so that saving costs the same however long the game is.

use super::Driver;
use super::replay::end_line;
use crate::{Replay, Run, TICKS_PER_SECOND};

/// A record ends at most two minutes after its last point, since nobody wants to watch the rest.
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

/// The pieces of a recording, put together again. Each event is turned into text only once.
pub(crate) struct Transcript {
    pub(crate) replay: Replay,
    event_lines: String,
}

impl Transcript {
    pub(crate) fn new(replay: Replay) -> Self {
        let mut event_lines = String::new();
        replay.write_events(&mut event_lines).expect("room in memory");
        Self { replay, event_lines }
    }

    pub(crate) fn extend(&mut self, later: Replay) {
        later.write_events(&mut self.event_lines).expect("room in memory");
        self.replay.extend(later);
    }

    /// The same text as that of its replay.
    pub(crate) fn text(&self) -> String {
        self.replay.header() + &self.event_lines + &end_line(self.replay.end)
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

    /// The same for the game as a record in a top ten, from its first point on. It never takes a
    /// step that panicked.
    pub(crate) fn ranked_piece(&self, bookmark: &mut Bookmark, is_last: bool) -> Option<Piece> {
        if !self.can_rank() || (*bookmark == Bookmark::Unopened && self.score == 0) {
            return None;
        }
        self.piece(bookmark, self.tick.min(self.last_scored + IDLE_TICKS_KEPT), is_last)
    }

    /// Whether a person is playing it, by the usual rules and with no help.
    pub(crate) fn can_rank(&self) -> bool {
        self.driver == Driver::Player && !self.is_practice() && self.setup.is_ranked()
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
