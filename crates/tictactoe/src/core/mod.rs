//! The rules. [`Board`] is the whole assignment; the rest builds on it.
//!
//! - [`hints`] solves a position, and [`Level`] is how well the computer plays.
//! - [`Series`] is one round after another, with undo and a tally.

mod board;
mod opponent;
mod series;

pub use board::{Board, Cell, Mark, Outcome};
pub use opponent::{Level, Prospect, hints};
pub use series::{Event, Move, Series};
