//! What the game is doing, and what has just happened.

use super::Death;

/// What the game is doing. Every phase except `Hopping` and `Over` is a short pause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// The player is moving a frog.
    Hopping,
    /// The frog has just died.
    Dying(Death),
    /// The frog has just reached this home, and earned these points.
    Arrived(usize, u32),
    /// The frog has just filled the last home.
    Cleared,
    /// No frog is left.
    Over,
    /// A new level is in view, and play starts after this many ticks in all. The timer waits.
    Ready(u32),
}

/// What happened in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A hop began.
    Hopped,
    /// The frog died.
    Died(Death),
    /// The frog reached a home.
    Arrived,
    /// The frog found the fly in that home.
    AteFly,
    /// All five homes are full.
    Cleared,
    /// The score earned a life.
    ExtraLife,
    /// One of the last five seconds began.
    Hurry,
    /// No frog is left.
    GameOver,
    /// The lady frog climbed on to the frog's back.
    MetLady,
    /// The frog brought her home.
    BroughtLady,
    /// One of the seconds before a new level began.
    Countdown,
    /// The wait before a new level is over.
    Go,
}
