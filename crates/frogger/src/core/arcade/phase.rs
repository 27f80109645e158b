//! What a game tells about itself: what it is doing, and what has just happened.

use super::Death;

/// What the game is doing. All but `Hopping` and `Over` are short rests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// The player has a frog.
    Hopping,
    /// It has just died.
    Dying(Death),
    /// It has just reached this home, for these points.
    Arrived(usize, u32),
    /// It has just filled the last home.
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
    /// It reached a home.
    Arrived,
    /// It found the fly there.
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
