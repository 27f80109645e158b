//! The rules. [`Board`] is the whole assignment. The other types are built on it:
//!
//! - [`Solution`] gives hints, and the computer's moves at each [`Level`].
//! - [`Series`] plays one round after another, with undo and a count of wins and ties.

mod board;
mod opponent;
mod series;

pub use board::{Board, Cell, Mark, Outcome};
pub use opponent::{Level, Prospect, Solution};
pub use series::{Event, Move, Series};
