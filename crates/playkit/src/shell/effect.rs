//! What the shell asks a platform to do, and what it hears back.

use pixbuf::Canvas;

use crate::run::piece::Piece;
use crate::{Replay, Sound};

/// Something for the platform to do. None may make the game wait.
pub(crate) enum Effect {
    Play(Sound),
    /// Add this to the recording of the last game played.
    Record(Piece),
    /// Add this to a game that is kept if it beats its mode's best run.
    OfferBest(Piece),
    /// Send a [`Report::Best`] for each mode that has one.
    LoadBestRuns,
    SaveScreenshot(Canvas),
}

/// What came of an effect, some time later.
pub(crate) enum Report {
    Best(Best),
    /// A game that has ended was kept as its mode's best.
    NewBest(Best),
    /// A line to show for a moment.
    Notice(String),
}

/// A mode's best run.
#[derive(Clone, Debug)]
pub(crate) struct Best {
    pub(crate) score: u32,
    pub(crate) replay: Replay,
}

impl Best {
    /// Plays a stored run to learn its score. No score is stored, so the two cannot disagree.
    pub(crate) fn of(replay: Replay) -> Self {
        let mut run = crate::Run::replay(replay.clone());
        run.finish();
        Self { score: run.game().score(), replay }
    }
}
