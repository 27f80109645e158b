//! What the shell asks a platform to do, and what it hears back.

use pixbuf::Canvas;

use crate::records::Entry;
use crate::run::piece::Piece;
use crate::{Replay, Sound};

/// Something for the platform to do. None may make the game wait.
pub(crate) enum Effect {
    Play(Sound),
    /// Add this to the recording of the last game played.
    Record(Piece),
    /// Add this to a game that is kept if it beats the best run of its rules.
    OfferBest(Piece),
    /// Send a [`Report::Ranked`] for each stored entry and best run.
    LoadScores,
    Store(Job),
    /// Give the player a file.
    Export(Export),
    /// Tell the game's author of a mistake, in the terminal if there is one.
    Warn(String),
}

/// Work on a program's own stored files. It is done in order.
pub(crate) enum Job {
    Keep(Entry, Replay),
    Remove(Entry),
    /// Answer with a [`Report::Opened`].
    Open(Entry, Purpose),
    /// Put a line, such as `volume 5`, in the settings.
    Remember(String),
}

impl Job {
    /// To follow "Could not".
    pub(crate) fn in_words(&self) -> &'static str {
        match self {
            Self::Keep(..) | Self::Remove(_) => "save the top ten",
            Self::Open(..) => "open that run",
            Self::Remember(_) => "save the settings",
        }
    }
}

pub(crate) enum Export {
    Screenshot(Canvas),
    Replay(Replay),
    Gif(Replay),
}

/// Why an entry is opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Watch,
    Race,
}

/// What came of an effect, some time later.
pub(crate) enum Report {
    Ranked(Entry),
    Opened(Replay, Purpose),
    /// A line to show for a moment.
    Notice(String),
}
