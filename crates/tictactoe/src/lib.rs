//! Tic-tac-toe for two players, or against the computer.
//!
//! ```
//! use tictactoe::core::{Board, Cell};
//!
//! let mut board = Board::default();
//! for index in [0, 3, 1, 4, 2] {
//!     board = board.play(Cell::ALL[index]).expect("an empty cell");
//! }
//! assert_eq!(board.to_string(), "XXXOO....");
//! assert_eq!(board.outcome().letter(), 'X');
//! ```
//!
//! [`core`] has the rules. `layout` says where the buttons are, `play` turns clicks and keys into
//! moves, and `view` draws the game.
#![cfg_attr(not(feature = "app"), no_std)]

extern crate alloc;

pub mod core;
#[cfg(feature = "app")]
mod layout;
#[cfg(feature = "app")]
mod play;
#[cfg(feature = "app")]
mod view;

#[cfg(feature = "app")]
pub use play::{PROGRAM, run_bot};
