//! What the shell asks a platform to do.

use pixbuf::Canvas;

use crate::records::Job;
use crate::run::piece::Piece;
use crate::{Replay, Sound};

/// Something for the platform to do. None may make the game wait.
pub(crate) enum Effect {
    Play(Sound),
    /// Add this to the recording of the last game played.
    Record(Piece),
    /// Hand this to the keeper, in order, and tell the shell its news.
    Keep(Job),
    /// Give the player a file.
    Export(Export),
    /// Write this line in the terminal, if there is one.
    Warn(String),
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "a window is never asked"))]
    Page(Errand),
}

pub(crate) enum Export {
    Screenshot(Canvas),
    Replay(Replay),
    Gif(Replay),
}

/// What only a page can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Errand {
    /// Let the player choose a replay's file.
    ChooseFile,
    /// Put this text on the clipboard.
    Copy(String),
    /// Take the mode or the run out of the address, so that a reload does not bring it back.
    ClearAddress,
    /// Go to this address.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page offers it"))]
    Visit(String),
}
