//! Shoot the rocks: a course exercise, and the full arcade game.
//!
//! ```
//! use asteroids::core::Turn;
//! use asteroids::core::classic::{Classic, Move};
//!
//! let mut game = Classic::new(7);
//! game.apply(Move::StartTurning(Turn::Left));
//! game.apply(Move::Fire);
//! game.step();
//! assert_eq!((game.rocket().heading(), game.bullets().len()), (95, 1));
//! ```
//!
//! [`core`] has the rules, with one module for each mode. `play` turns keys into moves and events
//! into sounds. `view` draws the game.
#![cfg_attr(not(feature = "app"), no_std)]

extern crate alloc;

pub mod core;
#[cfg(feature = "app")]
mod play;
#[cfg(feature = "app")]
mod view;

#[cfg(feature = "app")]
pub use play::{PROGRAM, run_bot};
