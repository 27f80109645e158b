//! The rules. [`Board`] is the whole assignment; the rest builds on it.
//!
//! - [`Solution`] gives hints, and the computer's moves at each [`Level`].
//! - [`Series`] is one round after another, with undo and a tally.

mod board;
mod opponent;
mod series;

pub use board::{Board, Cell, Mark, Outcome};
pub use opponent::{Level, Prospect, Solution};
pub use series::{Event, Move, Series};
