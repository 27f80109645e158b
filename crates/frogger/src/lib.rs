//! Get the frog across: a course exercise, and the full arcade game.
//!
//! ```
//! use frogger::core::classic::Classic;
//! use frogger::core::{Hop, Status};
//!
//! let mut game = Classic::default();
//! for _ in 0..2 {
//!     game.hop(Hop::Up);
//!     game.interval();
//! }
//! assert_eq!(game.status(), Status::Won);
//! ```
//!
//! [`core`] has the rules, with one module for each mode. `play` turns keys into hops and events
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
